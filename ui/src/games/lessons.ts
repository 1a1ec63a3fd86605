// Which page of which game's lesson the table is being shown.
import type { LessonView } from '$ui/protocol';
import { GAMES } from '.';
import type { Game } from './kit/game';
import type { LessonPage } from './kit/lesson';

export interface OpenLesson extends LessonPage {
  game: Game;
  /** Counted from 0. */
  page: number;
  last: boolean;
  /** Such as “2 of 7”. */
  position: string;
}

/** Rust does not know how long a lesson is, so a page past the end is the last one. */
export function openLesson(shown: LessonView | null | undefined): OpenLesson | undefined {
  const game = GAMES.find(({ kind }) => kind === shown?.game);
  if (!shown || !game) return undefined;
  const { pages } = game.lesson;
  const page = Math.min(shown.page, pages.length - 1);
  const words = pages[page];
  const position = `${page + 1} of ${pages.length}`;
  return words && { ...words, game, page, last: page === pages.length - 1, position };
}
