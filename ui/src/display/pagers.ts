import type { TableView } from '$ui/protocol';
import { Pager } from '$ui/components/layout/pager.svelte';

/** The display's two sets of pages, under the names that `Framing` holds them by. */
export interface Pagers {
  page: Pager;
  clock_page: Pager;
}

const SECONDS = { notes: 20, game: 10, clocks: 8 };

/** Call it during a component's initialisation. */
export function makePagers(view: () => TableView | null): Pagers {
  return {
    page: new Pager(
      () => (view()?.stage ? SECONDS.notes : SECONDS.game),
      () => view()?.framing?.page,
    ),
    clock_page: new Pager(
      () => SECONDS.clocks,
      () => view()?.framing?.clock_page,
    ),
  };
}
