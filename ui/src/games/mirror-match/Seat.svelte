<!-- What one player sees and does in private. -->
<script lang="ts">
  import type { Id } from '$ui/protocol';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import TraitCard from '$ui/components/cards/TraitCard.svelte';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import Ballot from './Ballot.svelte';
  import CharacterName from './CharacterName.svelte';
  import Judges from './Judges.svelte';
  import Judging from './Judging.svelte';
  import Pool from './Pool.svelte';
  import Roll from './Roll.svelte';
  import Secret from './Secret.svelte';
  import type { SeatProps } from '$ui/games/kit/game';
  import { characterOf, institutionOf, sceneOf } from './game';
  import { cueFor } from './prompts';

  const { game, summary, you, play }: SeatProps<'mirror_match'> = $props();

  const active = $derived(characterOf(game, game.active));
  const own = $derived(characterOf(game, you));
  const held = $derived(game.characters.find(({ holder, secret }) => secret && holder?.id === you));
  const rolls = $derived(active && game.act ? sceneOf(active, game.act).rolls : []);
  const roll = $derived(rolls.at(-1));
  const next = $derived(game.next);
  const cue = $derived(cueFor(game, you));
  /** Each new roll or vote starts with no dice picked and everything face down. */
  const turn = $derived(`${game.phase} ${game.active} ${rolls.length}`);

  /** Whose SECRET this player last turned over. */
  let peekedAt = $state<Id>();
  const unread = $derived(next?.move.type === 'read_card' && peekedAt !== held?.player.id);
</script>

{#if active && game.cup?.judging}
  {#key turn}<Judging {game} {active} {you} {play} judging={game.cup.judging} />{/key}
{:else if active && game.vote}
  {#key turn}<Ballot character={active} vote={game.vote} {you} {play} />{/key}
{:else}
  <h1>{summary.headline}</h1>
  {#if cue}<p>{cue}</p>{/if}
  {#key turn}
    {#if roll}<div class="panel"><Roll {roll} tall /></div>{/if}
    {#if game.cup?.called && !game.settings.real_cup}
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
      {#if held}<Secret character={held} onpeek={() => (peekedAt = held.player.id)} />{/if}
      {#if own}<TraitCard label={institutionOf(own)} poles={own.institution} />{/if}
    </div>
  {/key}
  <!-- Outside the key, so that another player's dream does not take the cursor from it. -->
  {#if own && (game.phase === 'dreams' || game.phase === 'deal')}
    <div class="stack tight">
      <p class="eyebrow">Your character’s name</p>
      <CharacterName character={own} {play} />
    </div>
  {/if}
  {#if next}
    <ActionBar>
      <MainButton
        label={next.label}
        blocked={unread ? 'Hold the SECRET to turn it over first.' : next.blocked}
        go={() => unread || play(next.move)}
      />
    </ActionBar>
  {/if}
{/if}
