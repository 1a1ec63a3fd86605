<script lang="ts">
  import Coin from '$ui/components/dice/Coin.svelte';
  import Arrow from '$ui/games/kit/Arrow.svelte';
  import Captioned from '$ui/games/kit/Captioned.svelte';
  import Pips from './Pips.svelte';

  const { picture }: { picture: string } = $props();

  const EXPERIENCE = [
    'Knows the tides',
    'Quick hands',
    'Old friends',
    'Never lost',
    'Good liar',
    'Strong oar',
  ];
  const TRIALS = ['Bad knee', 'In debt', 'Too proud'];
</script>

{#snippet column(heading: string, marks: number, traits: string[], spent = '', fresh = '')}
  <div class="column">
    <div class="row head">
      <b class="grow">{heading}</b>
      <Pips {marks} />
    </div>
    {#each traits as trait (trait)}
      <div class={['trait', { spent: trait === spent, fresh: trait === fresh }]}>{trait}</div>
    {/each}
  </div>
{/snippet}

{#if picture === 'sheet'}
  <div class="paper card">
    <div class="row name">
      <span class="serif">Wren</span><span class="muted">Storm courier</span>
    </div>
    <div class="columns-of-two">
      {@render column('Experience', 0, EXPERIENCE)}{@render column('Trials', 0, TRIALS)}
    </div>
  </div>
{:else if picture === 'stakes'}
  <div class="row stakes serif">
    <Captioned caption={['The parcel', 'arrives']}><Coin face="heads" size="5.4em" /></Captioned>
    <Captioned caption={['The parcel', 'sinks']}><Coin face="tails" size="5.4em" /></Captioned>
  </div>
{:else if picture === 'tails' || picture === 'heads'}
  {const tails = $derived(picture === 'tails')}
  <div class="row">
    <Coin face={picture} size="4.4em" /><Arrow />
    <span class="serif by">{tails ? 'Quick hands' : 'Bad knee'}</span>
    <Arrow /><Coin size="4.4em" />
  </div>
  <div class="paper card">
    <div class="columns-of-two">
      {@render column(
        'Experience',
        tails ? 0 : 1,
        EXPERIENCE.slice(0, 3),
        tails ? 'Quick hands' : '',
      )}
      {@render column('Trials', tails ? 1 : 0, TRIALS, tails ? '' : 'Bad knee')}
    </div>
  </div>
{:else if picture === 'growth'}
  <div class="row">
    <div class="paper card narrow">{@render column('Trials', 3, TRIALS)}</div>
    <Arrow />
    <div class="paper card narrow">
      {@render column('Trials', 0, [...TRIALS, 'A rival'], '', 'A rival')}
    </div>
  </div>
{:else}
  <div class="serif speech">“You and your quick hands, Wren!”</div>
  <div class="row serif">
    <span class="paper card slip spent">Quick hands</span><Arrow />
    <span class="paper card slip">Quick hands</span>
  </div>
{/if}

<style>
  .card {
    width: 21.5em;
    text-align: start;
  }
  .narrow {
    width: 9.6em;
  }
  .name {
    align-items: baseline;
  }
  .name .serif {
    font-size: 1.7em;
  }
  .columns-of-two {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1em;
  }
  .head {
    gap: 0.25em;
    padding-bottom: 0.25em;
    border-bottom: 0.1em solid;
  }
  .trait {
    padding: 0.19em 0.2em;
    border-bottom: 0.07em solid var(--line);
  }
  .spent {
    color: var(--muted);
    text-decoration: line-through;
    text-decoration-thickness: 0.1em;
  }
  .fresh {
    background: var(--brass);
    color: var(--on-colour);
    font-weight: 700;
  }
  .stakes {
    gap: 2.2em;
    font-size: 1.4em;
  }
  .by {
    font-size: 1.15em;
  }
  .speech {
    position: relative;
    width: 10.5em;
    margin-bottom: 0.9em;
    padding: 0.7em;
    border-radius: 0.9em;
    background: var(--teal);
    color: var(--on-colour);
    font-size: 1.6em;
  }
  .speech::after {
    content: '';
    position: absolute;
    top: 99%;
    left: 1.5em;
    width: 0.9em;
    height: 0.7em;
    background: inherit;
    clip-path: polygon(0 0, 100% 0, 0 100%);
  }
  .slip {
    width: auto;
    font-size: 1.1em;
  }
</style>
