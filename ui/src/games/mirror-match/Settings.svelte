<script lang="ts">
  import Toggle from '$ui/components/controls/Toggle.svelte';
  import PinForm from '$ui/games/kit/PinForm.svelte';
  import NewPlayer from '$ui/components/players/NewPlayer.svelte';
  import Skips from './Skips.svelte';
  import { useGameHost } from '$ui/games/kit/host';
  import type { StepProps } from './game';

  const { hasPin, abandon, ...step }: StepProps & { hasPin: boolean; abandon?: () => void } =
    $props();
  const { game, play } = $derived(step);
  const { act } = useGameHost();

  const SETTINGS = [
    ['real_cup', 'Real cup and cards', 'The laptop stays with you. Switch at any roll.'],
    ['veiled_cup', 'Veiled cup', 'A roll shows only its two highest numbers.'],
    ['own_institution', 'Own INSTITUTION', 'Judges rate by their own, not the active player’s.'],
  ] as const;
  const joins = $derived(game.offers.filter(({ move }) => move.type === 'join'));
  const noRoom = $derived(joins.find(({ blocked }) => blocked)?.blocked);
</script>

<div class="stack">
  <Skips {...step} />
  <div class="columns" style:--column="12rem">
    {#each SETTINGS as [setting, label, hint] (setting)}
      <Toggle
        {label}
        {hint}
        on={game.settings[setting]}
        set={(on) => play({ type: 'set_settings', settings: { ...game.settings, [setting]: on } })}
      />
    {/each}
  </div>
  <PinForm {hasPin} />
  {#if abandon}
    <div class="row wrap">
      <NewPlayer {act} />
      {#each joins as { label, move, blocked }, place (place)}
        <button aria-disabled={!!blocked} title={blocked} onclick={() => play(move)}>
          {label}
        </button>
      {/each}
      <span class="grow"></span>
      <button class="danger" onclick={abandon}>Abandon the game</button>
    </div>
    <p class="hint">
      {noRoom
        ? `Nobody else can join. ${noRoom}`
        : 'A latecomer dreams, is dealt in and catches up.'} To mark someone away or gone, open their
      name in the grid.
    </p>
  {/if}
</div>
