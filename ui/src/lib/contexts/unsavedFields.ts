import { createContext } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';

/** The set of text fields whose text has not been saved yet. Each field adds its own symbol. */
const [useUnsavedFields, setUnsavedFields] = createContext<SvelteSet<symbol>>();
export { useUnsavedFields };

export function provideUnsavedFields(): void {
  setUnsavedFields(new SvelteSet());
}
