import type { Backend } from '$ui/lib/backend';
import { createContext } from 'svelte';

/** The backend that the page's `main.ts` passed to its root component. */
export const [useBackend, provideBackend] = createContext<Backend>();
