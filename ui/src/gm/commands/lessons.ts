import type { GameKind } from '$ui/protocol';
import type { Desk } from '$ui/gm/state/desk.svelte';

/** Sent as one stretch of typing, so that a whole lesson is one undo step. */
const ONE_STEP = 'lesson';

export const showLesson = (desk: Desk, game: GameKind, page = 0): Promise<boolean> =>
  desk.act({ type: 'show', what: { type: 'lesson', game, page } }, ONE_STEP);

export const endLesson = (desk: Desk): Promise<boolean> =>
  desk.act({ type: 'show', what: { type: 'follow' } }, ONE_STEP);
