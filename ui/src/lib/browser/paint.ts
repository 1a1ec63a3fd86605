/** Runs `work` after the next paint, so that it does not delay what is being drawn now. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
