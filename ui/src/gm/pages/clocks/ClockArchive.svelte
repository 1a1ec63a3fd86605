<script lang="ts">
  import RemoveButton from '$ui/components/controls/RemoveButton.svelte';
  import { useClockActions } from '$ui/gm/commands/clocks';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { ProgressiveList } from '$ui/lib/browser/progressiveList.svelte';
  import { progressText, type AnyClock } from '$ui/lib/text/clocks';

  const { clocks }: { clocks: AnyClock[] } = $props();
  const desk = useDesk();
  const { editClock } = useClockActions();

  const list = new ProgressiveList(() => clocks.length, 8);
</script>

{#if clocks.length > 0}
  <section class="stack tight" aria-label="Archive" data-secret="large">
    <h2 class="eyebrow">Archive</h2>
    {#each clocks.slice(0, list.count) as clock (clock.id)}
      <div class="row">
        <p class="grow">
          <bdi>{clock.name}</bdi>
          <span class="hint">{progressText(clock)} · {clock.visibility}</span>
        </p>
        <button class="small" onclick={() => editClock(clock, { archived: false })}>
          Bring back
        </button>
        <RemoveButton
          name={clock.name}
          remove={() => desk.act({ type: 'remove_clock', id: clock.id })}
        />
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    margin: 1rem 0.25rem 0;
  }
</style>
