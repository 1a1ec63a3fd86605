<!-- A game that has not begun. -->
<script lang="ts">
  import type { Id } from '$ui/protocol';
  import PlayerName from '$ui/components/players/PlayerName.svelte';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import PlayerPicker from '$ui/games/kit/PlayerPicker.svelte';
  import Explained from './Explained.svelte';
  import NextButton from './NextButton.svelte';
  import Settings from './Settings.svelte';
  import { useGameHost } from '$ui/games/kit/host';
  import { realTable } from './advice';
  import { castOf, type StepProps } from './game';
  import { OUTLINE } from './prompts';

  interface Props extends StepProps {
    title: string;
    /** Whether the changes are unfolded. The parent keeps it while a story is open. */
    changing: boolean;
    open: (player: Id) => void;
    abandon: () => void;
  }
  let { title, changing = $bindable(), open, abandon, ...step }: Props = $props();
  const { game, play } = $derived(step);
  const host = useGameHost();

  const cast = $derived(castOf(game).map(({ player }) => player));
  const picked = $derived(cast.map(({ id }) => id));

  function pick(now: Id[]): void {
    const joiner = now.find((id) => !picked.includes(id));
    const leaver = picked.find((id) => !now.includes(id));
    if (joiner) void play({ type: 'join', player: joiner });
    else if (leaver) void play({ type: 'mark', player: leaver, presence: 'left' });
  }
</script>

<header>
  <p class="eyebrow">Setting up MirrorMatch</p>
  <h1 class="clamp">{title}</h1>
  <p class="muted">You need not have read the rules: each step says what to ask and do.</p>
</header>
<ol class="columns">
  {#each OUTLINE as [name, what], place (name)}
    <li class="panel">
      <h2>{place + 1}. {name}</h2>
      <p class="hint">{what}</p>
    </li>
  {/each}
</ol>
<section class="panel stack" aria-label="Settings">
  <Settings {...step} hasPin={host.view.has_pin} />
  {#if game.settings.real_cup}<Explained advice={realTable(game)} />{/if}
</section>
<details bind:open={changing}>
  <summary class="hint">Change the players, prepare ahead or abandon</summary>
  <div class="panel stack">
    <div class="stack tight">
      <h2 class="eyebrow">Who plays · three to five</h2>
      <PlayerPicker players={host.view.players} {picked} {pick} />
    </div>
    <div class="stack tight">
      <h2 class="eyebrow">Write cards and scene prep now</h2>
      <div class="row wrap">
        {#each cast as player (player.id)}
          <button aria-label="{player.label}’s story" onclick={() => open(player.id)}>
            <PlayerName {player} />
          </button>
        {/each}
      </div>
    </div>
    <button class="danger" onclick={abandon}>Abandon the game</button>
  </div>
</details>
<ActionBar><NextButton {...step} /></ActionBar>

<style>
  ol {
    grid-template-columns: repeat(3, 1fr);
  }
  li h2 {
    font-size: 1.05rem;
  }
  details > div {
    margin-top: 0.6rem;
  }
  .danger {
    align-self: end;
  }
</style>
