// Finds the largest type at which a `FitText`'s content fits its room.

/** On the scale of `setSize`, the smallest that type goes to save a word from breaking. */
const SMALLEST_FOR_A_WORD = 0.3;
const SMALLEST = 0.08;
const LEAST_GRAND = 0.3;
const HALVINGS = 7;

/** From 1 down to a half, only the large type shrinks. Below that, everything does. */
function setSize({ style }: HTMLElement, size: number): void {
  const grand = LEAST_GRAND + (1 - LEAST_GRAND) * Math.max(0, size * 2 - 1);
  style.setProperty('--grand', String(grand));
  style.fontSize = `${Math.min(1, size * 2)}em`;
}

function fit(room: HTMLElement, content: HTMLElement): void {
  const texts = [...content.querySelectorAll('h2, p')];
  const tooWide = (): boolean => texts.some((text) => text.scrollWidth > text.clientWidth + 1);
  const fitsAt = (size: number): boolean => {
    setSize(content, size);
    return content.offsetHeight <= room.clientHeight + 1 && !tooWide();
  };

  content.style.overflowWrap = 'normal';
  if (fitsAt(1)) return;
  setSize(content, SMALLEST_FOR_A_WORD);
  if (tooWide()) content.style.overflowWrap = 'anywhere';
  let [low, high] = [SMALLEST, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  setSize(content, low);
}

/** Fits the room's only child now, and whenever the room, the words or the fonts change. */
export function keepFitted(room: HTMLElement): () => void {
  const content = room.firstElementChild as HTMLElement;
  function refit(): void {
    fit(room, content);
    if (document.fonts.status === 'loading')
      void document.fonts.ready.then(() => fit(room, content));
  }
  const [sizes, words] = [new ResizeObserver(refit), new MutationObserver(refit)];
  sizes.observe(room);
  words.observe(content, { childList: true, characterData: true, subtree: true });
  return () => [sizes, words].forEach((observer) => observer.disconnect());
}
