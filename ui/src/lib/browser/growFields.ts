import { on } from 'svelte/events';

/** An attachment that keeps the text areas inside a box as tall as their text. WebKit has no CSS for it. */
export function growFields(box: HTMLElement): () => void {
  function grow(): void {
    for (const field of box.querySelectorAll('textarea')) {
      field.style.height = 'auto';
      field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
    }
  }
  queueMicrotask(grow);
  const sizes = new ResizeObserver(() => requestAnimationFrame(grow));
  sizes.observe(box);
  const stops = [on(box, 'input', grow), on(box, 'focusout', () => requestAnimationFrame(grow))];
  return () => [() => sizes.disconnect(), ...stops].forEach((stop) => stop());
}
