<!-- What one player sees and does in private. -->
<script lang="ts">
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import TraitCard from '$ui/components/cards/TraitCard.svelte';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import Ballot from './Ballot.svelte';
  import Judges from './Judges.svelte';
  import Judging from './Judging.svelte';
  import Pool from './Pool.svelte';
  import Roll from './Roll.svelte';
  import Secret from './Secret.svelte';
  import type { SeatProps } from '$ui/games/kit/game';
  import { characterOf, institutionOf, sceneOf } from './game';

  const { game, summary, you, play }: SeatProps<'mirror_match'> = $props();

  const active = $derived(characterOf(game, game.active));
  const own = $derived(characterOf(game, you));
  const held = $derived(game.characters.find(({ holder, secret }) => secret && holder?.id === you));
  const rolls = $derived(active && game.act ? sceneOf(active, game.act).rolls : []);
  const roll = $derived(rolls.at(-1));
  const next = $derived(game.next);
</script>

<!-- Each new roll or vote starts with no dice picked and everything face down. -->
{#key `${game.phase} ${game.active} ${rolls.length}`}
  {#if active && game.cup?.judging}
    <Judging {game} {active} {you} {play} judging={game.cup.judging} />
  {:else if active && game.vote}
    <Ballot character={active} vote={game.vote} {you} {play} />
  {:else}
    <h1>{summary.headline}</h1>
    {#if roll}<div class="panel"><Roll {roll} tall /></div>{/if}
    {#if game.cup && !game.settings.real_cup}
      <Judges cup={game.cup} />
    {:else if active && game.act === 'interlude' && (!roll || roll.outcome === 'tie')}
      <div class="panel"><Pool character={active} /></div>
    {/if}
    {#if held}
      <p class="muted">
        You hold the SECRET of {held.player.label}’s mirror-self, and judge every scene by it. Never
        let {held.player.label} learn it.
      </p>
    {/if}
    <div class="columns">
      {#if held}<Secret character={held} />{/if}
      {#if own}<TraitCard label={institutionOf(own)} poles={own.institution} />{/if}
    </div>
    {#if next}
      <ActionBar>
        <MainButton label={next.label} blocked={next.blocked} go={() => play(next.move)} />
      </ActionBar>
    {/if}
  {/if}
{/key}
