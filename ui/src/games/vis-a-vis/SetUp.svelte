<script lang="ts">
  import type { VisAVisMove, VisAVisView } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import NumberField from '$ui/components/controls/NumberField.svelte';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import Extras from './Extras.svelte';
  import HouseRulesField from './HouseRulesField.svelte';
  import ModulesForm from './ModulesForm.svelte';
  import Odds from './Odds.svelte';
  import RivalSheet from './RivalSheet.svelte';
  import type { Snippet } from 'svelte';
  import type { Play } from '$ui/games/kit/game';
  import { describe } from './words';

  interface Props {
    game: VisAVisView;
    title: string;
    play: Play<VisAVisMove>;
    /** Extra controls for the end of the Modules panel. */
    children: Snippet;
  }
  const { game, title, play, children }: Props = $props();

  const LENGTHS = [
    [4, 'Short: 4'],
    [6, '6'],
    [8, 'Usual: 8'],
    [12, 'Long: 12'],
  ] as const;

  const [lone, many] = $derived(game.sides);
  const rivals = $derived([...lone.rivals, ...many.rivals]);
  const clocks = $derived([
    ...lone.clocks.map((clock, seat) => ({
      clock,
      whose: { against: many.rivals[seat]?.player.id },
    })),
    ...many.clocks.map((clock) => ({ clock, whose: { player: many.rivals[0]?.player.id } })),
  ]);
  const sizes = $derived(clocks.map(({ clock }) => clock.segments));
  const firsts = $derived([
    [null, 'Draw lots'] as const,
    ...rivals.map(({ player }) => [player.id, player.label] as const),
  ]);
  const next = $derived(game.next);
  let trying = $state(false);
</script>

<header>
  <p class="eyebrow">Setting up Vis-a-Vis{game.preset_title && ` · ${game.preset_title}`}</p>
  <h1 class="clamp">{title}</h1>
  <p class="muted">
    Ask what each wants, and which tools, people and skills they can call on. Typing it is optional.
  </p>
</header>

<div class="columns" data-fields>
  {#each rivals as rival (rival.player.id)}<RivalSheet
      {rival}
      special={game.modules.special}
      {play}
    />{/each}
</div>

<div class="row wrap settings">
  {#if rivals.length === 2}
    <div class="stack tight">
      <h2 class="eyebrow">Clock size</h2>
      <Choice
        label="Clock size"
        options={LENGTHS}
        value={sizes[0] === sizes[1] ? sizes[0] : undefined}
        choose={(segments) => segments && play({ type: 'size_clock', segments })}
      />
    </div>
  {/if}
  <div class="stack tight">
    <h2 class="eyebrow">First to attack</h2>
    <Choice
      label="First to attack"
      options={firsts}
      value={game.first}
      choose={(player) => play({ type: 'choose_first', player: player ?? undefined })}
    />
  </div>
</div>

<details class="panel">
  <summary>
    Modules <span class="hint">{describe(game)} · clocks of {sizes.join(', ')}</span>
  </summary>
  <div class="stack">
    <ModulesForm rules={game} edit={play} />
    <div class="row wrap settings">
      <h3 class="eyebrow">Segments</h3>
      {#each clocks as { clock, whose } (clock.id)}
        <span class="row">
          <span class="one-line">{clock.name}</span>
          <NumberField
            label="Segments: {clock.name}"
            value={clock.segments}
            commit={(segments) => play({ type: 'size_clock', segments, ...whose })}
          />
        </span>
      {/each}
    </div>
    <Extras extras={game.extras} {play} editable />
    <HouseRulesField text={game.house_rules} {play} />
    {@render children()}
    <details bind:open={trying}>
      <summary class="hint">How fair is this game?</summary>
      {#if trying && game.design}<div><Odds design={game.design} /></div>{/if}
    </details>
  </div>
</details>

{#if next}
  <ActionBar>
    <MainButton label={next.label} blocked={next.blocked} go={() => play(next.move)} />
  </ActionBar>
{/if}

<style>
  .settings {
    gap: 0.5rem 1.5rem;
  }
  .panel {
    padding-block: 0.6rem;
  }
  details > div {
    margin: 0.9rem 0 0.4rem;
  }
</style>
