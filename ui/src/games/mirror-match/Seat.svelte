<!-- What one player sees and does in private. -->
<script lang="ts">
  import type { Id } from '$ui/bindings/Id';
  import type { MirrorMatchView } from '$ui/bindings/MirrorMatchView';
  import MainButton from '$ui/components/MainButton.svelte';
  import TraitCard from '$ui/components/TraitCard.svelte';
  import { characterOf, institutionOf, type Step } from './game';
  import Judging from './Judging.svelte';
  import { ballot } from './prompts';
  import Secret from './Secret.svelte';

  interface Props {
    game: MirrorMatchView;
    you: Id;
    play: Step['play'];
  }
  const { game, you, play }: Props = $props();

  const active = $derived(characterOf(game, game.active));
  const own = $derived(characterOf(game, you));
  const held = $derived(game.characters.find(({ holder }) => holder?.id === you));
  const choices = $derived(game.vote?.ballots.find(({ voter }) => voter.id === you)?.choices ?? []);
  const next = $derived(game.next);
</script>

{#if active && game.cup?.judging}
  <Judging {game} {active} {you} {play} judging={game.cup.judging} />
{:else if active && game.vote && choices.length > 0}
  <h1>{ballot(active, game.vote.question)}</h1>
  <p class="muted">Think of their whole story. Say your answer aloud, and give no reasons.</p>
  <div class="one">
    {#if game.vote.question === 'same'}
      <Secret character={active} />
    {:else}
      <TraitCard label={institutionOf(active)} poles={active.institution} />
    {/if}
  </div>
  <div class="row one">
    {#each choices as { label, move } (label)}
      <button class="grow" onclick={() => play(move)}>{label}</button>
    {/each}
  </div>
{:else}
  <h1>Your cards</h1>
  {#if held}
    <p class="muted">
      You hold the SECRET of {held.player.name}’s mirror-self, and will judge every scene by it.
      Never let {held.player.name} learn it.
    </p>
  {/if}
  <div class="columns">
    {#if held}<Secret character={held} />{/if}
    {#if own}<TraitCard label={institutionOf(own)} poles={own.institution} />{/if}
  </div>
  {#if next}<MainButton label={next.label} blocked={next.blocked} go={() => play(next.move)} />{/if}
{/if}

<style>
  .one {
    width: min(100%, 26em);
  }
</style>
