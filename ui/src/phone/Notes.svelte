<script lang="ts">
  import type { Id, NoteText, SeatView } from '$ui/protocol';
  import Boundaries from '$ui/components/players/Boundaries.svelte';
  import Prose from '$ui/components/text/Prose.svelte';
  import { useConnection } from './connection.svelte';

  const { view }: { view: SeatView } = $props();
  const connection = useConnection();

  let open = $state<Id | null>(null);
  let text = $state.raw<NoteText | null>(null);

  const edition = $derived(view.notes.find(({ id }) => id === open)?.edition);
  let asking: unknown;

  // Views hold only the titles of notes, so the text is fetched when a note is opened or changed.
  $effect(() => {
    if (!open || edition === undefined) return;
    const asked = (asking = connection.ask({ type: 'note', id: open }));
    void asked.then((answer) => {
      if (asking === asked && answer?.type === 'note') text = answer.note;
    });
  });
</script>

<h1>Notes</h1>
{#each view.notes.toReversed() as { id, title } (id)}
  <button
    class="serif"
    aria-expanded={open === id}
    onclick={() => (open = open === id ? null : id)}
  >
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
