<!-- A clock's whole name, with its owner and what is unusual about it. Pressing it opens its settings. -->
<script lang="ts">
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { clockTags, type AnyClock } from '$ui/lib/text/clocks';

  interface Props {
    clock: AnyClock;
    /** The key that ticks it. */
    hint?: string;
    edit: (clock: AnyClock) => void;
  }
  const { clock, hint, edit }: Props = $props();
  const desk = useDesk();

  const tags = $derived(clockTags(clock, clock.owner ? desk.campaign?.players : []));
</script>

<button aria-label="Edit {clock.name}" onclick={() => edit(clock)}>
  <bdi>{clock.name}</bdi>
  {#if tags}<span class="hint">{tags}</span>{/if}
  {#if hint}<kbd class="muted" data-key={hint}></kbd>{/if}
</button>

<style>
  button {
    display: block;
    flex: 1 1 auto;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    font-size: var(--name-size, 0.875rem);
    line-height: 1.2;
    text-align: inherit;
  }
  button:hover {
    background: none;
  }
  button:hover bdi {
    text-decoration: underline;
    text-decoration-color: var(--muted);
  }
  .hint,
  kbd {
    margin-inline-start: 0.15em;
    font: 400 0.75rem var(--sans);
  }
</style>
