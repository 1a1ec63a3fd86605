<!-- The latest roll in the tray, whether it was open or private. -->
<script lang="ts">
  import RollSummary from '$ui/components/dice/RollSummary.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  const desk = useDesk();

  const view = $derived(desk.campaign);
  const alone = $derived(!!view?.private_roll && (view.private_roll_is_later || !view.tray));
  const roll = $derived(alone ? view?.private_roll : view?.tray);
</script>

{#if roll}
  <section class="panel" aria-label="The last roll" data-secret={alone || null}>
    <RollSummary {roll} {alone} />
  </section>
{/if}

<style>
  section {
    flex: none;
    padding: 0.5rem 0.75rem;
  }
</style>
