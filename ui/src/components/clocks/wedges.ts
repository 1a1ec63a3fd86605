// The geometry of a clock face, in a box from -50 to 50.

const HUB = 19;
const RIM = 44;

/** One wedge, clockwise from the top. `part` below 1 draws it partly swept in. */
export function wedgePath(index: number, segments: number, part = 1): string {
  const gap = segments === 1 ? 0.01 : Math.min(1.1, 24 / segments);
  const turn = (2 * Math.PI) / segments;
  // Insetting by a distance, not an angle, keeps the gaps between wedges parallel.
  const arc = (radius: number): [string, string, number] => {
    const inset = Math.asin(gap / radius);
    const from = index * turn + inset;
    const sweep = (turn - 2 * inset) * part;
    return [point(from, radius), point(from + sweep, radius), sweep > Math.PI ? 1 : 0];
  };
  const [outerFrom, outerTo, outerLarge] = arc(RIM);
  const [innerFrom, innerTo, innerLarge] = arc(HUB);
  return (
    `M${outerFrom}A${RIM} ${RIM} 0 ${outerLarge} 1 ${outerTo}` +
    `L${innerTo}A${HUB} ${HUB} 0 ${innerLarge} 0 ${innerFrom}Z`
  );
}

/** The first `filled` wedges as one shape. A fraction is a wedge partly swept in. */
export function fillPath(filled: number, segments: number): string {
  return Array.from({ length: Math.min(segments, Math.ceil(filled)) }, (_, index) =>
    wedgePath(index, segments, Math.min(1, filled - index)),
  ).join('');
}

function point(angle: number, radius: number): string {
  return `${(radius * Math.sin(angle)).toFixed(3)} ${(-radius * Math.cos(angle)).toFixed(3)}`;
}
