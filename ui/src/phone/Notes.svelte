<script lang="ts">
  import type { Id, NoteText, SeatView } from '$ui/protocol';
  import Boundaries from '$ui/components/players/Boundaries.svelte';
  import Prose from '$ui/components/text/Prose.svelte';
  import { tick } from 'svelte';
  import { findHeading } from '$ui/lib/text/headings';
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

  /** The link that was followed, until its note has come and been scrolled to. */
  let link = $state.raw<DOMStringMap | null>(null);

  function follow(followed: DOMStringMap): void {
    if (followed.note) [open, link] = [followed.note, followed];
  }

  function arrive(article: HTMLElement): void {
    if (!link || link.note !== text?.id) return;
    const { heading } = link;
    link = null;
    void tick().then(() =>
      (findHeading(article, heading) ?? article.previousElementSibling)?.scrollIntoView(),
    );
  }
</script>

<h1>Notes</h1>
{#if view.clues?.length}
  <section class="paper card" aria-label="Clues">
    <h2 class="eyebrow">Clues, newest first</h2>
    <ul class="stack tight">
      {#each view.clues.toReversed() as { id, text } (id)}<li dir="auto">{text}</li>{/each}
    </ul>
  </section>
{/if}
{#each view.notes.toReversed() as { id, title } (id)}
  <button
    class="serif"
    aria-expanded={open === id}
    onclick={() => (open = open === id ? null : id)}
  >
    <bdi class="grow">{title}</bdi>
  </button>
  {#if open === id && text?.id === id}
    <article class="paper card" {@attach arrive}><Prose html={text.html} {follow} /></article>
  {/if}
{:else}
  {#if !view.clues?.length}<p class="blank">The GM has shared nothing yet.</p>{/if}
{/each}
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
</style>
