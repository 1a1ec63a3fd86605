<script lang="ts">
  import type { Id } from '$ui/protocol';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import Closing from './Closing.svelte';
  import Deal from './Deal.svelte';
  import Destroy from './Destroy.svelte';
  import Details from './Details.svelte';
  import Dream from './Dream.svelte';
  import Grid from './Grid.svelte';
  import Handovers from './Handovers.svelte';
  import NextButton from './NextButton.svelte';
  import Phases from './Phases.svelte';
  import Scene from './Scene.svelte';
  import Settings from './Settings.svelte';
  import SetUp from './SetUp.svelte';
  import Story from './Story.svelte';
  import Vote from './Vote.svelte';
  import type { ScreenProps } from '$ui/games/kit/game';
  import { useGameHost } from '$ui/games/kit/host';
  import { characterOf, type StepProps } from './game';

  const { summary, game, play, view }: ScreenProps<'mirror_match'> = $props();
  const { act, hasPhone } = useGameHost();

  const step: StepProps = $derived({
    game,
    play,
    pass: (to) => act({ type: 'pass_laptop', game: summary.id, to }),
    hasPhone,
  });
  const character = $derived(characterOf(game, game.active));
  const turn = $derived(`${game.phase} ${game.active}`);
  let opened = $state<Id | null>(null);
  const story = $derived(characterOf(game, opened));
  const open = (player: Id): void => void (opened = player);
  let changing = $state(false);
  let destroying = $state(false);
  const destroy = (): boolean => (destroying = true);
</script>

{#if story}
  <Story {...step} character={story} close={() => (opened = null)} />
{:else if game.phase === 'setting_up'}
  <SetUp {...step} title={summary.title} bind:changing {open} abandon={destroy} />
{:else}
  {#key turn}<Phases phase={game.phase} />{/key}
  <Handovers {game} />
  {#if character}
    <!-- A new turn starts with everything face down. -->
    {#key turn}
      {#if game.act}
        <Scene {...step} {character} act={game.act} />
      {:else if game.vote}
        <Vote {...step} {character} vote={game.vote} />
      {:else}
        <header aria-live="polite"><h1 class="clamp">{summary.headline}</h1></header>
        <Dream {...step} {character} />
        <ActionBar><NextButton {...step} /></ActionBar>
      {/if}
    {/key}
  {:else if game.phase === 'deal'}
    <Deal {...step} />
  {:else}
    <Closing {...step} {summary} {destroy} />
  {/if}
  {#if game.phase !== 'over'}<Details {...step} />{/if}
  <Grid {...step} {open} />
  {#if game.phase !== 'over'}
    <details>
      <summary class="hint">Settings, latecomers and stopping early</summary>
      <div class="panel"><Settings {...step} hasPin={view.has_pin} abandon={destroy} /></div>
    </details>
  {/if}
{/if}

{#if destroying}<Destroy {...step} id={summary.id} close={() => (destroying = false)} />{/if}

<style>
  details > div {
    margin-top: 0.6rem;
  }
</style>
