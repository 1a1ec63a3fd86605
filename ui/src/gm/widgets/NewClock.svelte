<script lang="ts">
  import type { Visibility } from '$ui/protocol';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import Choice from '$ui/components/controls/Choice.svelte';
  import { VISIBILITIES } from '$ui/gm/commands/clocks';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { newId } from '$ui/lib/ids';
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS } from '$ui/lib/keys/registry';

  const { narrow = false }: { narrow?: boolean } = $props();
  const desk = useDesk();

  let visibility = $state<Visibility>('shown');
  let line: AddLine;

  bindKey(KEYS.newClock, () => line.focus());
</script>

{#snippet seen()}
  <Choice
    label="Who sees the new clock"
    options={VISIBILITIES}
    value={visibility}
    choose={(chosen) => (visibility = chosen)}
  />
{/snippet}

<div class={['stack tight', { narrow }]}>
  <AddLine
    bind:this={line}
    label="New clock"
    placeholder={narrow
      ? 'New clock: Alarm 6'
      : `New clock, such as “Alarm 6” (press ${keyHint(KEYS.newClock)})`}
    add={(line) => desk.act({ type: 'jot_clock', id: newId(), line, visibility })}
    children={narrow ? undefined : seen}
  />
  {#if narrow}<div class={{ usual: visibility === 'shown' }}>{@render seen()}</div>{/if}
</div>

<style>
  .narrow:not(:focus-within) .usual:not(:hover) {
    display: none;
  }
</style>
