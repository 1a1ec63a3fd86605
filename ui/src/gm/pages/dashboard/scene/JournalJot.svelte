<script lang="ts">
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import LineReaders from '$ui/gm/widgets/LineReaders.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { newId } from '$ui/lib/ids';

  const desk = useDesk();

  let known = $state(false);
</script>

<!-- A private line is covered while it is being typed too. -->
<div data-secret={!known || null}>
  <AddLine
    label="A line for the journal"
    placeholder="Jot a line for the journal"
    button={null}
    add={(text) => desk.act({ type: 'add_line', id: newId(), text, public: known })}
  >
    <LineReaders bind:known />
  </AddLine>
</div>

<style>
  div {
    flex: none;
  }
</style>
