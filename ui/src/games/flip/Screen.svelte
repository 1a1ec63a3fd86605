<script lang="ts">
  import Heading from '$ui/components/controls/Heading.svelte';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import PutAway from '$ui/games/kit/PutAway.svelte';
  import Chain from './Chain.svelte';
  import Characters from './Characters.svelte';
  import Conflict from './Conflict.svelte';
  import EditableSheet from './EditableSheet.svelte';
  import Ideas from './Ideas.svelte';
  import type { ScreenProps } from '$ui/games/kit/game';
  import { useGameHost } from '$ui/games/kit/host';
  import { scrollToTop } from '$ui/lib/browser/scroll';
  import type { KeyPress } from '$ui/lib/keys/bindings';
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { keys } from './keys';

  const { summary, game, play, view }: ScreenProps<'flip'> = $props();
  const { act } = useGameHost();

  const { conflict, last, next } = $derived(game);
  const active = $derived(game.sheets.find(({ id }) => id === conflict?.sheet));
  const callable = $derived(game.sheets.filter(({ call }) => call && !call.blocked));

  function callConflict({ index }: KeyPress): void {
    const call = callable[index]?.call;
    if (call) void play(call.move);
  }
  // Unused digits are left for the conflict, where they spend traits.
  bindKey(keys.choose, callConflict, ({ index }) => callable[index]);
</script>

{#if conflict && active}
  <header aria-live="polite" {@attach scrollToTop}>
    <p class="eyebrow one-line">Scene {game.scene}{game.scene_title && ` · ${game.scene_title}`}</p>
    <h1 class="clamp">A conflict for {active.name}</h1>
  </header>
  <Conflict {game} {conflict} sheet={active} {play}>
    {#snippet drawSheet(shown)}<EditableSheet {...shown} {act} players={view.players} />{/snippet}
  </Conflict>
{:else if summary.status === 'playing'}
  <header class="row">
    <div class="grow">
      <p class="eyebrow one-line">{summary.title}{game.scene_title && ` · Scene ${game.scene}`}</p>
      {#key game.scene}
        <Heading
          label="The scene’s title"
          unnamed="Scene {game.scene}"
          value={game.scene_title}
          commit={(scene, typing) => play({ type: 'entitle', scene }, typing)}
        />
      {/key}
    </div>
    {#each game.offers as { label, move } (label)}
      <button class={{ quiet: move.type === 'end' }} onclick={() => play(move)}>{label}</button>
    {/each}
  </header>
  {#if last}
    <div class="panel stack tight">
      {#if last.tosses.length > 0}<Chain conflict={last} size="2.6em" />{/if}
      <p class="serif settled" role="status" dir="auto">{last.says}</p>
    </div>
  {/if}
  <p class="muted">
    Call a conflict when something is at stake. Refresh a spent trait when anyone mentions it in a
    later scene.
  </p>
  <Ideas topic="scene" label="An idea for the scene" />
{:else}
  <header>
    <p class="eyebrow">{next ? 'Setting up Flip' : summary.headline}</p>
    <Heading
      label="The game’s title"
      unnamed={summary.title}
      value={game.title}
      commit={(game, typing) => play({ type: 'entitle', game }, typing)}
    />
    <p class="muted">
      {next
        ? 'Heads goes well and tails goes badly. Experience buys another flip after tails, and a Trial risks one after heads.'
        : 'The characters keep what they have earned, for the next game.'}
    </p>
  </header>
{/if}

<Characters
  {view}
  sheets={game.sheets.filter((sheet) => sheet !== active)}
  touch={({ move }) => play(move)}
>
  {#snippet actions(sheet)}
    {const call = $derived(sheet.call)}
    {const key = $derived(keyHint(keys.choose, callable.indexOf(sheet)))}
    {#if call}
      <button class="main small" onclick={() => play(call.move)}>
        {call.label}{#if key}<kbd>{key}</kbd>{/if}
      </button>
    {/if}
  {/snippet}
</Characters>

{#if summary.status === 'finished'}
  <ActionBar><PutAway id={summary.id} /></ActionBar>
{:else if next && !conflict}
  <ActionBar><MainButton label={next.label} go={() => play(next.move)} /></ActionBar>
{/if}

<style>
  .settled {
    font-size: 1.15rem;
    text-align: center;
  }
</style>
