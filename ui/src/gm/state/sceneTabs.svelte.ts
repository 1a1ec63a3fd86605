import type { Id } from '$ui/protocol';

export interface Reading {
  note: Id;
  heading?: string;
  /** How far it was scrolled. It is written as the GM scrolls, and nothing is drawn from it. */
  scroll: number;
}

/** What the GM is reading of one running scene. */
export class SceneTabs {
  /** The chosen tab's key. Undefined until the GM chooses. */
  chosen = $state<string>();
  /** The links that were followed from that tab, the latest last. */
  followed = $state.raw<Reading[]>([]);

  #readings: Partial<Record<Id, Reading>> = {};

  /** A tab's note, where it was left. */
  readingOf(note: Id): Reading {
    return (this.#readings[`note ${note}`] ??= { note, scroll: 0 });
  }

  choose(key: string): void {
    [this.chosen, this.followed] = [key, []];
  }

  follow = (note: Id, heading?: string): void => {
    this.followed = [...this.followed, { note, heading, scroll: 0 }];
  };

  back = (): void => {
    this.followed = this.followed.slice(0, -1);
  };
}
