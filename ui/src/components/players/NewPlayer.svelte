<script lang="ts">
  import AddLine from '$ui/components/AddLine.svelte';
  import { newId } from '$ui/components/ids';
  import { desk } from '../desk.svelte';
</script>

<AddLine
  label="New player"
  placeholder="A player’s name"
  add={(name) => desk.act({ type: 'add_player', id: newId(), name })}
/>
