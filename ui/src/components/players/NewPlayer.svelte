<script lang="ts">
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import { newId } from '$ui/lib/ids';
  import { desk } from '$ui/gm/state/desk.svelte';
</script>

<AddLine
  label="New player"
  placeholder="A player’s name"
  add={(name) => desk.act({ type: 'add_player', id: newId(), name })}
/>
