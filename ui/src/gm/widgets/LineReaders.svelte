<!-- Who will read a line that the GM is writing in the journal. -->
<script lang="ts">
  import Choice from '$ui/components/controls/Choice.svelte';

  let { known = $bindable() }: { known: boolean } = $props();

  const READERS = [
    [false, 'For me alone'],
    [true, 'For the table'],
  ] as const;
</script>

<Choice label="Who reads it" options={READERS} value={known} choose={(to) => (known = to)} />
