import type { Answer, Query } from '$ui/protocol';
import { createContext } from 'svelte';

/** Asks Rust how it reads the faces of real dice, which a window and a phone do differently. */
export const [useFaceReader, provideFaceReader] =
  createContext<(query: Query & { type: 'read_faces' }) => Promise<Answer | undefined>>();
