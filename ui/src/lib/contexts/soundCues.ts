import { getContext, setContext } from 'svelte';

/** A moment that the display may mark with a sound. */
export type Cue = 'tick' | 'full' | 'roll' | 'coin';
type Sound = (cue: Cue) => void;

const KEY = Symbol('cues');

/** Passes the cues of all child components to `sound`. */
export function provideSoundCues(sound: Sound): void {
  setContext(KEY, sound);
}

export function useSoundCues(): Sound {
  return getContext<Sound | undefined>(KEY) ?? (() => {});
}
