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

export function row(measure, samples, baseline, unit, most) {
  const ratio = median(samples) / median(baseline);
  const cells = [
    measure,
    figure(samples, unit),
    figure(baseline, unit),
    `${ratio.toFixed(2)}×`,
    `${most}×`,
    verdict(ratio <= most),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}

export function under(measure, value, unit, most) {
  const cells = [figure(value, unit), '', '', figure(most, unit), verdict(value <= most)];
  console.log(`| ${[measure, ...cells].join(' | ')} |`);
}
