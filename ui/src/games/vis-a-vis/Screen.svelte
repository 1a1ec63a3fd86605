<script lang="ts">
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import PutAway from '$ui/games/kit/PutAway.svelte';
  import Arranging from './Arranging.svelte';
  import Extras from './Extras.svelte';
  import HouseRules from './HouseRules.svelte';
  import HouseRulesField from './HouseRulesField.svelte';
  import LastRound from './LastRound.svelte';
  import Race from './Race.svelte';
  import RivalSheet from './RivalSheet.svelte';
  import Rolling from './Rolling.svelte';
  import SetUp from './SetUp.svelte';
  import type { ScreenProps } from '$ui/games/kit/game';
  import { useGameHost } from '$ui/games/kit/host';
  import { newId } from '$ui/lib/ids';
  import { roundOf } from './roles';

  const { summary, game, play }: ScreenProps<'vis_a_vis'> = $props();
  const { act, setUp, settled } = useGameHost();

  const round = $derived(game.round);
  const callOff = $derived(game.offers.find((offer) => offer.move.type === 'call_off'));
  let amending = $state(false);

  const rematch = (): Promise<void> =>
    setUp('vis_a_vis', (id) => ({ type: 'rematch', id, game: summary.id }));

  async function savePreset(title: string): Promise<boolean> {
    await settled();
    return (
      !!game.design && act({ type: 'add_preset', id: newId(), design: { ...game.design, title } })
    );
  }
</script>

{#if summary.status === 'setting_up'}
  <SetUp {game} {play} title={summary.title}>
    <AddLine
      label="Name for a preset"
      placeholder="Keep all of this set-up as a preset named…"
      button="Save preset"
      add={savePreset}
    />
  </SetUp>
{:else}
  <Race {game} />
  {#if round}
    <header aria-live="polite">
      <p class="eyebrow">{roundOf(round.clash)}{round.last_attack ? ' · the last attack' : ''}</p>
      <h1 class="clamp">{round.prompt}</h1>
    </header>
    {#key `${round.clash.number} ${round.step}`}
      {#if round.step === 'attack' || round.step === 'defend'}
        <Rolling {game} {round} {play} />
      {:else}
        <Arranging {game} {round} {play} />
      {/if}
    {/key}
  {:else if game.ending}
    <header aria-live="polite">
      <p class="eyebrow">The end</p>
      <h1>{summary.headline}</h1>
    </header>
    <Field
      rows={2}
      label="Epilogue"
      placeholder="An epilogue, if you like: what becomes of them?"
      value={game.ending.epilogue}
      commit={(text, typing) => play({ type: 'set_epilogue', text }, typing)}
    />
    <ActionBar>
      <button onclick={rematch}>Rematch</button>
      <PutAway id={summary.id} />
    </ActionBar>
  {/if}
  {#if game.last && (!round || round.step === 'attack')}
    <LastRound clash={game.last} die={game.modules.die} />
  {/if}
  {#if game.extras.length > 0 && !amending}<Extras extras={game.extras} {play} />{/if}
  <HouseRules text={game.house_rules} />
  {#if round}
    <details bind:open={amending}>
      <summary class="hint">Goals, resources and extra clocks</summary>
      {#if amending}
        <div class="stack">
          <div class="columns">
            {#each game.sides.flatMap((side) => side.rivals) as rival (rival.player.id)}
              <RivalSheet {rival} special={game.modules.special} {play} />
            {/each}
          </div>
          <Extras extras={game.extras} {play} editable />
          <HouseRulesField text={game.house_rules} {play} />
          {#if callOff}<div>
              <button onclick={() => play(callOff.move)}>{callOff.label}</button>
            </div>{/if}
        </div>
      {/if}
    </details>
  {/if}
{/if}

<style>
  details > div {
    margin-top: 0.75rem;
  }
</style>
