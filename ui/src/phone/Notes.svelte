<script lang="ts">
  import type { Id, NoteText, SeatView } from '$ui/protocol';
  import Boundaries from '$ui/components/players/Boundaries.svelte';
  import Prose from '$ui/components/text/Prose.svelte';
  import { useConnection } from './connection.svelte';

  const { view }: { view: SeatView } = $props();
  const connection = useConnection();

  let open = $state<Id | null>(null);
  let text = $state.raw<NoteText | null>(null);

  // Views hold only the titles of notes, so the text is fetched when a note is opened.
  async function toggle(id: Id): Promise<void> {
    open = open === id ? null : id;
    const answer = open && (await connection.ask({ type: 'note', id }));
    if (answer && answer.type === 'note' && open === id) text = answer.note;
  }
</script>

<h1>Notes</h1>
{#each view.notes.toReversed() as { id, title } (id)}
  <button class="serif" aria-expanded={open === id} onclick={() => toggle(id)}>
    <bdi class="grow">{title}</bdi>
  </button>
  {#if open === id && text?.id === id}
    <article class="paper card"><Prose html={text.html} /></article>
  {/if}
{:else}
  <p class="blank">The GM has shared nothing yet.</p>
{/each}
{#if view.boundaries.length > 0}
  <h2>Our lines and veils</h2>
  <Boundaries boundaries={view.boundaries} />
{/if}

<style>
  button {
    text-align: start;
  }
  h2 {
    margin-top: 1rem;
  }
</style>
