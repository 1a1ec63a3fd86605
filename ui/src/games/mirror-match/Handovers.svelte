<!-- Which SECRETs change hands because a player has left. -->
<script lang="ts">
  import type { MirrorMatchView } from '$ui/protocol';

  const { game }: { game: MirrorMatchView } = $props();
</script>

{#if game.handovers.length > 0}
  <p class="warning" role="status">
    {game.handovers.join(' ')}
    {game.settings.real_cup
      ? 'Move the paper cards now.'
      : 'A new holder can read their card when they next judge.'}
  </p>
{/if}
