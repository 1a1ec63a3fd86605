// Which parts of the table's view are on the display.
import type { Boundary, ClockView, GameView, StageView, TableView } from '$ui/protocol';
import { openLesson, type OpenLesson } from '$ui/games/lessons';

/** Clocks go in a strip under a game, a scene or the boundaries. Alone, they fill the display. */
export interface Content {
  title: string;
  /** The title is the GM's choice, and so is written large. */
  chosen?: boolean;
  game?: GameView;
  lesson?: OpenLesson;
  staged?: Pick<StageView, 'title' | 'notes' | 'cards'>;
  boundaries?: Boundary[];
  clues?: TableView['clues'];
  clocks: ClockView[];
  latest?: string;
}

export function contentOf(view: TableView | null): Content {
  if (!view) return { title: 'Obverse', clocks: [] };
  const { title, stage, cards } = view;
  const picked = stage?.clocks && new Set(stage.clocks);
  const clocks = view.clocks.filter(({ id }) => !picked || picked.has(id));
  const usual = { title, clocks, latest: view.journal.at(-1)?.text };
  const lesson = openLesson(stage?.lesson);
  if (lesson) return { ...usual, title: `How to play ${lesson.game.name}`, lesson };
  if (stage?.boundaries) return { ...usual, boundaries: view.boundaries };
  if (stage?.clues) return { ...usual, clues: view.clues ?? [] };
  if (stage && stage.notes.length + stage.cards.length > 0) return { ...usual, staged: stage };
  if (stage) return { ...usual, title: stage.title || title, chosen: !!stage.title };
  const game = view.games.find(({ id }) => id === view.playing);
  if (game) return { ...usual, game };
  return cards.length > 0 ? { ...usual, staged: { title: '', notes: [], cards } } : usual;
}

/** Changes when the display turns to something else, and not when that thing is edited or ticked. */
export function subjectOf({ title, playing, stage }: TableView): string {
  const parts = stage && [...stage.notes, ...stage.cards].map(({ id }) => id);
  return JSON.stringify([title, playing, { ...stage, notes: null, cards: null }, parts]);
}
