<!-- A character sheet for play. It is sized in em, so that the display can draw it large. -->
<script lang="ts">
  import type { ColumnName, ColumnView, Id, SheetView } from '$ui/protocol';
  import PlayerName from '$ui/components/players/PlayerName.svelte';
  import Marks from './Marks.svelte';
  import type { Snippet } from 'svelte';
  import { wholeWords } from '$ui/components/layout/wholeWords';
  import { keyHint } from '$ui/lib/keys/definition';
  import { keys } from './keys';
  import { COLUMNS, nameOf, spendable, type TraitHandler } from './sheet';

  interface Props {
    sheet: SheetView;
    touch?: TraitHandler;
    /** The column that flipping again would mark. */
    marks?: ColumnName | null;
    /** The trait that is waiting for a real coin. */
    chosen?: Id | null;
    /** Pads each column with blank lines up to this many, for a printed sheet. */
    lines?: number;
    /** Draws the field that names a trait which has been earned. */
    owed?: Snippet<[ColumnView]>;
    children?: Snippet;
  }
  const { sheet, touch, marks, chosen, lines = 0, owed, children }: Props = $props();

  const numbered = $derived(spendable(sheet.columns));
</script>

<article class="paper card" aria-label={nameOf(sheet)} {@attach wholeWords}>
  <header class="row wrap">
    <div class="who">
      <h2 dir="auto">{nameOf(sheet)}</h2>
      <p class="serif muted" dir="auto">{sheet.concept}</p>
    </div>
    <span class="muted spare"><PlayerName player={sheet.player} /></span>
  </header>
  <div class="halves">
    {#each sheet.columns as column (column.name)}
      <div role="group" aria-label={COLUMNS[column.name].heading}>
        <Marks {column} next={marks === column.name} />
        <ul>
          {#each column.traits as trait (trait.id)}
            {const offer = $derived(trait.touch)}
            {const key = $derived(keyHint(keys.choose, numbered.indexOf(trait)))}
            <li class={{ spent: trait.spent }}>
              {#if touch && offer}
                <button
                  class={['line', { live: !offer.blocked && !trait.spent }]}
                  aria-label="{offer.label} {trait.name}"
                  aria-disabled={!!offer.blocked}
                  aria-current={chosen === trait.id}
                  title={offer.blocked ?? (trait.spent ? 'When someone mentions it aloud' : null)}
                  onclick={() => touch(offer)}
                >
                  <bdi class="grow">{trait.name}</bdi>
                  {#if trait.spent}
                    <kbd class="hint" data-key={offer.blocked ? 'spent' : offer.label}></kbd>
                  {:else if key}<kbd data-key={key}></kbd>{/if}
                </button>
              {:else}
                <div class="line">
                  <bdi class="grow">{trait.name}</bdi>
                  {#if trait.spent}<span class="unseen">spent</span>{/if}
                </div>
              {/if}
            </li>
          {/each}
          {#each { length: Math.max(0, lines - column.traits.length) }, place (place)}<li
              class="line"
            ></li>{/each}
        </ul>
        {#if column.owed > 0}
          <div class="owed">
            <b>{column.owed} earned, to be named</b>
            {@render owed?.(column)}
          </div>
        {/if}
      </div>
    {/each}
  </div>
  {@render children?.()}
</article>

<style>
  article {
    justify-content: flex-start;
    gap: calc(0.2em + 0.5em * var(--grand));
    text-align: start;
  }
  header {
    align-items: baseline;
  }
  h2 {
    font-size: calc(1.1em + 0.4em * var(--grand));
  }
  .who {
    flex: 1 1 10em;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.4em;
    width: 100%;
    min-height: calc(1.2em + 0.55em * var(--grand));
    padding: calc(0.2em * var(--grand)) 0.3em;
    border: 0;
    border-bottom: 0.07em solid var(--line);
    border-radius: 0;
    line-height: 1.2;
    outline-offset: -2px;
    text-align: start;
  }
  button.line {
    min-height: var(--tap-row, 1.75em);
  }
  .live {
    background: var(--bright-paper);
    box-shadow: inset 0.2em 0 var(--brass);
    padding-left: 0.55em;
    font-weight: 600;
  }
  .live:hover,
  [aria-current='true'] {
    background: var(--brass);
  }
  .spent bdi {
    color: var(--muted);
    text-decoration: line-through;
    text-decoration-thickness: 0.1em;
  }
  .hint {
    flex: none;
  }
  [aria-disabled='false'] .hint {
    color: var(--ink);
    font-weight: 700;
    text-decoration: underline;
  }
  .owed {
    margin-top: 0.4em;
  }
  /* On a crowded display, each column's traits run on like a sentence. */
  :global([data-crowded]) .halves {
    grid-template-columns: 100%;
    gap: 0.3em;
  }
  :global([data-crowded]) li,
  :global([data-crowded]) .line {
    display: inline;
    padding: 0;
    border: 0;
  }
  :global([data-crowded]) ul {
    line-height: 1.2;
  }
  :global([data-crowded]) li:not(:last-child)::after {
    content: '\a0· ';
    font-weight: 800;
  }
</style>
