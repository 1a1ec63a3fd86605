<!-- Shows which judges have put dice in the cup, but never which dice. -->
<script lang="ts">
  import type { CupView } from '$ui/protocol';

  const { cup }: { cup: CupView } = $props();
</script>

<ul class="row wrap" aria-live="polite">
  {#each cup.judges as { player, given } (player.id)}
    <li class={['chip', { done: given }]}>
      <span class="one-line">
        {given ? `${player.label} is in` : `Waiting for ${player.label}`}
      </span>
    </li>
  {/each}
</ul>

<style>
  span {
    max-width: 14em;
  }
</style>
