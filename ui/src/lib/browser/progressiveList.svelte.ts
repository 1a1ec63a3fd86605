// Putting off work that the first sight of a screen does not need.

export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

/** How many of a long list to draw: a screenful at once, and more after each paint. */
export class Instalments {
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
