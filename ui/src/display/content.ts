// Which parts of the table's view are on the display.
import type { Boundary, Framing, GameView, PlayerView, StageView, TableView } from '$ui/protocol';
import { openLesson, type OpenLesson } from '$ui/games/lessons';
import type { AnyClock } from '$ui/lib/text/clocks';
import { pictureOf } from './handout/picture';

/** Clocks go in a strip under a game, a scene or the boundaries. Alone, they fill the display. */
export interface Content {
  title: string;
  /** The title is the GM's choice, and so is written large. */
  chosen?: boolean;
  /** A picture that fills the display. */
  handout?: { id: string; title: string; framing: Framing };
  game?: GameView;
  lesson?: OpenLesson;
  staged?: Pick<StageView, 'title' | 'notes' | 'cards'>;
  boundaries?: Boundary[];
  clues?: TableView['clues'];
  clocks: AnyClock[];
  players: PlayerView[];
  latest?: string;
}

/** The clocks and trackers that are on the display, with the running scene's first. */
function clocksOf({ clocks, trackers = [], scene_clocks, stage }: TableView): AnyClock[] {
  const picked = stage?.clocks && new Set([...stage.clocks, ...(stage.trackers ?? [])]);
  const shown = [...clocks, ...trackers].filter(({ id }) => !picked || picked.has(id));
  const own = new Set(scene_clocks);
  return [...shown.filter(({ id }) => own.has(id)), ...shown.filter(({ id }) => !own.has(id))];
}

export function handoutOf({ stage, framing = {} }: TableView): Content['handout'] {
  const [note, ...others] = stage?.notes ?? [];
  if (!note || others.length > 0 || stage?.title || stage?.cards.length) return undefined;
  const id = pictureOf(note);
  return id ? { id, title: note.title, framing } : undefined;
}

export function contentOf(view: TableView | null): Content {
  if (!view) return { title: 'Obverse', clocks: [], players: [] };
  const { title, stage, cards, players } = view;
  const usual = { title, clocks: clocksOf(view), players, latest: view.journal.at(-1)?.text };
  const handout = handoutOf(view);
  if (handout) return { ...usual, handout };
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
