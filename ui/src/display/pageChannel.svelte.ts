// Each window turns its pages by its own timer, so the display tells the preview where it is.
import { onDestroy } from 'svelte';
import type { Pagers } from './pagers';

type Turn = [which: keyof Pagers, page: number];

function openChannel(): BroadcastChannel {
  const channel = new BroadcastChannel('display pages');
  onDestroy(() => channel.close());
  return channel;
}

/** Call it during the initialisation of the display's window. */
export function announcePages(pagers: Pagers): void {
  const channel = openChannel();
  for (const which of ['page', 'clock_page'] as const) {
    const page = $derived(pagers[which].page);
    $effect(() => channel.postMessage([which, page] satisfies Turn));
  }
}

/** Call it during the initialisation of the preview's owner. */
export function followPages(pagers: Pagers): void {
  openChannel().onmessage = ({ data: [which, page] }: MessageEvent<Turn>) =>
    pagers[which].show(page);
}
