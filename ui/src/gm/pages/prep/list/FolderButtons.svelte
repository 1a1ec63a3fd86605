<!-- Brings a folder of notes in, or writes them all out as one. -->
<script lang="ts">
  import { useCommands } from '$ui/gm/commands/commands';

  const { hasNotes }: { hasNotes: boolean } = $props();
  const { perform } = useCommands();
</script>

<div>
  <button class="quiet small" onclick={() => perform('import_folder')}>Import a folder…</button>
  {#if hasNotes}
    <button class="quiet small" onclick={() => perform('export_notes')}>Export notes…</button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
  }
</style>
