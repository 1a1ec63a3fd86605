<script lang="ts">
  import type { Id, NoteView, SeatView } from '$ui/protocol';
  import Boundaries from '$ui/components/players/Boundaries.svelte';
  import OpenNote from './OpenNote.svelte';

  let { view, open = $bindable() }: { view: SeatView; open: Id | null } = $props();

  let link = $state.raw<DOMStringMap | null>(null);

  function follow(followed: DOMStringMap): void {
    if (followed.note) [open, link] = [followed.note, followed];
  }
</script>

{#snippet list(notes: NoteView[])}
  {#each notes.toReversed() as note (note.id)}
    <button
      class="serif"
      aria-expanded={open === note.id}
      onclick={() => ([open, link] = [open === note.id ? null : note.id, null])}
    >
      <bdi class="grow">{note.title}</bdi>
    </button>
    {#if open === note.id}<OpenNote {note} {link} {follow} />{/if}
  {/each}
{/snippet}

<h1>Notes</h1>
{#if view.sent_notes}
  <section class="stack sent" aria-label="For you alone">
    <h2 class="eyebrow">For you alone</h2>
    {@render list(view.sent_notes)}
  </section>
{/if}
{#if view.clues?.length}
  <section class="paper card" aria-label="Clues">
    <h2 class="eyebrow">Clues, newest first</h2>
    <ul class="stack tight">
      {#each view.clues.toReversed() as { id, text } (id)}<li dir="auto">{text}</li>{/each}
    </ul>
  </section>
{/if}
{@render list(view.notes)}
{#if view.notes.length === 0 && !view.clues && !view.sent_notes}
  <p class="blank">The GM has shared nothing yet.</p>
{/if}
{#if view.boundaries.length > 0}
  <h2>Our lines and veils</h2>
  <Boundaries boundaries={view.boundaries} />
{/if}

<style>
  button {
    text-align: start;
  }
  h2:not(.eyebrow) {
    margin-top: 1rem;
  }
  ul {
    padding-inline-start: 1.2em;
    font-family: var(--serif);
    list-style: '◆  ';
  }
  .sent {
    padding-inline-start: 0.6rem;
    border-inline-start: 0.2rem solid var(--violet);
  }
  .sent h2 {
    color: var(--violet);
  }
</style>
