// How figures are taken and printed.
export const median = (samples) =>
  [samples].flat().sort((a, b) => a - b)[Math.floor([samples].flat().length / 2)];
export const figure = (samples, unit) =>
  `${Number(median(samples).toPrecision(3))}${unit === '×' ? '' : ' '}${unit}`;
export const verdict = (met) => (met ? 'yes' : '**no**');

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
