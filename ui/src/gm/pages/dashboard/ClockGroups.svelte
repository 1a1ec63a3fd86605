<!-- The dashboard's clocks, gathered by group. -->
<script lang="ts">
  import type { ClockView } from '$ui/protocol';
  import TickButtons from '$ui/components/clocks/TickButtons.svelte';
  import ClockTile from './ClockTile.svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { ProgressiveList } from '$ui/lib/browser/progressiveList.svelte';

  const { clocks }: { clocks: ClockView[] } = $props();
  const desk = useDesk();
  const { secrets } = useCampaign();

  const groups = $derived(new Set(['', ...clocks.map(({ group }) => group ?? '')]));
  const order = $derived([...groups].flatMap((group) => clocks.filter((c) => c.group === group)));
  const list = new ProgressiveList(() => clocks.length, 16);
  const drawn = $derived(new Set(order.slice(0, list.count)));
</script>

{#each groups as group (group)}
  {#if group}
    <div class="row">
      <h3 class="one-line" dir="auto" aria-label={secrets.covered ? 'A group' : null}>
        <span data-secret>{group}</span>
      </h3>
      <TickButtons
        name="all of {group}"
        tick={(by) => desk.act({ type: 'tick_group', group, by })}
      />
    </div>
  {/if}
  <ul>
    {#each clocks as clock, place (clock.id)}
      {#if clock.group === group && drawn.has(clock)}<ClockTile {clock} {place} />{/if}
    {/each}
  </ul>
{/each}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
    gap: 0.75rem;
    margin-top: 0.25rem;
  }
  div {
    margin-top: 0.4rem;
  }
</style>
