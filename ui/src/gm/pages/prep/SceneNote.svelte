<!-- A note's text inside its scene, so that the scene can be run from one page. -->
<script lang="ts">
  import type { Id } from '$ui/protocol';
  import NoteReader from '$ui/gm/widgets/notes/NoteReader.svelte';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';

  const { id }: { id: Id } = $props();

  const query = new LiveQuery(() => ({ type: 'note_page', id }));
</script>

{#if query.answer?.page.html}
  <div><NoteReader {id} html={query.answer.page.html} refresh={() => query.refresh()} /></div>
{/if}

<style>
  div {
    --picture: 7em;
    margin-bottom: 0.4rem;
    padding-left: 0.7rem;
    border-left: 2px solid var(--line);
  }
</style>
