<!-- A resource's face: paper while ready, struck through once spent. -->
<script lang="ts">
  import type { Die as Size, ResourceView } from '$ui/protocol';
  import Die from '$ui/components/dice/Die.svelte';

  const { resource, die, colour }: { resource: ResourceView; die: Size; colour: string } = $props();
</script>

<span
  class={['resource', { spent: resource.spent, activated: resource.activated }]}
  style:--own="var(--{colour})"
>
  <span class="one-line">
    {resource.label}{resource.dice > 1 ? ` ×${resource.dice}` : ''}
    {#if resource.effect}<i>· {resource.effect}</i>{/if}
    {#if resource.spent}<span class="unseen">(spent)</span>{/if}
  </span>
  {#if resource.activated}<span class="die" aria-hidden="true">
      <Die {die} size="1.45em" />
    </span>{/if}
</span>

<style>
  .resource {
    position: relative;
    display: flex;
    max-width: 20em;
    padding: var(--chip, 0.45em 0.85em);
    border: 1px solid var(--paper-edge);
    border-radius: 0.5em;
    background: var(--paper);
    color: var(--ink);
  }
  .activated {
    border-color: var(--own);
    background: var(--own);
    color: var(--on-colour);
  }
  .die {
    --on-die: var(--ground);
    position: absolute;
    top: -0.6em;
    right: -0.35em;
    color: var(--text);
  }
  /* On the display, the badge's letters would be too small to read. */
  :global([data-fit='box']) .die :global(text) {
    display: none;
  }
  :global([data-crowded]) .resource,
  :global([data-crowded]) .resource > .one-line {
    display: inline;
    border: 0;
  }
  :global([data-crowded]) .resource {
    padding: 0;
    border-radius: 0;
    background: none;
    color: inherit;
  }
  :global([data-crowded]) .activated {
    color: var(--own);
    font-weight: 700;
  }
  :global([data-crowded]) .die {
    display: none;
  }
  .spent {
    border-color: var(--edge);
    background: none;
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
