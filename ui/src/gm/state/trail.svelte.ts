import type { PrepItem } from './routes';

export interface Visit {
  item: PrepItem;
  /** How far it was scrolled. It is written as the GM scrolls, and nothing is drawn from it. */
  scroll: number;
}

const LONGEST = 100;

/** The notes and scenes that have been opened in Prep, for Back and Forward. */
export class Trail {
  #visits = $state.raw<Visit[]>([]);
  place = $state(-1);

  get current(): Visit | undefined {
    return this.#visits[this.place];
  }

  /** Opening what is already open is a new visit only if it `jumps` to another part of it. */
  visit(item: PrepItem, jumps = false): void {
    const open = this.current?.item;
    if (!jumps && open?.kind === item.kind && open.id === item.id) return;
    this.#visits = [...this.#visits.slice(0, this.place + 1), { item, scroll: 0 }].slice(-LONGEST);
    this.place = this.#visits.length - 1;
  }

  /** The place of the nearest visit in this direction whose item has not been deleted, or -1. */
  nearest(direction: -1 | 1, exists: (item: PrepItem) => boolean): number {
    const fits = ({ item }: Visit, place: number): boolean =>
      Math.sign(place - this.place) === direction && exists(item);
    return direction < 0 ? this.#visits.findLastIndex(fits) : this.#visits.findIndex(fits);
  }
}
