<!-- Shortens an evening that is running late. -->
<script lang="ts">
  import type { StepProps } from './game';

  const { game, play }: StepProps = $props();
</script>

{#if game.skips.length > 0}
  <div class="stack tight" role="group" aria-label="Running late">
    <div class="row wrap">
      {#each game.skips as { label, move } (move.type)}
        <button onclick={() => play(move)}>{label}</button>
      {/each}
    </div>
    <p class="hint">
      Skipping shortens the author’s game, in which everyone plays two scenes before the votes. Undo
      brings the scenes back.
    </p>
  </div>
{/if}
