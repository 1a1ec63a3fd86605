<!-- The step in which the mover chooses resources and rolls. -->
<script lang="ts">
  import type { RoundView, VisAVisMove, VisAVisView } from '$ui/protocol';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import RealDice from '$ui/components/dice/RealDice.svelte';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import AttackLine from './AttackLine.svelte';
  import Clash from './Clash.svelte';
  import Resource from './Resource.svelte';
  import Target from './Target.svelte';
  import Theft from './Theft.svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Play } from '$ui/games/kit/game';
  import { newId } from '$ui/lib/ids';
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { keys } from './keys';

  interface Props {
    game: VisAVisView;
    round: RoundView;
    play: Play<VisAVisMove>;
  }
  const { game, round, play }: Props = $props();

  /** There the attack's dice would push the resources off the screen, so they go underneath. */
  const onPhone = new MediaQuery('max-width: 30rem');
  let faces = $state('');
  const { die, counter } = $derived(game.modules);
  const rivals = $derived(game.sides.flatMap((side) => side.rivals));
  const mover = $derived(rivals.find(({ player }) => player.id === round.mover));
  // The button that calls the game off appears here only when nobody can roll.
  const offers = $derived(game.offers.filter(({ move }) => move.type !== 'call_off' || round.dry));
  const next = $derived(game.next);
  const dice = $derived(Array.from({ length: round.pool }, () => die));
  const real = $derived(next?.move.type === 'roll' && faces.trim() !== '');

  let queue: Promise<unknown> = Promise.resolve();

  // Presses are queued, so that each sees the last one's result and takes a different resource.
  bindKey(keys.nextResource, () => {
    queue = queue.then(() => {
      const ready = mover?.resources.find(({ toggle, activated }) => toggle && !activated);
      return ready?.toggle && play(ready.toggle);
    });
  });

  function fill(): void {
    queue = queue.then(() => round.fill && play(round.fill.move));
  }
  bindKey(keys.fillPool, fill);

  async function go(): Promise<void> {
    await queue;
    if (next) await play(real ? { type: 'roll', faces: { field: faces } } : next.move);
  }
</script>

{#if round.dry}
  <p class="blank">
    Both sides have run dry. Refresh every resource, add new ones, or end the game.
  </p>
{/if}
{#snippet attack()}
  {#if round.step === 'defend'}
    <div class="stack tight">
      <Clash clash={round.clash} size={die} {counter} pool={round.pool} />
    </div>
  {/if}
{/snippet}

<Target {game} {round} {play} />
{#if !onPhone.current}
  {@render attack()}
{:else if round.step === 'defend'}
  <AttackLine {round} />
{/if}

{#if mover}
  <section class="stack tight" aria-label="{mover.player.label}’s resources">
    <p class="hint">
      {game.pool_limit ? `Choose up to ${game.pool_limit}, and say` : 'Say'} how each one helps.
      <span class="with-keys">
        {keyHint(keys.nextResource)} activates the next one.
      </span>
      {#if round.step === 'defend' && round.pool > 1}Each chance is for all {round.pool} dice on that
        intention.{/if}
    </p>
    <div class="row wrap">
      {#each mover.resources as resource (resource.id)}
        {const toggle = $derived(resource.toggle)}
        <button
          class="chip"
          aria-pressed={resource.activated}
          disabled={!toggle}
          title={resource.spent ? 'Spent' : toggle ? resource.effect : 'The pool is full'}
          onclick={() => toggle && play(toggle)}
        >
          <Resource {resource} {die} colour={mover.player.colour} />
        </button>
      {/each}
      <div class="new">
        <AddLine
          label="New resource"
          scope={round.mover}
          placeholder="A new resource"
          add={(name) => play({ type: 'add_resource', player: round.mover, id: newId(), name })}
        />
      </div>
    </div>
    {#if round.pool_labels.length > 1}
      <p class="hint">Real dice go in this order: {round.pool_labels.join(', ')}.</p>
    {/if}
  </section>
{/if}
{#if onPhone.current}{@render attack()}{/if}

<ActionBar>
  {#if next?.move.type === 'roll'}<RealDice
      bind:faces
      {dice}
      placeholder="such as 2 6 3"
      submit={go}
    />{/if}
  {#if next?.move.type === 'roll'}
    <!-- It stays when the pool is full, so that Pass does not slide into its place. -->
    <button aria-disabled={!round.fill} onclick={fill}>
      {round.fill?.label ?? 'No more to use'}<kbd aria-hidden="true">{keyHint(keys.fillPool)}</kbd>
    </button>
  {/if}
  {#each offers as offer, place (place)}<button onclick={() => play(offer.move)}>
      {offer.label}
    </button>{/each}
  <Theft {rivals} {play} />
  {#if next}<MainButton
      label={real ? 'Use these dice' : next.label}
      blocked={next.blocked}
      {go}
    />{/if}
</ActionBar>

<style>
  section {
    gap: 0.6rem;
  }
  .chip {
    padding: 0;
    border: 0;
  }
  .new {
    flex: 0 1 13.5rem;
  }
</style>
