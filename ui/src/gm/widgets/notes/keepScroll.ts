import type { Attachment } from 'svelte/attachments';
import type { Visit } from '$ui/gm/state/trail.svelte';

/**
 * Scrolls to where a visit was left, or as `aim` does, and records the scrolling that follows.
 * Text and pictures arrive later, so it scrolls again as the content grows, until the GM takes over.
 */
export function keepScroll(
  visit: Pick<Visit, 'scroll'>,
  aim?: () => boolean,
): Attachment<HTMLElement> {
  return (scroller) => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: true };
    const left = visit.scroll;
    const record = (): number => (visit.scroll = scroller.scrollTop);
    const growth = new ResizeObserver(() => {
      // The scroll event comes a frame later, by when the note may have been left.
      if (aim?.()) record();
      else scroller.scrollTo(0, left);
    });
    for (const content of scroller.children) growth.observe(content);
    for (const input of ['wheel', 'pointerdown', 'keydown'])
      addEventListener(input, () => growth.disconnect(), options);
    scroller.addEventListener('scroll', record, options);
    return () => {
      growth.disconnect();
      listening.abort();
    };
  };
}
