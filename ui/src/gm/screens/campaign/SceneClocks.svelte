<!-- The running scene's clocks. A few get a large dial each, and its counters and tracks get rows. -->
<script lang="ts">
  import type { ClockView, GmView } from '$ui/protocol';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import TickButtons from '$ui/components/clocks/TickButtons.svelte';
  import ClockList from '$ui/gm/clocks/ClockList.svelte';
  import ClockName from '$ui/gm/clocks/ClockName.svelte';
  import { useClockActions } from '$ui/gm/commands/clocks';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { tickHints } from '$ui/gm/clocks/tickHints';
  import { isTracker, type AnyClock } from '$ui/lib/text/clocks';

  const { view, clocks }: { view: GmView; clocks: AnyClock[] } = $props();
  const { clockDialog } = useCampaign();
  const { tickClock } = useClockActions();

  const dials = $derived(clocks.filter((clock): clock is ClockView => !isTracker(clock)));
  const large = $derived(dials.length <= 4 ? dials : []);
  const rows = $derived(large.length > 0 ? clocks.filter(isTracker) : clocks);
  const hints = $derived(tickHints(view));
</script>

{#if large.length > 0}
  <ul>
    {#each large as clock (clock.id)}
      {const tick = (by: number) => tickClock(clock, by)}
      {const secret = $derived(clock.visibility !== 'shown')}
      <li class="panel" data-secret={secret || null}>
        <div class="row">
          <Clock {clock} size="clamp(3.2rem, 9vh, 4.6rem)" {tick} />
          <div class="stack">
            <kbd class="muted" data-key={hints.get(clock.id)}></kbd>
            <TickButtons name={clock.name} {tick} />
            {#if secret}<span class="private">{clock.visibility}</span>{/if}
          </div>
        </div>
        <div class="serif"><ClockName {clock} edit={({ id }) => (clockDialog.id = id)} /></div>
      </li>
    {/each}
  </ul>
{/if}
<ClockList clocks={rows} narrow flat />

<style>
  ul {
    flex: none;
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
    padding-inline: 0.25rem;
  }
  li {
    --name-size: 0.95rem;
    padding: 0.5rem 0.4rem 0.3rem;
    text-align: center;
  }
  li:last-child:nth-child(odd) {
    grid-column: 1 / -1;
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.8rem;
    padding: 0.5rem 0.7rem;
    text-align: start;
  }
  .row {
    justify-content: space-evenly;
    gap: 0.4rem;
  }
  .stack {
    flex: none;
    align-items: center;
    gap: 0.1rem;
  }
  .serif {
    display: flex;
    margin-top: 0.25rem;
  }
</style>
