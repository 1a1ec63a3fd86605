<script lang="ts">
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import Choice from '$ui/components/controls/Choice.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { newId } from '$ui/lib/ids';

  const desk = useDesk();

  const READERS = [
    [false, 'For me alone'],
    [true, 'For the table'],
  ] as const;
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
    <Choice label="Who reads it" options={READERS} value={known} choose={(to) => (known = to)} />
  </AddLine>
</div>

<style>
  div {
    flex: none;
  }
</style>
