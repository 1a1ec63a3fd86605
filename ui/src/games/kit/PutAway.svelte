<!-- The main action of a finished game. -->
<script lang="ts">
  import type { Id } from '$ui/protocol';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import { useGameHost } from './host';

  const { id }: { id: Id } = $props();
  const { act } = useGameHost();
</script>

<MainButton label="Put the game away" go={() => act({ type: 'put_away_game', id })} />
