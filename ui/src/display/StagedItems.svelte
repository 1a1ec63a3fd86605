<!-- A prepared scene, a note or some cards. -->
<script lang="ts">
  import type { StageView } from '$ui/protocol';
  import DeckCard from '$ui/components/cards/DeckCard.svelte';
  import Prose from '$ui/components/text/Prose.svelte';
  import Paged from '$ui/components/layout/Paged.svelte';
  import { opensWithTitle } from '$ui/lib/text/headings';

  const { title, notes, cards }: Pick<StageView, 'title' | 'notes' | 'cards'> = $props();

  const alone = $derived(notes.length + cards.length === 1);
  /** Some table has too many columns for a page that is itself set in columns. */
  const broad = $derived(
    notes.some(({ html }) =>
      html.split('<table>').some((table) => table.split('</th>').length > 5),
    ),
  );
  /** Paging restarts only when these change, and not when a die is marked or a clock is ticked. */
  const extent = $derived([
    title,
    cards.length,
    ...notes.map((note) => note.title + note.html.replace(/<span data-clock=[^<]*/g, '')),
  ]);
</script>

{#key extent.join()}
  <Paged paper={notes.length > 0} {broad}>
    {#snippet children(paged)}
      {#if title}<h2 class={['title', { long: title.length > 24 }]} dir="auto">{title}</h2>{/if}
      <div class={[paged ? 'paged' : 'row parts', { alone, broad, titled: title }]}>
        {#each notes as note (note.id)}
          <article class={{ 'paper card': !paged }}>
            {#if note.title && !opensWithTitle(note)}<h2 dir="auto">{note.title}</h2>{/if}
            <Prose html={note.html} />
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

<style>
  .title {
    margin-bottom: 0.3em;
    font-size: min(3em, 8cqw);
    text-align: center;
  }
  .long {
    font-size: min(2.1em, 8cqw);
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
  article :global(:is(tr, .callout)) {
    break-inside: avoid;
  }
  /* Parts that would be too narrow side by side wrap, and then take pages. */
  .parts {
    flex-wrap: wrap;
  }
  .parts article {
    flex: 1 1 12em;
    max-width: min(32em, 100%);
    padding: 1em 1.3em;
  }
  .alone.parts article {
    flex: 0 1 auto;
  }
  .broad.parts article {
    flex-basis: auto;
    max-width: 100%;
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
    max-width: 100%;
    font-size: 1.18em;
  }
  .alone .held {
    font-size: max(1.18em, min(2.2em, 5.5cqw));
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
</style>
