<!-- The main action of a finished game. -->
<script lang="ts">
  import type { Id } from '$ui/bindings/Id';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import { desk } from '$ui/gm/state/desk.svelte';

  const { id }: { id: Id } = $props();
</script>

<MainButton label="Put the game away" go={() => desk.act({ type: 'put_away_game', id })} />
