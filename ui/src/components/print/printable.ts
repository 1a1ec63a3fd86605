import type { Component } from 'svelte';

/** One thing that can be ticked on the Print page. It is not offered while it has no pages. */
export interface Printable {
  key: string;
  label: string;
  hint: string;
  pages: PrintedPage[];
}

/** One sheet of paper. `onPaper` is false in the preview, which must show no secret. */
export interface PrintedPage {
  Content: Component<{ onPaper: boolean }>;
  props: object;
}

/** A page that `Content` draws from these props. */
export function printedPage<Props extends object>(
  Content: Component<Props>,
  props: NoInfer<Omit<Props, 'onPaper'>>,
): PrintedPage {
  return { Content: Content as unknown as PrintedPage['Content'], props };
}

/** Splits items into pages of at most `size`. */
export function inBatches<T>(items: T[], size: number): T[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, n) => items.slice(n * size, (n + 1) * size));
}
