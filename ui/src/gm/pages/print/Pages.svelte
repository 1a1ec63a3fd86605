<!-- Pages of 7 by 9.6 inches, which both A4 and Letter have room for. -->
<script lang="ts">
  import Clock from '$ui/components/clocks/Clock.svelte';
  import { caption } from '$ui/lib/text/clocks';
  import TraitCard from '$ui/components/cards/TraitCard.svelte';
  import { GAMES } from '$ui/games/kit/game';
  import Sheet from '$ui/games/flip/Sheet.svelte';
  import type { Printable } from './printables';

  const { chosen, secrets = false }: { chosen: Printable[]; secrets?: boolean } = $props();
</script>

{#each chosen.flatMap(({ pages }) => pages) as page, number (number)}
  <section class="paper leaf">
    {#if 'cards' in page}
      {#each page.cards as { label, poles }, place (place)}
        <div class="index"><TraitCard {label} {poles} /></div>
      {/each}
    {:else if 'secret' in page}
      <div class="index outside"><p class="serif clamp">For {page.holder}</p></div>
      <div class="index">
        {#if secrets}<TraitCard {...page.secret} />{:else}<p>Shown only on paper</p>{/if}
      </div>
      <div class="index flap"></div>
      <p class="hint">
        Cut out as one strip. Fold the dark flap up over the card, and the name back.
      </p>
    {:else if 'sheet' in page}
      <div class="sheet"><Sheet sheet={page.sheet} lines={16} /></div>
    {:else if 'clocks' in page}
      <div class="clocks">
        {#each page.clocks as clock (clock.id)}
          <div>
            <Clock {clock} size="1.55in" figures={false} />
            <p class="serif clamp" dir="auto">{clock.name}</p>
            <p class="hint one-line">{caption(clock)}</p>
          </div>
        {/each}
      </div>
    {:else}
      {const { name, author, summary } = $derived(GAMES[page.rules])}
      <div class="stack rules">
        <header>
          <h1>{name}</h1>
          <p class="muted">
            A game by {author}, summed up in Obverse’s words and with its rulings.
          </p>
        </header>
        {#each Object.entries(summary) as [heading, points] (heading)}
          <div>
            <h2>{heading}</h2>
            <ul>
              {#each points as point (point)}<li>{point}</li>{/each}
            </ul>
          </div>
        {/each}
      </div>
    {/if}
  </section>
{/each}

<style>
  .leaf {
    --paper: white;
    --empty: #eee;
    width: 7in;
    margin: 0 auto;
    box-shadow: none;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  .leaf + .leaf {
    break-before: page;
  }
  .leaf :global(.card) {
    box-shadow: none;
  }
  .index {
    --eyebrow: 0.6em;
    display: grid;
    width: 5in;
    height: 3in;
    margin: -1px auto 0;
    overflow: hidden;
    border: 1px dashed var(--faded-ink);
    font-size: 19pt;
  }
  .index > p {
    margin: auto;
    padding: 0.5em;
    text-align: center;
  }
  .outside {
    font-size: 30pt;
  }
  /* Dense, so that the card cannot be read through it against the light. */
  .flap {
    background: var(--faded-ink);
    background-clip: content-box;
    padding: 0.2in;
  }
  .index + .hint {
    text-align: center;
  }
  .sheet {
    --eyebrow: 0.8em;
    font-size: 15pt;
  }
  .clocks {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    grid-auto-rows: 2.35in;
    column-gap: 0.2in;
    text-align: center;
  }
  .clocks :global(svg) {
    margin: 0.05in auto;
  }
  .clocks :global(path) {
    stroke: var(--ink);
    stroke-width: 0.4;
  }
  .rules {
    font-size: 13pt;
  }
  .rules ul {
    padding-left: 1.2em;
    list-style: disc;
  }
</style>
