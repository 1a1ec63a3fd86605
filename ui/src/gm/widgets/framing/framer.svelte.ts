import type { Framing, TableView } from '$ui/protocol';
import { handoutOf, subjectOf } from '$ui/display/content';
import { makePagers, type Pagers } from '$ui/display/pagers';
import { useDesk } from '$ui/gm/state/desk.svelte';

/** Changes the display's framing. Make it during a component's initialisation. */
export class Framer {
  readonly pagers: Pagers;

  #desk = useDesk();
  #display: () => TableView;
  /** The latest framing that was asked for, until the core has it. */
  #wanted = $state.raw<Framing | null>(null);
  #sending = false;

  constructor(display: () => TableView) {
    this.#display = display;
    this.pagers = makePagers(() => this.view);
  }

  /** The table's view, with what was asked for already in it, so that a drag never lags. */
  get view(): TableView {
    const display = this.#display();
    return this.#wanted ? { ...display, framing: this.#wanted } : display;
  }

  get framing(): Framing {
    return this.view.framing ?? {};
  }

  get hasPicture(): boolean {
    const display = this.#display();
    return !!handoutOf(display) && !display.blackout && !display.paused;
  }

  /** One request is under way at a time. Of the changes made meanwhile, the last is sent next. */
  set(change: Framing): void {
    this.#wanted = { ...this.framing, ...change };
    if (!this.#sending) void this.#send();
  }

  /** Holds the page that is `by` after the present one. The last page leads round to the first. */
  turn(which: keyof Pagers, by: number): void {
    const { page, pages } = this.pagers[which];
    this.set({ [which]: (page + by + pages) % pages });
  }

  async #send(): Promise<void> {
    this.#sending = true;
    const subject = subjectOf(this.#display());
    for (let framing = this.#wanted; framing; framing = this.#wanted) {
      const accepted = await this.#desk.act({ type: 'frame', framing });
      const outdated = !accepted || subject !== subjectOf(this.#display());
      if (outdated || framing === this.#wanted) this.#wanted = null;
    }
    this.#sending = false;
  }
}
