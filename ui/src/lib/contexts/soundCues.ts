import { getContext, setContext } from 'svelte';

/** A moment that the display may mark with a sound. */
export type Cue = 'tick' | 'full' | 'roll' | 'flip';
type Sound = (cue: Cue) => void;

const KEY = Symbol('cues');

/** Hears the cues of everything drawn below. */
export function listenForCues(sound: Sound): void {
  setContext(KEY, sound);
}

export function cues(): Sound {
  return getContext<Sound | undefined>(KEY) ?? (() => {});
}
