<script lang="ts">
  import type { Action } from '$ui/protocol';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import { newId } from '$ui/lib/ids';

  const { act }: { act: (action: Action) => Promise<boolean> } = $props();
</script>

<AddLine
  label="New player"
  placeholder="A player’s name"
  add={(name) => act({ type: 'add_player', id: newId(), name })}
/>
