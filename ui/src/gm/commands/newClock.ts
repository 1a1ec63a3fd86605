// Adding a clock, a counter or a track from a typed line.
import type { Action, Answer, Id, Query, Shape, Visibility } from '$ui/protocol';
import type { Desk } from '$ui/gm/state/desk.svelte';
import type { Backend } from '$ui/lib/backend';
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
export async function jotInScene(
  { desk, backend }: { desk: Desk; backend: Backend },
  scene: { id: Id; started: boolean },
  typed: ClockLine,
): Promise<boolean> {
  const id = newId();
  if (typed.shape === 'clock' && typed.visibility === 'shown')
    return desk.act({ type: 'jot_scene_clock', scene: scene.id, id, line: typed.line });

  let [jotted, reveal]: [ClockLine, Visibility] = [typed, 'hidden'];
  if (!scene.started) {
    // A word such as "masked" in the line would show it early, so the line is written afresh.
    const read = await backend.lookUp(readQuery(typed)).catch(() => null);
    jotted = { ...typed, visibility: 'hidden' };
    if (read?.type === 'read_tracker') {
      jotted.line = `${read.name} ${read.value}${read.boxes ? `/${read.boxes}` : ''} hidden`;
      reveal = read.visibility;
    }
  }
  if (!(await desk.act(jotAction(jotted, id)))) return false;
  await desk.act({ type: 'add_to_scene', id: scene.id, part: { thing: { clock: id }, reveal } });
  return true;
}
