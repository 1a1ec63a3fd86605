<script lang="ts">
  import type { Visibility } from '$ui/protocol';
  import TickButtons from '$ui/components/clocks/TickButtons.svelte';
  import type { Snippet } from 'svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  interface Props {
    group: string;
    count: number;
    /** Who sees its clocks, if that is the same for them all. */
    visibility?: Visibility;
    narrow: boolean;
    /** Controls before its name. */
    children?: Snippet;
  }
  const { group, count, visibility, narrow, children }: Props = $props();
  const desk = useDesk();
  const { secrets, turns } = useCampaign();

  const verb = $derived(turns.rolled.has(group) ? 'See' : 'Roll');
</script>

<div class="row" data-secret>
  {@render children?.()}
  <h2 class="eyebrow grow" aria-label={secrets.covered ? 'A group' : null}>
    <bdi>{group}</bdi>
    {#if visibility && visibility !== 'shown'}·&nbsp;<span>{visibility}</span>{/if}
    {#if !narrow}·&nbsp;{count}{/if}
  </h2>
  <button class="small" aria-label="{verb} their turn: {group}" onclick={() => turns.show(group)}>
    {verb} their turn
  </button>
  {#if !narrow}
    <TickButtons name="all of {group}" tick={(by) => desk.act({ type: 'tick_group', group, by })} />
  {/if}
</div>

<style>
  div {
    gap: 0.4rem;
    margin-top: 0.3rem;
    padding: 0.1rem 0.25rem 0.15rem;
    border-bottom: 1px solid var(--line);
  }
  span {
    color: var(--violet);
  }
  div :global(.ticks) {
    gap: 0.2rem;
  }
  div :global(button:is(.small, .icon)) {
    min-height: 1.7rem;
  }
  div :global(button.icon) {
    width: 1.7rem;
  }
</style>
