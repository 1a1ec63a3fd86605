<!-- A prepared scene, a note or some cards. -->
<script lang="ts">
  import type { StageView } from '$ui/protocol';
  import DeckCard from '$ui/components/cards/DeckCard.svelte';
  import Prose from '$ui/components/text/Prose.svelte';
  import Paged from '$ui/components/layout/Paged.svelte';
  import { opensWithTitle } from '$ui/lib/text/headings';
  import { hasWideTable, squeezeTables } from './tables';

  const { title, notes, cards }: Pick<StageView, 'title' | 'notes' | 'cards'> = $props();

  const alone = $derived(notes.length + cards.length === 1);
  const picture = $derived(
    alone && !title && notes.find(({ html }) => /^<p><img [^>]*><\/p>\s*$/.test(html)),
  );
  const broad = $derived(notes.some(({ html }) => hasWideTable(html)));
  /** Paging restarts only when these change, and not when a die is marked or a clock is ticked. */
  const extent = $derived([
    title,
    cards.length,
    ...notes.map((note) => note.title + note.html.replace(/<span data-clock=[^<]*/g, '')),
  ]);
</script>

{#if picture}
  <figure class="stack">
    <div class="grow picture"><Prose html={picture.html} /></div>
    {#if picture.title}<h2 class="one-line" dir="auto">{picture.title}</h2>{/if}
  </figure>
{:else}
  {#key extent.join()}
    <Paged paper={notes.length > 0} {broad}>
      {#snippet children(paged)}
        {#if title}<h2 class={['title', { clamp: !paged }]} dir="auto">{title}</h2>{/if}
        <div class={[paged ? 'paged' : 'row parts', { alone, broad, titled: title }]}>
          {#each notes as note (note.id)}
            <article class={{ 'paper card': !paged }}>
              {#if note.title && !opensWithTitle(note)}<h2 dir="auto">{note.title}</h2>{/if}
              <Prose html={note.html} ondraw={squeezeTables} />
            </article>
          {/each}
          {#if cards.length > 0}
            <div class={{ 'row wrap cards': !paged }}>
              {#each cards as card (card.id)}<div class="held"><DeckCard {card} /></div>{/each}
            </div>
          {/if}
        </div>
      {/snippet}
    </Paged>
  {/key}
{/if}

<style>
  .title {
    margin-bottom: 0.3em;
    font-size: min(3em, 8cqw);
    text-align: center;
  }
  .row {
    justify-content: center;
    gap: 1.2em;
  }
  article {
    --picture: 16em;
    flex: 0 1 auto;
    max-width: 32em;
    font-size: 1.3em;
  }
  .broad article {
    max-width: none;
  }
  article :global(.squeezed :is(td, th)) {
    padding-inline: 0.2em;
    overflow-wrap: anywhere;
  }
  article :global(:is(tr, .callout)) {
    break-inside: avoid;
  }
  .parts article {
    padding: 1em 1.3em;
  }
  .titled article {
    --picture: 11em;
  }
  article h2 {
    font-size: 1.4em;
  }
  article + .cards {
    flex: 0 0 19em;
  }
  .held {
    --eyebrow: 0.85em;
    width: 16em;
    font-size: 1.18em;
  }
  .alone .held {
    font-size: min(2.2em, 5.5cqw);
  }
  .paged article {
    max-width: none;
    margin-bottom: 1em;
    font-size: 1.15em;
  }
  .paged h2 {
    margin-bottom: 0.4em;
  }
  .paged .held {
    --shade: transparent;
    --paper-rim: var(--paper-edge);
    padding-top: 0.1em;
    margin: 0 auto;
    padding-bottom: 0.6em;
    break-inside: avoid;
  }
  figure {
    height: 100%;
    gap: 0.4em;
  }
  figure h2 {
    flex: none;
    font-size: 1.8em;
    text-align: center;
  }
  .picture {
    position: relative;
  }
  figure .picture :global(img) {
    position: absolute;
    width: 100%;
    height: 100%;
    max-height: none;
    object-fit: contain;
  }
  @container (orientation: portrait) {
    .parts {
      flex-direction: column;
    }
    article + .cards {
      flex: none;
    }
  }
</style>
