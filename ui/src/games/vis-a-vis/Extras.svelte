<script lang="ts">
  import type { ClockView, VisAVisMove } from '$ui/protocol';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import RemoveButton from '$ui/components/controls/RemoveButton.svelte';
  import TickButtons from '$ui/components/clocks/TickButtons.svelte';
  import type { Play } from '$ui/games/kit/game';
  import { newId } from '$ui/lib/ids';

  interface Props {
    extras: ClockView[];
    play: Play<VisAVisMove>;
    editable?: boolean;
  }
  const { extras, play, editable = false }: Props = $props();
</script>

<section class="stack tight">
  <h2 class="eyebrow">Extra clocks</h2>
  <ul class="row wrap">
    {#each extras as clock (clock.id)}
      {const tick = (by: number) => void play({ type: 'tick_extra', id: clock.id, by })}
      <li class="row">
        <Clock {clock} size="2.9rem" figures={false} {tick} />
        <div>
          <p class="one-line">{clock.name}</p>
          <p class="hint">{clock.filled} of {clock.segments}</p>
        </div>
        <TickButtons name={clock.name} {tick} />
        {#if editable}<RemoveButton
            name={clock.name}
            remove={() => play({ type: 'remove_extra', id: clock.id })}
          />{/if}
      </li>
    {/each}
  </ul>
  {#if editable}
    <AddLine
      label="New extra clock"
      placeholder="Health, a countdown: “Bomb 4”"
      add={(line) => play({ type: 'add_extra', id: newId(), line })}
    />
  {/if}
</section>

<style>
  ul {
    gap: 0.5rem 1.5rem;
  }
</style>
