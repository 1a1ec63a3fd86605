<!-- Any command by its name, and anything in the campaign by its words. -->
<script lang="ts">
  import type { GmView } from '$ui/bindings/GmView';
  import { progressText } from '$ui/lib/text/clocks';
  import { keyNames } from '$ui/lib/keys/keyboard';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';
  import { tickClock } from '$ui/gm/commands/clocks';
  import { desk } from '$ui/gm/state/desk.svelte';
  import { showings } from '$ui/gm/commands/showings';
  import { go, routeTo } from '$ui/gm/state/router.svelte';
  import { commands, pageCommands } from '$ui/gm/commands/commands';
  import Picker from '$ui/components/dialogs/Picker.svelte';
  import { beginsWith, matching, type PickerItem } from '$ui/components/dialogs/pickerItems';

  const { view, close }: { view: GmView | null; close: () => void } = $props();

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
    const shows = showings(view).map((item) => ({ ...item, name: `Show: ${item.name}` }));
    return [...ticks, ...scenes, ...shows];
  }

  const named = $derived(
    [...Object.values({ ...commands(), palette: null }), ...pageCommands(view)].flatMap(
      (command) =>
        command?.run
          ? [{ name: command.name, tag: keyNames(command.keys?.[0]), run: command.run }]
          : [],
    ),
  );
  // What is secret is listed only once it is asked for.
  const found = $derived(
    matching([...named, ...(view && text.trim() ? ofCampaign(view) : [])], text),
  );
  const hits = $derived(
    (search.answer?.hits ?? []).map(({ place, title, snippet }) => ({
      name: title,
      tag: place.type,
      hint: snippet,
      run: () => go(routeTo(place)),
    })),
  );
  // A name typed alone finds the thing, so that Enter never ticks a clock that was only looked for.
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
