// The GM's place is kept in the page's address, which outlasts a reload or a crash.
import { secrets } from './cover.svelte';
import { route, type Route } from './router.svelte';

interface Bookmark {
  current: Route;
  covered: boolean;
}

/** Returns whether there was a place to go back to. Call it while a component is being made. */
export function keepBookmark(): boolean {
  const written = decodeURIComponent(location.hash.slice(1));
  if (written) {
    const { current, covered } = JSON.parse(written) as Bookmark;
    [route.current, route.arriving, secrets.covered] = [current, false, covered];
  }
  $effect(() => {
    const bookmark: Bookmark = { current: route.current, covered: secrets.covered };
    history.replaceState(null, '', `#${encodeURIComponent(JSON.stringify(bookmark))}`);
  });
  return !!written;
}
