import { fold } from './folding';

/** A drawn note's own headings, without those of the notes that it embeds. */
export const headingsIn = (root: Element): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>('.prose :is(h1, h2, h3, h4, h5, h6):not(.embed *)'),
];

/** The heading that a link names. In `Part#Detail`, that is the last. */
export function findHeading(root: Element, name?: string): HTMLElement | undefined {
  if (!name) return undefined;
  const words = (text: string): string => fold(text.replace(/\p{P}/gu, ' '));
  const wanted = words(name.split('#').at(-1) ?? '');
  return headingsIn(root).find(({ textContent }) => words(textContent) === wanted);
}

/** Whether a note starts with its own title as a heading, which then need not be shown twice. */
export function opensWithTitle({ title, html }: { title: string; html: string }): boolean {
  const heading = /^<h1>([^<]*)<\/h1>/.exec(html)?.[1];
  return fold(heading?.replaceAll('&amp;', '&') ?? '') === fold(title);
}
