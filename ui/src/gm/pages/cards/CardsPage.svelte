<script lang="ts">
  import type { GmView, Id } from '$ui/protocol';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import Choice from '$ui/components/controls/Choice.svelte';
  import DeckCard from '$ui/components/cards/DeckCard.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import ShowButton from '$ui/gm/widgets/ShowButton.svelte';
  import { GAMES } from '$ui/games';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { newId } from '$ui/lib/ids';

  const { view }: { view: GmView } = $props();
  const desk = useDesk();

  const SIDES = [
    [true, 'Shown'],
    [false, 'Hidden'],
  ] as const;
  const DECK_GAMES = GAMES.filter(({ usesDeck }) => usesDeck).map(({ name }) => name);
  let writing = $state<Id | null>(null);
</script>

<header>
  <h1>Cards</h1>
  <p class="muted">
    Each is a trait, from absent at d4 to its fullest at d10. Touch a die to mark it, then roll it.
  </p>
</header>
<AddLine
  label="New card"
  placeholder="A trait and its absence, such as SUSPICION/trust"
  add={(high) => desk.act({ type: 'add_card', id: newId(), high })}
/>
<ul>
  {#each view.cards as card (card.id)}
    {const id = $derived(card.id)}
    <li
      class="stack tight"
      aria-label={card.poles.high}
      data-fields
      data-secret={card.shown ? null : 'large'}
    >
      <DeckCard
        {card}
        mark={(die) =>
          desk.act({ type: 'mark_card', id, die: die === card.marked ? undefined : die })}
        write={writing === id
          ? (pole, typing) => desk.act({ type: 'edit_card', id, ...pole }, typing)
          : undefined}
      />
      <div class="row">
        {#if writing === id}
          <!-- Delete is placed away from Edit, so that a double click on Edit deletes nothing. -->
          <button class="quiet small" onclick={() => desk.act({ type: 'remove_card', id })}>
            Delete
          </button>
          <Field
            label="Label"
            placeholder="Whom or what it describes"
            value={card.label}
            commit={(label, typing) => desk.act({ type: 'edit_card', id, label }, typing)}
            goNext={() => (writing = null)}
          />
          <button class="small" onclick={() => (writing = null)}>Done</button>
        {:else}
          <Choice
            label="Who sees {card.poles.high}"
            options={SIDES}
            value={card.shown}
            choose={(shown) => desk.act({ type: 'edit_card', id, shown })}
          />
          <ShowButton {view} secret={!card.shown} what={{ type: 'card', id }} />
          <span class="grow"></span>
          <button class="quiet small" onclick={() => (writing = id)}>Edit</button>
          <button
            class="small"
            aria-disabled={!card.marked}
            title={card.marked ? null : 'Mark a die first'}
            onclick={() => desk.act({ type: 'roll_card', id })}
          >
            Roll
          </button>
        {/if}
      </div>
    </li>
  {:else}
    <li class="blank">
      No cards yet. A new one is hidden until you show it, and any can be used in {DECK_GAMES.join(
        ' or ',
      )}.
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(21rem, 1fr));
    gap: 1.2rem;
  }
  .blank {
    grid-column: 1 / -1;
  }
  .row {
    gap: 0.25rem;
  }
</style>
