<!-- One intention between the dice for and against it. Sized in em, so it scales. -->
<script lang="ts">
  import type { IntentionView, RolledView } from '$ui/protocol';
  import type { Snippet } from 'svelte';
  import { percent } from '$ui/lib/text/percent';

  interface Props {
    intention: IntentionView;
    die: Snippet<[rolled: RolledView, attacking: boolean]>;
    /** Whether the counter module is on. */
    counter?: boolean;
    /** Puts the attack on the right, where its side's clock is. */
    mirrored: boolean;
    name?: Snippet;
    /** How many dice the defender has chosen. The odds are hidden while this is 0. */
    pool?: number;
    /** Draws the button that places a die, on the attacking or the defending side. */
    slot?: Snippet<[attacking: boolean]>;
  }
  const { intention, die, counter = false, pool = 0, mirrored, name, slot }: Props = $props();
  const odds = $derived(pool > 0 ? intention.odds : null);
</script>

<div
  class={['intention', intention.fate, { mirrored }]}
  role="group"
  aria-label={intention.label}
  data-drop={slot ? intention.id : null}
>
  <div class="dice">
    {#each intention.attack as rolled (rolled.die)}{@render die(rolled, true)}{/each}
    {@render slot?.(true)}
  </div>
  <div class="words">
    <div class="serif">
      {#if name}{@render name()}{:else}<span dir="auto">{intention.label}</span>{/if}
    </div>
    <p class="says">{intention.says}</p>
    {#if odds}
      <p class="muted">
        {percent(odds.thwart)} to thwart{counter ? `, ${percent(odds.double)} to counter` : ''}
      </p>
    {/if}
  </div>
  <div class="dice against">
    {#each intention.defence as rolled (rolled.die)}{@render die(rolled, false)}{/each}
    {@render slot?.(false)}
  </div>
</div>

<style>
  .intention {
    display: grid;
    grid-template-columns: 1fr 2.6fr 1fr;
    align-items: center;
    gap: 0.5em;
    padding: calc(0.1em + 0.45em * var(--grand)) calc(0.3em + 0.6em * var(--grand));
    border: 1px solid var(--line);
    border-radius: 0.8em;
    background: var(--panel);
  }
  .dice {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .against {
    justify-content: flex-end;
  }
  .mirrored {
    direction: rtl;
  }
  .words {
    direction: ltr;
    text-align: center;
  }
  .serif {
    font-size: calc(1em + 0.22em * var(--grand));
  }
  .says {
    color: var(--moss);
  }
  .stands .says {
    color: var(--brass);
  }
  :global([data-crowded]) .intention {
    display: flex;
    gap: 0.3em;
    line-height: 1.15;
  }
  :global([data-crowded]) .words {
    flex: 1 1 0;
  }
  :global([data-crowded]) .dice {
    gap: 0.1em;
    max-width: 4.6em;
  }
  @media (width < 30rem) {
    .intention {
      grid-template-columns: auto minmax(0, 1fr) auto;
      padding: 0.25em 0.4em;
      font-size: 0.875em;
      line-height: 1.2;
    }
    .dice {
      gap: 0.2em;
      max-width: 5.3em;
    }
  }
</style>
