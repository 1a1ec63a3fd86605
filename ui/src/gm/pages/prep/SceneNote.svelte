<!-- A note's text inside its scene, so that the scene can be run from one page. -->
<script lang="ts">
  import type { Id } from '$ui/protocol';
  import Prose from '$ui/components/text/Prose.svelte';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';

  const { id }: { id: Id } = $props();

  const query = new LiveQuery(() => ({ type: 'note', id }));
</script>

{#if query.answer?.note.html}<div class="muted"><Prose html={query.answer.note.html} /></div>{/if}

<style>
  div {
    --picture: 7em;
    margin-bottom: 0.4rem;
    padding-left: 0.7rem;
    border-left: 2px solid var(--line);
  }
</style>
