<!-- A trait's four dice, from its absence to its full force. -->
<script lang="ts">
  import type { Die as Size } from '$ui/protocol';
  import Die from '$ui/components/dice/Die.svelte';
  import { AXIS, type Picking } from './axis';

  const { picking }: { picking?: Picking } = $props();
</script>

{#snippet mark(die: Size)}
  {#if picking?.picked === die}
    <span class="picked"><Die {die} {...picking.look} size="var(--die)" /></span>
  {:else}
    <Die {die} hollow size="var(--die)" />
  {/if}
{/snippet}

{#if picking?.pick}
  <div role="group" aria-label={picking.label}>
    {#each AXIS as die (die)}
      <button
        aria-label={die}
        aria-pressed={picking.picked === die}
        onclick={() => picking.pick?.(die)}
      >
        {@render mark(die)}
      </button>
    {/each}
  </div>
{:else}
  <div aria-hidden="true">
    {#each AXIS as die (die)}{@render mark(die)}{/each}
  </div>
{/if}

<style>
  div {
    /* On the display, a die's name must be as tall as the smallest text. */
    --die: max(2.6em, var(--smallest) * 3.1);
    display: flex;
    justify-content: space-between;
    background: linear-gradient(currentColor, currentColor) center / calc(100% - var(--die)) 0.13em
      no-repeat;
  }
  button,
  button:hover {
    margin: -0.3em;
    padding: 0.3em;
    border: 0;
    background: none;
    outline-color: currentColor;
    pointer-events: auto;
  }
  button:hover {
    transform: scale(1.1);
  }
  .picked {
    --on-die: initial;
    display: block;
    transform: scale(1.25);
  }
</style>
