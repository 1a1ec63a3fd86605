import { afterPaint } from './paint';

/** How many of a long list to draw: a screenful at once, and more after each paint. */
export class ProgressiveList {
  count = $state(0);

  /** Call it while a component is being made. */
  constructor(total: () => number, size: number) {
    this.count = size;
    $effect(() => {
      // They grow, since each one lays out all the earlier ones again.
      const more = this.count + Math.max(size, this.count >> 1);
      if (this.count < total()) afterPaint(() => (this.count = Math.max(this.count, more)));
    });
  }
}
