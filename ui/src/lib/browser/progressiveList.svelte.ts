import { afterPaint } from './paint';

/** How many of a long list to draw: a screenful at once, and more after each paint. */
export class ProgressiveList {
  count = $state(0);

  /** Call it during a component's initialisation. */
  constructor(total: () => number, size: number) {
    this.count = size;
    $effect(() => {
      // Batches grow, because each batch makes the browser lay out all the earlier items again.
      const more = this.count + Math.max(size, this.count >> 1);
      if (this.count < total()) afterPaint(() => (this.count = Math.max(this.count, more)));
    });
  }
}
