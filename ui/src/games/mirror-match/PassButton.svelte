<!-- Offers the laptop for a spoken vote or a shake of the cup, which the GM could also enter. -->
<script lang="ts">
  import { characterOf, type StepProps } from './game';

  const { game, pass, hasPhone }: StepProps = $props();

  const passTo = $derived(game.settings.real_cup || game.awaited.length > 0 ? [] : game.pass_to);
  const to = $derived(
    characterOf(
      game,
      passTo.find((id) => !hasPhone(id)),
    )?.player,
  );
</script>

{#if to}
  <button class="small" onclick={() => pass(to.id)}>
    <span class="one-line">Pass to {to.label}</span>
  </button>
{/if}
