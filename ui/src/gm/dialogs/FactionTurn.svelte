<!-- A group's turn as it was rolled, for the GM to adjust and take. -->
<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import FactionMove from './FactionMove.svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { inPlay } from '$ui/gm/state/clockLists';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey, useKeyboard } from '$ui/lib/keys/keyboard';
  import { KEYS } from '$ui/lib/keys/registry';

  const { view, group, earlier }: { view: GmView; group: string; earlier: boolean } = $props();
  const { secrets, turns } = useCampaign();
  const keyboard = useKeyboard();

  const moves = $derived(turns.rolled.get(group) ?? []);
  const clocks = $derived(new Map(inPlay(view).map((clock) => [clock.id, clock])));
  const outcome = new LiveQuery(() => ({
    type: 'faction_turn',
    group,
    moves: moves.map(({ id, by }) => ({ id, by })),
  }));
  const results = $derived(new Map(outcome.answer?.moves.map((move) => [move.id, move])));
  const filling = $derived(
    moves.flatMap(({ id }) => (results.get(id)?.fills && clocks.get(id)?.name) || []),
  );
  const { reveals = [], seen = [] } = $derived<{ reveals?: string[]; seen?: string[] }>(
    outcome.answer ?? {},
  );

  /** It waits until the screen has said what the table will see. */
  async function take(): Promise<void> {
    if (outcome.answer && !secrets.covered) await turns.take(group);
  }
  bindKey(
    { ...KEYS.mainAction, overDialogs: true },
    take,
    ({ event }) =>
      !keyboard.isOnTabbedButton(event) &&
      event.target instanceof Element &&
      !event.target.closest('dialog:not([aria-label="A faction turn"])'),
  );
</script>

{#snippet names(heading: string, all: string[], style?: string)}
  {#if all.length > 0}<p class={style}><b>{heading}:</b> <bdi>{all.join('; ')}</bdi>.</p>{/if}
{/snippet}

<Dialog
  title="A faction turn"
  width={moves.length > 8 ? '76rem' : '38rem'}
  close={() => (turns.open = null)}
>
  <div class="stack tight turn" data-secret="large">
    <p class="eyebrow"><bdi>{group}</bdi>{earlier ? ' · As rolled earlier' : ''}</p>
    <ul>
      {#each moves as move (move.id)}
        {const clock = $derived(clocks.get(move.id))}
        {#if clock}
          <FactionMove
            {clock}
            {move}
            result={results.get(move.id)}
            adjust={(step) => turns.adjust(group, move.id, step)}
          />
        {/if}
      {/each}
    </ul>
    <div class="row foot">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
      <div class="grow outcome" role="status" tabindex="0">
        {#if outcome.answer}
          {@render names('Reveals to the table', reveals, 'warning')}
          {#if reveals.length + seen.length === 0}<p>The table will see nothing of this.</p>{/if}
          {@render names('The table sees these move', seen)}
          {@render names('Fills', filling)}
        {:else if outcome.refusal}
          <p class="warning">{outcome.refusal.message}</p>
        {/if}
      </div>
      <button onclick={() => turns.rollAgain(group)}>Roll again</button>
      <!-- svelte-ignore a11y_autofocus -->
      <button class="main" autofocus onclick={take}>
        Take the turn<kbd aria-hidden="true">{keyHint(KEYS.mainAction)}</kbd>
      </button>
    </div>
  </div>
</Dialog>

<style>
  .turn {
    max-height: calc(100vh - 8.5rem);
    margin-top: -0.6rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 28rem), 1fr));
    column-gap: 1.5rem;
    padding-right: 0.6rem;
    overflow-y: auto;
  }
  .foot {
    flex: none;
    align-items: flex-end;
    padding-top: 0.5rem;
  }
  /* Its height is fixed, so that − and + stay under the pointer as it changes. */
  .outcome {
    height: 5.7em;
    overflow-y: auto;
    font-size: 0.875rem;
  }
</style>
