<!-- Searches the campaign, and runs commands by name. Searching never acts. -->
<script lang="ts">
  import type { Action, GmView, Id } from '$ui/protocol';
  import Picker from '$ui/components/dialogs/Picker.svelte';
  import { useCommands } from '$ui/gm/commands/commands';
  import { readQuery } from '$ui/gm/commands/newClock';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';
  import { routeTo } from '$ui/gm/state/routes';
  import { listedRolls } from '$ui/gm/state/savedRolls';
  import { useScreen } from '$ui/gm/state/screen.svelte';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { COMMANDS } from '$ui/lib/keys/registry';
  import { campaignActions } from './campaignActions';
  import { afterVerb, paletteRows } from './rows';
  import { ROLL, typedActions, typedClock } from './typedActions';
  import { windowActions, windowPlaces } from './windowRows';

  interface Props {
    view: GmView | null;
    close: () => void;
    /** Opens another palette over this one, which goes on with its line. */
    another: () => void;
  }
  const { view, close, another }: Props = $props();
  const desk = useDesk();
  const commands = useCommands();
  const screen = useScreen();
  const { campaign } = screen;

  let text = $state('');
  /** Why the typed command was refused. Its line stays, to be corrected. */
  let refusal = $derived<string | null>((void text, null));
  const covered = $derived(!!campaign?.secrets.covered);
  const visibility = $derived(campaign?.newClock.visibility ?? 'shown');
  const search = new LiveQuery(() => ({ type: covered ? 'search_public' : 'search', text }));
  const reading = new LiveQuery(() => readQuery(typedClock(text, visibility)));
  const dice = new LiveQuery(() => ({ type: 'read_roll', line: afterVerb(text, ROLL) ?? '' }));

  /** How many answers the line that was entered is waiting for. */
  let awaited = 0;
  function awaiting<T>(answer: Promise<T>): Promise<T> {
    awaited++;
    return answer.finally(() => awaited--);
  }
  // The next command must not be typed onto the end of one that has not been taken yet.
  bindKey(
    { ...COMMANDS.palette, overDialogs: true },
    () => another(),
    () => awaited > 0,
  );

  async function act(action: Action): Promise<boolean> {
    const done = await awaiting(desk.act(action));
    if (done) close();
    else refusal = desk.drafts.takeRefusal().message;
    return done;
  }

  async function roll(line: string): Promise<void> {
    if (await act({ type: 'roll_dice', line, private: campaign?.tray.private }))
      openTray(line, null);
  }

  function openTray(line: string, saved: Id | null): void {
    if (!campaign) return;
    [campaign.tray.line, campaign.tray.saved] = [line, saved];
    screen.dialog = 'tray';
  }

  const hits = $derived(
    (search.answer?.hits ?? []).map(({ place, title, snippet }) => ({
      key: JSON.stringify([place, snippet]),
      name: title,
      tag: place.type,
      hint: snippet,
      run: () => campaign?.router.go(routeTo(place), { words: text, snippet }),
    })),
  );
  const savedRolls = $derived(
    (campaign && view && text.trim() ? listedRolls(view, covered) : []).map(({ id, name }) => ({
      key: id,
      name,
      tag: 'saved roll',
      run: () => openTray('', id),
    })),
  );
  const typed = $derived(
    campaign
      ? typedActions({
          typed: text,
          type: (start) => (text = start),
          act,
          roll,
          privateRoll: campaign.tray.private,
          dice,
          visibility,
          reading: reading.answer,
        })
      : [],
  );
  // The campaign's actions can name secrets, so they are listed only once something is typed.
  const named = $derived(
    view && campaign && text.trim() ? campaignActions(desk, view, covered, campaign.turns) : [],
  );
  const { items, usual } = $derived(
    paletteRows(
      text,
      hits,
      [...windowPlaces(commands), ...savedRolls],
      [...typed, ...named, ...windowActions(commands, desk)],
    ),
  );
  const note = $derived.by(() => {
    if (refusal) return refusal;
    if (covered) return 'Secrets are covered, so only what the table knows is listed.';
    if (items.length === 0) return 'Nothing has all those words.';
    if (usual < 0) return 'Choose with the arrows, or type the command in full.';
    return search.answer?.more
      ? 'There are more: add a word.'
      : 'What is face down is never searched.';
  });
</script>

<Picker
  title="Search and commands"
  label="Search for"
  placeholder="A name, or a command such as “tick alarm” or “roll 2d6”"
  bind:text
  {items}
  {usual}
  {note}
  ready={() => awaiting(Promise.all([search.refresh(), reading.refresh()]))}
  {close}
/>
