<!-- Any command by its name, and anything in the campaign by its words. -->
<script lang="ts">
  import type { GmView } from '$ui/bindings/GmView';
  import { standing } from '$ui/components/clockWords';
  import { keyNames } from '$ui/components/keys';
  import { Asked } from '../asked.svelte';
  import { tickClock } from '../clocks/actions';
  import { desk } from '../desk.svelte';
  import { showings } from '../display/showings';
  import { go, routeTo } from '../route.svelte';
  import { commands, pageCommands } from './commands';
  import Picker from './Picker.svelte';
  import { beginsWith, matching, type Pick } from './picks';

  const { view, close }: { view: GmView | null; close: () => void } = $props();

  let text = $state('');
  const search = new Asked(() => ({ type: 'search', text }));

  function ofCampaign(view: GmView): Pick[] {
    const ticks = view.clocks.flatMap((clock) => [
      { name: `Advance ${clock.name}`, tag: standing(clock), run: () => tickClock(clock, 1) },
      { name: `Wind back ${clock.name}`, tag: standing(clock), run: () => tickClock(clock, -1) },
    ]);
    const scenes = view.scenes.map(({ id, title }) => ({
      name: `Start the scene ${title}`,
      run: () => desk.act({ type: 'start_scene', id }),
    }));
    const shows = showings(view).map((pick) => ({ ...pick, name: `Show: ${pick.name}` }));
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
  const picks = $derived([
    ...found.filter((pick) => beginsWith(pick, text)),
    ...hits,
    ...found.filter((pick) => !beginsWith(pick, text)),
  ]);
  const note = $derived.by(() => {
    if (search.answer?.more) return 'There are more: add a word.';
    return picks.length > 0
      ? 'What is face down is never searched.'
      : 'Nothing has all those words.';
  });
</script>

<Picker
  title="Search and commands"
  label="Search for"
  placeholder="A note, a clock, or a command such as “advance”"
  bind:text
  {picks}
  {note}
  ready={() => search.refresh()}
  {close}
/>
