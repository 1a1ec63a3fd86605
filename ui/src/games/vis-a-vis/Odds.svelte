<!-- How a preset fares against itself. Rust plays the games on a thread of their own. -->
<script lang="ts">
  import type { DuelOdds, PresetDesign } from '$ui/protocol';
  import { untrack } from 'svelte';
  import { asRefusal } from '$ui/lib/backend';
  import { useBackend } from '$ui/lib/contexts/backend';

  const { design }: { design: PresetDesign } = $props();
  const backend = useBackend();

  const WORDS = ['title', 'house_rules', 'name', 'goal', 'effect'];
  /** The design without its words, since typing cannot change the odds. */
  const numbers = $derived(
    JSON.stringify(design, (key, value: unknown) => (WORDS.includes(key) ? '' : value)),
  );
  let answer = $state.raw<{ numbers: string; odds?: DuelOdds; trouble?: string } | null>(null);
  let asking = $state(false);
  const current = $derived(answer?.numbers === numbers);

  // One question at a time: edits made meanwhile are covered by the next.
  $effect(() => {
    if (!current && !asking) untrack(() => void ask(numbers));
  });

  async function ask(numbers: string): Promise<void> {
    asking = true;
    const reply = await backend.lookUp({ type: 'duel_odds', design }).catch(asRefusal);
    if ('code' in reply) answer = { numbers, trouble: reply.message };
    else if (reply.type === 'duel_odds') answer = { numbers, odds: reply };
    asking = false;
  }

  const share = (part: number): string => `${Math.round(part * 100)}%`;
  const [lone, many] = $derived(
    design.lone_clocks.length > 1 ? ['Lone player', 'Opponents'] : ['Player 1', 'Player 2'],
  );
</script>

<section class="stack tight" aria-label="Odds" aria-busy={!current}>
  <h2 class="eyebrow">
    {current && answer?.odds
      ? `Played against itself ${answer.odds.games.toLocaleString('en')} times`
      : 'Playing it against itself…'}
  </h2>
  {#if answer?.odds}
    {const odds = $derived(answer.odds)}
    <div class="bar" aria-hidden="true">
      <span style:flex-grow={odds.lone} style:background="var(--brass)"></span>
      <span style:flex-grow={odds.draw} style:background="var(--edge)"></span>
      <span style:flex-grow={odds.opponents} style:background="var(--teal)"></span>
    </div>
    <dl class={{ muted: !current }}>
      {#each [[lone, share(odds.lone)], ['Draw', share(odds.draw)], [many, share(odds.opponents)], ['First attacker wins', share(odds.first)], ['Rounds, typically', odds.rounds]] as [name, figure] (name)}
        <div>
          <dt class="hint">{name}</dt>
          <dd class="serif">{figure}</dd>
        </div>
      {/each}
    </dl>
    <div class="stack tight" aria-live="polite">
      {#each odds.warnings as warning (warning)}<p class="warning">{warning}</p>{/each}
    </div>
    <p class="hint">{odds.strategy}</p>
  {:else if answer}
    <p class="warning">{answer.trouble}</p>
  {/if}
</section>

<style>
  /* Room for the answer, so that what is below does not jump when it comes. */
  section {
    min-height: 8rem;
  }
  .bar {
    display: flex;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 0.25rem;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 0.3rem 0.75rem;
    margin: 0;
  }
  dl div {
    grid-column: span 2;
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
  }
  dl div:nth-child(n + 4) {
    grid-column: span 3;
  }
  dd {
    margin: 0;
    font-size: 1.6rem;
  }
</style>
