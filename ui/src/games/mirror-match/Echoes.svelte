<!-- The latest details that this scene could echo. `Details` holds them all. -->
<script lang="ts">
  import type { Id, MirrorMatchView } from '$ui/protocol';

  const { game, player }: { game: MirrorMatchView; player: Id } = $props();

  const MOST = 6;
  // The mirror-world and the ending echo the character's own story too.
  const echoesItself = $derived(game.act === 'interlude' || game.act === 'ending');
  const details = $derived(
    game.details.filter(({ story }) => echoesItself || story !== player).slice(-MOST),
  );
</script>

{#if details.length > 0}
  <p class="clamp">
    <span class="eyebrow">To echo</span>
    <bdi>
      {details
        .map(({ text }) => text)
        .toReversed()
        .join(' · ')}
    </bdi>
  </p>
{/if}

<style>
  p {
    flex: none;
    font-size: 0.85rem;
  }
  span {
    margin-right: 0.4em;
    color: var(--teal);
  }
</style>
