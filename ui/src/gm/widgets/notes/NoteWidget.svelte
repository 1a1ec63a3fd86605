<!-- What goes in one slot of a note's text: a roll, a clock, or the offer of a clock. -->
<script lang="ts">
  import type { Action } from '$ui/protocol';
  import NoteClock from './NoteClock.svelte';
  import NoteRoll from './NoteRoll.svelte';
  import { untrack } from 'svelte';
  import { newId } from '$ui/lib/ids';
  import { spotOf } from './controls';

  const props: { slot: HTMLElement; act: (action: Action) => Promise<boolean> } = $props();

  // A slot that changes gets a new widget.
  const { slot, act } = untrack(() => ({ ...props }));
  const { clock, dice, rollable, privateOnly, clockOffer, segments } = slot.dataset;
  const spot = spotOf(slot);
</script>

{#if clock}
  <NoteClock id={clock} line={slot.closest('[data-item]')?.previousSibling?.textContent ?? ''} />
{:else if dice}
  <NoteRoll {dice} roll={(alone) => act({ type: 'roll_tray', line: dice, private: alone })} />
{:else if rollable}
  <NoteRoll
    dice={rollable}
    onList
    privateOnly={privateOnly !== undefined}
    roll={(alone) => act({ type: 'roll_on', ...spot, private: alone })}
  />
{:else}
  <button
    class="quiet"
    data-unsearched
    aria-label="Make a clock of {clockOffer}"
    title="A hidden clock of {segments} segments, linked to this note"
    onclick={() => act({ type: 'add_item_clock', id: newId(), ...spot })}
  >
    Make a clock
  </button>
{/if}

<style>
  button {
    min-height: 0;
    margin-inline-start: 0.4em;
    padding: 0 0.4em;
    font-size: 0.85em;
  }
  :global(li:hover) button,
  button:focus-visible {
    border-color: var(--edge);
  }
</style>
