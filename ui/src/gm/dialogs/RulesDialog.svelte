<script lang="ts">
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import Rules from '$ui/games/kit/Rules.svelte';
  import type { Game } from '$ui/games/kit/game';

  const { game, close }: { game: Game; close: () => void } = $props();
</script>

<Dialog title="The rules of {game.name}" wide {close}><Rules {game} /></Dialog>
