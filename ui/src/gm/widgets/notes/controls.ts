// Readies the GM's HTML of a note for its controls.

/** Where in which note a control is, as its action must quote it. */
export interface Spot {
  note: string;
  at: number;
  text: string;
}

export const spotOf = ({ dataset }: HTMLElement): Spot => ({
  note: dataset.in ?? '',
  at: Number(dataset.at),
  text: dataset.text ?? '',
});

const SLOTS = '[data-dice], [data-rollable], [data-clock-offer], [data-clock]';

/** The table gets none of these, so Esc covers them. */
const UNSEEN_WORDS = 'span.secret, .missing, .item-words';

/** Labels the boxes, and empties a slot for each widget. */
export function prepareControls(root: HTMLElement): void {
  for (const box of root.querySelectorAll('input')) {
    const item = box.closest('li');
    item?.classList.add('ticked-item');
    if (!box.hasAttribute('data-clue')) continue;
    box.setAttribute('aria-label', `Show the table: ${box.dataset.text}`);
    box.title = box.checked ? 'Hides it from the table again' : 'Shows this line to the table';
    box.closest('.secret')?.classList.add('has-clues');
    item?.classList.toggle('revealed', box.checked);
  }
  for (const secret of root.querySelectorAll('span.secret'))
    secret.classList.toggle('continued', followsSecret(secret));
  for (const title of root.querySelectorAll('.secret > .callout > p.callout-title'))
    if (title.textContent.toLowerCase() === title.parentElement?.dataset.kind) title.remove();
  for (const link of root.querySelectorAll('a')) {
    // A link around secret words is not itself covered, so its tip would give them away.
    if (link.querySelector('.secret')) continue;
    if (link.dataset.url) link.title = `Opens ${link.dataset.url} in your browser`;
    if (link.dataset.missing) link.title = 'There is no such note yet';
  }
  for (const written of root.querySelectorAll<HTMLElement>(SLOTS)) {
    const slot = document.createElement('span');
    Object.assign(slot.dataset, written.dataset);
    // A widget stays as long as it is for the same thing, and so keeps its focus and its result.
    slot.dataset.live = JSON.stringify({ ...written.dataset });
    written.replaceWith(slot);
    if (slot.dataset.rollable !== undefined) groupWithList(slot);
  }
  for (const mark of root.querySelectorAll('[data-item]')) gatherItem(mark);
  for (const words of root.querySelectorAll<HTMLElement>(UNSEEN_WORDS)) {
    const inner = document.createElement('span');
    inner.append(...words.childNodes);
    words.append(inner);
    words.dataset.secret = 'words';
  }
}

/** Gathers the words of a list item that was made a clock. They come before its mark. */
function gatherItem(mark: Element): void {
  const words = Object.assign(document.createElement('span'), { className: 'item-words' });
  while (mark.previousSibling) words.prepend(mark.previousSibling);
  mark.before(words);
}

/** Whether a secret span carries on from another, as it does on each side of a bold word. */
function followsSecret(span: Element): boolean {
  let start = span;
  while (!start.previousSibling && start.parentElement?.matches('em, strong, del, a'))
    start = start.parentElement;
  let before = start.previousSibling;
  while (before instanceof Element && !before.matches('span.secret')) before = before.lastChild;
  return before instanceof Element;
}

/** Puts a list and its roll buttons in one box, so that pointing at the list can show them. */
function groupWithList(slot: HTMLElement): void {
  const list = slot.nextElementSibling;
  if (!list) return;
  const group = document.createElement('div');
  group.className = list.matches('table') ? 'rollable numbered' : 'rollable';
  slot.replaceWith(group);
  group.append(slot, list);
}
