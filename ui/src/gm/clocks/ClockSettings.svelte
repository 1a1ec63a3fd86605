<!-- The settings that one clock and several together have in common. -->
<script lang="ts">
  import type { ClockChange, PlayerView } from '$ui/protocol';
  import NumberField from '$ui/components/controls/NumberField.svelte';
  import Select from '$ui/components/controls/Select.svelte';
  import Swatches from '$ui/components/controls/Swatches.svelte';
  import Toggle from '$ui/components/controls/Toggle.svelte';
  import { SHAPES, shapeOf } from '$ui/gm/commands/clocks';
  import { common } from '$ui/gm/state/clockLists';
  import { isTracker, type AnyClock } from '$ui/lib/text/clocks';

  interface Props {
    clocks: AnyClock[];
    /** What the controls' labels call them. */
    name: string;
    players: PlayerView[];
    change: (change: ClockChange) => Promise<boolean>;
  }
  const { clocks, name, players, change }: Props = $props();

  const MIXED = [['mixed', 'Mixed']] as const;
  const shape = $derived(common(clocks, shapeOf));
  const sized = $derived(clocks.filter((clock) => shapeOf(clock) !== 'counter'));
  // Ids are any text, so a player is listed by their place.
  const owner = $derived(common(clocks, (it) => players.findIndex(({ id }) => id === it.owner)));
  const owners = $derived([
    ...(owner === undefined ? MIXED : []),
    [-1, 'No owner'] as const,
    ...players.map(({ label }, place) => [place, `Belongs to ${label}`] as const),
  ]);
</script>

<div class="row wrap">
  <Select
    label="Shape of {name}"
    options={[...(shape ? [] : MIXED), ...SHAPES]}
    value={shape ?? 'mixed'}
    choose={(shape) => shape !== 'mixed' && change({ shape })}
  />
  {#if sized.length > 0}
    <span class="row hint">
      <NumberField
        label="{shape === 'track' ? 'Boxes' : 'Segments'} of {name}"
        value={common(sized, (clock) => (isTracker(clock) ? clock.boxes : clock.segments))}
        commit={(segments) => change({ segments })}
      />
      {shape === 'track' ? 'boxes' : 'segments'}
    </span>
  {/if}
  <Swatches
    {name}
    value={common(clocks, ({ colour }) => colour)}
    choose={(colour) => change({ colour })}
  />
  {#if players.length > 0}
    <Select
      label="Owner of {name}"
      options={owners}
      value={owner ?? 'mixed'}
      choose={(place) => place !== 'mixed' && change({ owner: players[place]?.id ?? null })}
    />
  {/if}
  {#if sized.length > 0}
    <Toggle
      label="Repeats when full"
      on={sized.every(({ repeats }) => repeats)}
      set={(repeats) => change({ repeats })}
    />
  {/if}
</div>

<style>
  div {
    gap: 0.4rem 0.7rem;
    font-size: 0.875rem;
  }
  div :global(select) {
    max-width: 9.6rem;
    min-height: 2rem;
    padding-block: 0;
  }
</style>
