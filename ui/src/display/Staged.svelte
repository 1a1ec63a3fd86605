<!-- A prepared scene, a note or some cards. -->
<script lang="ts">
  import type { StageView } from '$ui/bindings/StageView';
  import DeckCard from '$ui/components/DeckCard.svelte';
  import Prose from '$ui/components/Prose.svelte';
  import Fit from './Fit.svelte';

  const { stage }: { stage: StageView } = $props();

  const alone = $derived(stage.notes.length + stage.cards.length === 1);
</script>

<Fit>
  <div class="stack">
    {#if stage.title}<h2 class="title clamp" dir="auto">{stage.title}</h2>{/if}
    <div class={['row', { alone, titled: stage.title }]}>
      {#each stage.notes as { id, title, html, body } (id)}
        <article class={['paper card', { long: body.length > 700 }]}>
          {#if title}<h2 dir="auto">{title}</h2>{/if}
          <Prose {html} />
        </article>
      {/each}
      {#if stage.cards.length > 0}
        <div class="row wrap cards">
          {#each stage.cards as card (card.id)}<div class="held"><DeckCard {card} /></div>{/each}
        </div>
      {/if}
    </div>
  </div>
</Fit>

<style>
  .title {
    font-size: 3em;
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
    padding: 1em 1.3em;
    font-size: 1.3em;
  }
  .titled article {
    --picture: 11em;
  }
  .long {
    max-width: none;
    font-size: 1em;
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
    font-size: 2.2em;
  }
</style>
