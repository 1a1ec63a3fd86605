// Adding a clock, a counter or a track from a typed line.
import type { Action, Answer, Id, Query, Shape, Visibility } from '$ui/protocol';
import { newId } from '$ui/lib/ids';
import { sizeText, trackerText } from '$ui/lib/text/clocks';

export interface ClockLine {
  line: string;
  shape: Shape;
  /** Who sees it if the line does not say. */
  visibility: Visibility;
}

export const EXAMPLES: Record<Shape, string> = {
  clock: 'Alarm 6',
  counter: 'Coin 14',
  track: 'Heat 9',
};

type Reads = 'read_clock' | 'read_tracker';
export type LineReading = Extract<Answer, { type: Reads }>;

export const readQuery = ({ line, shape, visibility }: ClockLine): Query & { type: Reads } =>
  shape === 'clock'
    ? { type: 'read_clock', line, visibility }
    : { type: 'read_tracker', line, shape, visibility };

export const lineText = (reading: LineReading): string =>
  reading.type === 'read_clock' ? sizeText(reading) : trackerText(reading);

export const jotAction = ({ line, shape, visibility }: ClockLine, id = newId()): Action =>
  shape === 'clock'
    ? { type: 'jot_clock', id, line, visibility }
    : { type: 'jot_tracker', id, line, shape, visibility };

/** Adds it as a part of a scene. If that has not started, it stays hidden until the start. */
export const jotInScene = (scene: Id, typed: ClockLine): Action => ({
  type: 'jot_in_scene',
  scene,
  id: newId(),
  ...typed,
});
