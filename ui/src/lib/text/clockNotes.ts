import { caption, isTracker, type AnyClock } from './clocks';

/** The lines under a clock's name for the table: each side's score, and its race or what is left. */
export function clockNotes(clock: AnyClock): string[] {
  if (isTracker(clock)) return [];
  const { sides, filled, segments, race } = clock;
  const scores = filled === null ? ['?', '?'] : [filled, segments - filled];
  const contest = sides?.map((side, place) => `${side}\u00a0${scores[place]}`) ?? [];
  const last = sides && !race ? null : caption(clock);
  return last ? [...contest, last] : contest;
}
