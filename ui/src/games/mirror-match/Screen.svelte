<script lang="ts">
  import type { Id } from '$ui/protocol';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import PutAway from '$ui/games/kit/PutAway.svelte';
  import SecretsRow from './SecretsRow.svelte';
  import Deal from './Deal.svelte';
  import Destroy from './Destroy.svelte';
  import Details from './Details.svelte';
  import Dream from './Dream.svelte';
  import Grid from './Grid.svelte';
  import Guide from './Guide.svelte';
  import NextButton from './NextButton.svelte';
  import Phases from './Phases.svelte';
  import Scene from './Scene.svelte';
  import Settings from './Settings.svelte';
  import Story from './Story.svelte';
  import Vote from './Vote.svelte';
  import type { ScreenProps } from '$ui/games/kit/game';
  import { useGameHost } from '$ui/games/kit/host';
  import { characterOf, type StepProps } from './game';
  import { OUTLINE } from './prompts';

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
  let destroying = $state(false);
  const destroy = (): boolean => (destroying = true);
</script>

{#if story}
  <Story {...step} character={story} close={() => (opened = null)} />
{:else if game.phase === 'setting_up'}
  <header>
    <p class="eyebrow">Setting up MirrorMatch</p>
    <h1 class="clamp">{summary.title}</h1>
    <p class="muted">You need not have read the rules: each step says what to ask and do.</p>
  </header>
  <ol class="columns outline">
    {#each OUTLINE as [name, what], place (name)}
      <li class="panel">
        <h2>{place + 1}. {name}</h2>
        <p class="hint">{what}</p>
      </li>
    {/each}
  </ol>
  <section class="panel" aria-label="Settings">
    <Settings {...step} hasPin={view.has_pin} />
  </section>
  <ActionBar><NextButton {...step} /></ActionBar>
{:else}
  {#key turn}<Phases phase={game.phase} />{/key}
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
    <header aria-live="polite"><h1>{summary.headline}</h1></header>
    <Guide
      prompt={{ say: 'Remind the table: nobody is ever told their own, not even tomorrow.' }}
    />
    <SecretsRow {game} />
    <ActionBar>
      {#if game.next}
        <MainButton label={game.next.label} go={destroy} />
      {:else}
        <PutAway id={summary.id} />
      {/if}
    </ActionBar>
  {/if}
  <Grid {...step} open={(id) => (opened = id)} />
  {#if game.phase !== 'over'}
    <Details {...step} />
    <details>
      <summary class="hint">Settings, latecomers and stopping early</summary>
      <div class="panel"><Settings {...step} hasPin={view.has_pin} abandon={destroy} /></div>
    </details>
  {/if}
{/if}

{#if destroying}<Destroy {...step} close={() => (destroying = false)} />{/if}

<style>
  .outline {
    grid-template-columns: repeat(3, 1fr);
  }
  h2 {
    font-size: 1.05rem;
  }
  details > div {
    margin-top: 0.6rem;
  }
</style>
