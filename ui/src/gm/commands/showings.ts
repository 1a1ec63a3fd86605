// What the display can be asked to show.
import type { GmView, Showing } from '$ui/protocol';
import type { PickerItem } from '$ui/components/dialogs/pickerItems';
import { openLesson } from '$ui/games/lessons';
import { inPlay } from '$ui/gm/state/clockLists';
import type { Desk } from '$ui/gm/state/desk.svelte';
import { SHAPES, shapeOf } from './clocks';

export function showingName(view: GmView, what: Showing): string {
  const is = ({ id }: { id: string }): boolean => 'id' in what && id === what.id;
  switch (what.type) {
    case 'follow':
      return 'Follow the game';
    case 'clocks':
      return 'All clocks';
    case 'boundaries':
      return 'Lines and veils';
    case 'clues':
      return 'The clues so far';
    case 'lesson':
      return `Lesson: ${openLesson(what)?.position}`;
    case 'group':
      return `Group: ${what.name}`;
    case 'title':
      return `Title: ${what.text}`;
    case 'clock': {
      const clock = inPlay(view).find(is);
      const noun = SHAPES.find(([shape]) => clock && shape === shapeOf(clock))?.[1];
      return `${noun ?? 'Clock'}: ${clock?.name}`;
    }
    case 'card':
      return `Card: ${view.cards.find(is)?.poles.high}`;
    case 'note':
      return `Note: ${view.notes.find(is)?.title}`;
    case 'scene':
      return `Scene: ${view.scenes.find(is)?.title}`;
  }
}

/** Whether the display has this. The order of a showing's fields does not count. */
export function isShowing({ showing }: GmView, what: Showing): boolean {
  const fields = Object.keys(what);
  return JSON.stringify(showing, fields) === JSON.stringify(what, fields);
}

export interface ShowingItem extends PickerItem {
  /** Its name without the word for its kind. */
  title: string;
}

export function showingItem(desk: Desk, view: GmView, what: Showing): ShowingItem {
  const [key, name] = [JSON.stringify(what), showingName(view, what)];
  const tag = isShowing(view, what) ? 'showing' : undefined;
  return {
    key,
    name,
    title: name.replace(/^\w+: /, ''),
    tag,
    run: () => desk.act({ type: 'show', what }),
  };
}

/** Lists only what the table already knows of, so that a wrong choice reveals nothing. */
export function showings(desk: Desk, view: GmView, covered: boolean): ShowingItem[] {
  const clocks = inPlay(view).filter(({ visibility }) => visibility !== 'hidden');
  // The table sees a group's clocks, but never its name.
  const groups = new Set(covered ? [] : clocks.flatMap(({ group }) => group || []));
  const each = (type: 'clock' | 'scene' | 'card' | 'note', all: { id: string }[]): Showing[] =>
    all.map(({ id }) => ({ type, id }));
  const all: Showing[] = [
    { type: 'follow' },
    { type: 'clocks' },
    ...[...groups].map((name) => ({ type: 'group', name }) as const),
    ...each('clock', clocks),
    ...each(
      'scene',
      view.scenes.filter(({ started }) => started),
    ),
    ...each(
      'card',
      view.cards.filter(({ shown }) => shown),
    ),
    ...each(
      'note',
      view.notes.filter(({ shared }) => shared),
    ),
    ...(view.clues?.length ? [{ type: 'clues' } as const] : []),
    { type: 'title', text: view.title },
    { type: 'boundaries' },
  ];
  return all.map((what) => showingItem(desk, view, what));
}
