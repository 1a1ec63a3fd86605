import type { Attachment } from 'svelte/attachments';

/** A press becomes a drag once the pointer has moved this many pixels. */
const THRESHOLD = 6;

/**
 * Drags an element (or its closest `ancestor`) onto anything marked `data-drop`. It uses pointer
 * events, because HTML drag and drop fails on Windows and under a finger.
 */
export function draggable(
  drop: (target: string) => void,
  ancestor?: string,
): Attachment<HTMLElement> {
  return (handle) => {
    const press = (down: PointerEvent): void => {
      if (down.button !== 0) return;
      const lifted = (ancestor && handle.closest<HTMLElement>(ancestor)) || handle;
      const listening = new AbortController();
      let over: HTMLElement | undefined;

      const move = (event: PointerEvent): void => {
        const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
        if (!lifted.hasAttribute('data-lifted') && Math.hypot(x, y) < THRESHOLD) return;
        lifted.setAttribute('data-lifted', '');
        lifted.style.translate = `${x}px ${y}px`;
        over?.removeAttribute('data-over');
        over = document
          .elementsFromPoint(event.clientX, event.clientY)
          .filter((element) => !lifted.contains(element))
          .find((element): element is HTMLElement => element.hasAttribute('data-drop'));
        over?.setAttribute('data-over', '');
      };
      const release = (event: PointerEvent): void => {
        listening.abort();
        if (!lifted.hasAttribute('data-lifted')) return;
        lifted.removeAttribute('data-lifted');
        lifted.style.translate = '';
        over?.removeAttribute('data-over');
        swallowClick();
        if (event.type === 'pointerup' && over) drop(over.dataset.drop ?? '');
      };
      addEventListener('pointermove', move, { signal: listening.signal });
      addEventListener('pointerup', release, { signal: listening.signal });
      addEventListener('pointercancel', release, { signal: listening.signal });
    };
    handle.style.touchAction = 'none';
    handle.addEventListener('pointerdown', press);
    return () => handle.removeEventListener('pointerdown', press);
  };
}

/** Stops the click that the browser sends after a drag. */
function swallowClick(): void {
  const swallow = (event: Event): void => event.stopPropagation();
  addEventListener('click', swallow, true);
  setTimeout(() => removeEventListener('click', swallow, true));
}
