<!-- Finds commands by name, and searches the campaign. -->
<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import Picker from '$ui/components/dialogs/Picker.svelte';
  import { beginsWith, matching, type PickerItem } from '$ui/components/dialogs/pickerItems';
  import { useClockActions } from '$ui/gm/commands/clocks';
  import { useCommands } from '$ui/gm/commands/commands';
  import { showings } from '$ui/gm/commands/showings';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';
  import { routeTo } from '$ui/gm/state/routes';
  import { useScreen } from '$ui/gm/state/screen.svelte';
  import { COMMAND_IDS } from '$ui/lib/keys/registry';
  import { progressText } from '$ui/lib/text/clocks';

  const { view, close }: { view: GmView | null; close: () => void } = $props();
  const desk = useDesk();
  const { tickClock } = useClockActions();
  const commands = useCommands();
  const { campaign } = useScreen();

  let text = $state('');
  const search = new LiveQuery(() => ({ type: 'search', text }));

  function ofCampaign(view: GmView): PickerItem[] {
    const ticks = view.clocks.flatMap((clock) => [
      { name: `Advance ${clock.name}`, tag: progressText(clock), run: () => tickClock(clock, 1) },
      {
        name: `Wind back ${clock.name}`,
        tag: progressText(clock),
        run: () => tickClock(clock, -1),
      },
    ]);
    const scenes = view.scenes.map(({ id, title }) => ({
      name: `Start the scene ${title}`,
      run: () => desk.act({ type: 'start_scene', id }),
    }));
    const shows = showings(desk, view).map((item) => ({ ...item, name: `Show: ${item.name}` }));
    return [...ticks, ...scenes, ...shows];
  }

  const listed = COMMAND_IDS.filter((id) => id !== 'palette' && id !== 'quit');
  const named = $derived(
    [...listed.map((id) => commands.get(id)), ...commands.pages()].flatMap(({ name, hint, run }) =>
      run ? [{ name, tag: hint, run }] : [],
    ),
  );
  // The campaign's items can name secrets, so they are listed only once something is typed.
  const found = $derived(
    matching([...named, ...(view && text.trim() ? ofCampaign(view) : [])], text),
  );
  const hits = $derived(
    (search.answer?.hits ?? []).map(({ place, title, snippet }) => ({
      name: title,
      tag: place.type,
      hint: snippet,
      run: () => campaign?.router.go(routeTo(place)),
    })),
  );
  // Search results come before commands that merely contain the text, so typing a clock's name and
  // pressing Enter opens that clock instead of ticking it.
  const items = $derived([
    ...found.filter((item) => beginsWith(item, text)),
    ...hits,
    ...found.filter((item) => !beginsWith(item, text)),
  ]);
  const note = $derived.by(() => {
    if (search.answer?.more) return 'There are more: add a word.';
    return items.length > 0
      ? 'What is face down is never searched.'
      : 'Nothing has all those words.';
  });
</script>

<Picker
  title="Search and commands"
  label="Search for"
  placeholder="A note, a clock, or a command such as “advance”"
  bind:text
  {items}
  {note}
  ready={() => search.refresh()}
  {close}
/>
