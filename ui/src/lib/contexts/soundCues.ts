import { getContext, setContext } from 'svelte';

/** A moment that the display may mark with a sound. */
export type Cue = 'tick' | 'full' | 'roll' | 'coin';
type Sound = (cue: Cue) => void;

const KEY = Symbol('cues');

/** Hears the cues of everything drawn below. */
export function provideSoundCues(sound: Sound): void {
  setContext(KEY, sound);
}

export function useSoundCues(): Sound {
  return getContext<Sound | undefined>(KEY) ?? (() => {});
}
