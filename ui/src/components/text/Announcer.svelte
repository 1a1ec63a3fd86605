<!-- Has screen readers read each new journal line. Every result is written to the journal. -->
<script lang="ts">
  import { addedLines } from '$ui/lib/text/addedLines';

  const { lines }: { lines: string[] } = $props();

  let before: string[] | null = null;
  let said = $state('');
  let count = $state(0);

  $effect(() => {
    const added = before ? addedLines(before, lines) : [];
    before = lines;
    if (added.length === 0) return;
    said = added.join(' ');
    count = performance.now();
  });
</script>

<div class="unseen" role="log" aria-label="Results">
  {#key count}<p>{said}</p>{/key}
</div>
