<script lang="ts">
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import Choice from '$ui/components/controls/Choice.svelte';
  import ClockReading from './ClockReading.svelte';
  import { VISIBILITIES } from '$ui/gm/commands/clocks';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { newId } from '$ui/lib/ids';
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS } from '$ui/lib/keys/registry';

  const { narrow = false }: { narrow?: boolean } = $props();
  const desk = useDesk();

  const { newClock } = useCampaign();

  const visibility = $derived(newClock.visibility);
  let line: AddLine;

  bindKey(KEYS.newClock, () => line.focus());
</script>

{#snippet seen()}
  <Choice
    label="Who sees the new clock"
    options={VISIBILITIES}
    value={visibility}
    choose={(chosen) => (newClock.visibility = chosen)}
  />
{/snippet}

<div class={{ narrow }}>
  <AddLine
    bind:this={line}
    label="New clock"
    placeholder={narrow
      ? 'New clock: Alarm 6'
      : `New clock, such as “Alarm 6” (${keyHint(KEYS.newClock)})`}
    add={(line) => desk.act({ type: 'jot_clock', id: newId(), line, visibility })}
    children={narrow ? undefined : seen}
  >
    {#snippet below(line)}
      {#if narrow}<div class={{ usual: visibility === 'shown' }}>{@render seen()}</div>{/if}
      {#if line}<ClockReading {line} {visibility} />{/if}
    {/snippet}
  </AddLine>
</div>

<style>
  .narrow:not(:focus-within) .usual:not(:hover) {
    display: none;
  }
</style>
