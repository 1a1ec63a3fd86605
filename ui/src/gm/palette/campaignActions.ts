// The palette's actions on the things of the open campaign.
import type { Action, GmView } from '$ui/protocol';
import { showings } from '$ui/gm/commands/showings';
import { inPlay, runningScene } from '$ui/gm/state/clockLists';
import type { Desk } from '$ui/gm/state/desk.svelte';
import type { FactionTurns } from '$ui/gm/state/factionTurns.svelte';
import { progressText } from '$ui/lib/text/clocks';
import type { PaletteAction } from './rows';

/** While `covered`, only what the table can see is listed. */
export function campaignActions(
  desk: Desk,
  view: GmView,
  covered: boolean,
  turns: FactionTurns,
): PaletteAction[] {
  const rowFor =
    (object: string, tag: string) =>
    (verbs: [string, ...string[]], action: Action, hint?: string): PaletteAction => ({
      key: JSON.stringify(action),
      name: `${verbs[0]} ${object}`,
      verbs,
      object,
      tag,
      hint,
      reveals: !!hint,
      run: () => desk.act(action),
    });
  const REVEALS = 'The table will see it.';

  const clocks = inPlay(view).flatMap((clock) => {
    const { id, name, visibility } = clock;
    if (covered && visibility !== 'shown') return [];
    const row = rowFor(name, `${progressText(clock)} · ${visibility}`);
    return [
      row(['Advance', 'tick'], { type: 'tick_clock', id, by: 1 }),
      row(['Wind back', 'untick'], { type: 'tick_clock', id, by: -1 }),
      visibility !== 'shown' &&
        row(['Reveal'], { type: 'edit_clock', id, visibility: 'shown' }, REVEALS),
      visibility !== 'masked' &&
        row(
          ['Mask'],
          { type: 'edit_clock', id, visibility: 'masked' },
          visibility === 'hidden' ? 'The table will see its name.' : undefined,
        ),
      visibility !== 'hidden' && row(['Hide'], { type: 'edit_clock', id, visibility: 'hidden' }),
    ];
  });
  const groups = new Set(covered ? [] : inPlay(view).flatMap(({ group }) => group || []));
  const groupTurns = [...groups].map((group) => ({
    name: `Roll the turn of ${group}`,
    verbs: ['faction turn', 'turn'],
    object: group,
    tag: 'group',
    run: () => turns.show(group),
  }));
  const notes = view.notes.map(({ id, title, shared, tied_to }) => {
    const row = rowFor(title, 'note');
    if (shared) return row(['Hide'], { type: 'edit_note', id, shared: false });
    return (
      !covered &&
      !tied_to &&
      row(['Reveal', 'share'], { type: 'edit_note', id, shared: true }, REVEALS)
    );
  });
  const cards = view.cards.map(({ id, poles, shown }) => {
    const row = rowFor(poles.high, 'card');
    if (shown) return row(['Hide'], { type: 'edit_card', id, shown: false });
    return !covered && row(['Reveal'], { type: 'edit_card', id, shown: true }, REVEALS);
  });
  const scenes = view.scenes.map(
    ({ id, title, started }) =>
      (started || !covered) &&
      rowFor(title, 'scene')(
        ['Start the scene', 'start scene', 'start'],
        { type: 'start_scene', id },
        'The table will see its title and its public parts.',
      ),
  );
  const running = runningScene(view);
  const end =
    running &&
    rowFor(running.title, 'scene')(['End the scene', 'end scene'], { type: 'end_scene' });
  const shows = showings(desk, view, covered).map((item) => ({
    ...item,
    name: `Show: ${item.name}`,
    verbs: ['show', 'show:', 'project'],
    object: item.title,
  }));
  return [...clocks, ...groupTurns, ...notes, ...cards, ...scenes, end, ...shows].filter(
    (row) => !!row,
  );
}
