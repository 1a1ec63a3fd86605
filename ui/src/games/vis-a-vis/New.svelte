<script lang="ts">
  import type { GmView, Id, PresetDesign, PresetView } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import PlayerPicker from '$ui/games/kit/PlayerPicker.svelte';
  import Library from './Library.svelte';
  import Workshop from './Workshop.svelte';
  import { useGameHost } from '$ui/games/kit/host';
  import { newId } from '$ui/lib/ids';
  import { isSame } from './presetLibrary.svelte';
  import { describe } from './words';

  const { view }: { view: GmView } = $props();
  const { act, setUp } = useGameHost();

  let chosen = $state<Id | null>('duel-2');
  let editing = $state(false);
  let browsing = $state(false);
  let byHand = $state<Id[] | null>(null);

  const players = $derived(view.players);
  const presets = $derived(
    view.presets
      .filter(({ superseded }) => !superseded)
      .toSorted((one, other) => Number(one.own) - Number(other.own)),
  );
  const preset = $derived(presets.find(({ id }) => id === chosen));
  const cast = $derived(preset?.design.characters.map(({ name }) => name) ?? []);
  const seated = $derived(players.map(({ id }) => id));
  const picked = $derived(
    byHand?.filter((id) => seated.includes(id)) ?? seated.slice(0, preset?.players ?? 3),
  );
  const options = $derived([
    ...presets.map(({ id, label }) => [id, label] as const),
    [null, 'One against many'] as const,
  ]);
  const blocked = $derived(
    preset && picked.length !== preset.players ? `Pick ${preset.players} players.` : null,
  );

  const start = (): Promise<void> =>
    setUp('vis_a_vis', (id) => ({
      type: 'new_vis_a_vis',
      id,
      players: picked,
      preset: preset?.id,
    }));

  /** Chooses a new preset of the campaign's with these contents. */
  async function add(design: PresetDesign): Promise<boolean> {
    const id = newId();
    const added = await act({ type: 'add_preset', id, design });
    if (added) chosen = id;
    return added;
  }

  async function openWorkshop({ design, own }: PresetView): Promise<void> {
    editing = own || (await add({ ...design, title: `Our ${design.title.toLowerCase()}` }));
  }

  async function use(design: PresetDesign): Promise<void> {
    const here = presets.find((preset) => isSame(preset.design, design));
    if (here) chosen = here.id;
    browsing = !here && !(await add(design));
  }
</script>

{#if editing && preset?.own}
  {#key preset.id}<Workshop {preset} close={() => (editing = false)} />{/key}
{:else}
  <section class="panel stack">
    <h2>A new game</h2>
    <div class="stack tight">
      <Choice
        label="Preset"
        {options}
        value={preset?.id ?? null}
        choose={(id) => ([chosen, editing] = [id, false])}
      />
      <p class="row wrap hint">
        {preset
          ? `${preset.players} players · ${describe(preset.design)}`
          : 'One player against two to five others. Set a pool limit under Modules, or the lone player will nearly always win.'}
        {#if preset}
          <button class="quiet small" onclick={() => openWorkshop(preset)}>
            {preset.own ? 'Edit in the workshop' : 'Change a copy in the workshop'}
          </button>
        {/if}
        {#if preset?.own}
          <button class="quiet small" onclick={() => act({ type: 'remove_preset', id: preset.id })}>
            Remove this preset
          </button>
        {/if}
      </p>
    </div>
    <div class="stack tight">
      <h3 class="eyebrow">Who plays{preset?.players === 2 ? '' : ' · the first stands alone'}</h3>
      {#if cast.some(Boolean)}
        <p class="hint">In this order: {cast.map((name) => name || 'unnamed').join(', ')}</p>
      {/if}
      <PlayerPicker {players} {picked} pick={(ids) => (byHand = ids)} />
    </div>
    <MainButton label="Set up" {blocked} go={start} />
  </section>
  <details bind:open={browsing}>
    <summary class="hint">Your library of presets</summary>
    {#if browsing}<div class="panel"><Library {use} /></div>{/if}
  </details>
{/if}

<style>
  details > div {
    margin-top: 0.5rem;
  }
</style>
