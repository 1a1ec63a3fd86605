<script lang="ts">
  import type { GmView, Id } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import PlayerPicker from '$ui/games/kit/PlayerPicker.svelte';
  import { useGameHost } from '$ui/games/kit/host';
  import { describe } from './words';

  const { view }: { view: GmView } = $props();
  const { act, setUp } = useGameHost();

  let chosen = $state<Id | null>('duel');
  let byHand = $state<Id[] | null>(null);

  const { players, presets } = $derived(view);
  const preset = $derived(presets.find(({ id }) => id === chosen));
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
</script>

<section class="panel stack">
  <h2>A new game</h2>
  <div class="stack tight">
    <Choice label="Preset" {options} value={preset?.id ?? null} choose={(id) => (chosen = id)} />
    <p class="row hint">
      {preset
        ? `${preset.players} players · ${describe(preset.modules)}`
        : 'One player against two to five others'}
      {#if preset?.own}
        <button class="quiet small" onclick={() => act({ type: 'remove_preset', id: preset.id })}>
          Remove this preset
        </button>
      {/if}
    </p>
  </div>
  <div class="stack tight">
    <h3 class="eyebrow">Who plays{preset?.players === 2 ? '' : ' · the first stands alone'}</h3>
    <PlayerPicker {players} {picked} pick={(ids) => (byHand = ids)} />
  </div>
  <MainButton label="Set up" {blocked} go={start} />
</section>
