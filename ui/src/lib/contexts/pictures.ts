import { createContext } from 'svelte';

/** Turns a picture's id into its address, which differs between a window and a phone. */
export const [usePictureAddress, providePictureAddress] = createContext<(id: string) => string>();
