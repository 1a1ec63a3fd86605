import type { TrayRoll } from '$ui/protocol';
import { untrack } from 'svelte';

/** The open roll, for a while after it is made. One that was there on arrival is not new. */
export class FreshRoll {
  #roll: () => TrayRoll | null;
  #isFresh = $state(false);

  /** Call it during a component's initialisation. */
  constructor(roll: () => TrayRoll | null, seconds: number) {
    this.#roll = roll;
    // The core marks only a roll that was just made, and not one that undo or a file brought back.
    const made = $derived.by(() => {
      const latest = roll();
      return latest?.fresh ? `${latest.number} ${latest.says}` : null;
    });
    let seen = untrack(() => made);
    $effect(() => {
      this.#isFresh = made !== null && made !== seen;
      seen = made;
      const timer = setTimeout(() => (this.#isFresh = false), seconds * 1000);
      return () => clearTimeout(timer);
    });
  }

  dismiss = (): void => {
    this.#isFresh = false;
  };

  get current(): TrayRoll | null {
    return this.#isFresh ? this.#roll() : null;
  }
}
