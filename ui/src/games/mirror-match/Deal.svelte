<script lang="ts">
  import type { Id } from '$ui/protocol';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import Select from '$ui/components/controls/Select.svelte';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import Guide from './Guide.svelte';
  import CupMode from './CupMode.svelte';
  import NextButton from './NextButton.svelte';
  import Secret from './Secret.svelte';
  import { castOf, type StepProps } from './game';

  const step: StepProps = $props();
  const { game, play } = $derived(step);

  const cast = $derived(castOf(game).filter(({ dreamt }) => dreamt));
  const again = $derived(game.offers.find(({ move }) => move.type === 'deal'));
  /** Holders by subject, while the GM is dealing by hand. */
  let byHand = $state<Record<Id, Id> | null>(null);

  function startDealingByHand(): void {
    const holders = cast.map(({ player, holder }) => [player.id, holder?.id ?? ''] as const);
    byHand = Object.fromEntries(holders);
  }

  async function deal(): Promise<void> {
    const holdings = Object.entries(byHand ?? {})
      .filter(([, holder]) => holder)
      .map(([subject, holder]) => ({ subject, holder }));
    if (await play({ type: 'deal', holdings })) byHand = null;
  }

  const say = $derived(
    !again
      ? 'Each player will hold one SECRET, about somebody else, and judge every scene by it.'
      : game.settings.real_cup
        ? 'Copy each SECRET onto a card, and hand it face down to its holder, who keeps it until its vote. Everyone keeps their own INSTITUTION face up.'
        : 'Each player reads the card they hold, on the laptop or their phone, and tells nobody.',
  );
</script>

<header class="row wrap">
  <h1 class="grow">Deal the SECRETs</h1>
  <CupMode {...step} real="Real cards" />
</header>
<Guide prompt={{ say }} />
<ul class="columns">
  {#each cast as character (character.player.id)}
    {const { player, holder } = $derived(character)}
    <li class="stack tight">
      <Secret {character} hasKeys={false} />
      {#if byHand}
        {const others = $derived(cast.filter((other) => other !== character))}
        <Select
          label="Who holds {player.label}’s SECRET"
          options={[
            ['', 'Choose a holder'],
            ...others.map(({ player }) => [player.id, player.label] as const),
          ]}
          value={byHand[player.id]}
          choose={(holder) => (byHand = { ...byHand, [player.id]: holder })}
        />
      {:else if holder}
        {const unread = $derived(game.awaited.includes(holder.id) && !game.settings.real_cup)}
        <p class={['chip', { done: !unread }]}>
          {holder.label}
          {unread ? 'has yet to read it' : 'holds it'}
        </p>
      {:else}
        <p class="chip">Not dealt</p>
      {/if}
    </li>
  {/each}
</ul>
<ActionBar>
  {#if byHand}
    <button onclick={() => (byHand = null)}>Cancel</button>
    <MainButton label="Deal these" go={deal} />
  {:else}
    <button onclick={startDealingByHand}>Deal by hand</button>
    {#if again}<button onclick={() => play(again.move)}>{again.label}</button>{/if}
    <NextButton {...step} />
  {/if}
</ActionBar>

<style>
  ul {
    --column: 11rem;
  }
  li > :global(.secret) {
    min-height: 8rem;
  }
  .chip {
    justify-content: center;
  }
</style>
