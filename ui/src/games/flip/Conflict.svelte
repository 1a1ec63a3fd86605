<!-- A conflict being played, with the sheet of the character who is in it. -->
<script lang="ts">
  import type { Coin, ConflictView, FlipMove, FlipView, SheetView } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import Unsaved from '$ui/components/controls/Unsaved.svelte';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import Chain from './Chain.svelte';
  import Ideas from './Ideas.svelte';
  import Odds from './Odds.svelte';
  import Pinned from './Pinned.svelte';
  import type Sheet from './Sheet.svelte';
  import Stakes from './Stakes.svelte';
  import { untrack, type ComponentProps, type Snippet } from 'svelte';
  import { UnsentText } from '$ui/components/controls/unsentText.svelte';
  import type { Play } from '$ui/games/kit/game';
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS, WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';
  import { keys } from './keys';
  import { spendable, type TraitHandler } from './sheet';

  interface Props {
    game: FlipView;
    conflict: ConflictView;
    sheet: SheetView;
    play: Play<FlipMove>;
    drawSheet: Snippet<[ComponentProps<typeof Sheet>]>;
    /** Keeps the stakes and the coin in sight on a small screen. */
    pinned?: boolean;
  }
  const { game, conflict, sheet, play, drawSheet, pinned = false }: Props = $props();

  type Reflip = Extract<FlipMove, { type: 'reflip' }>;
  /** In the order of `keys.coinFace`. */
  const FACES = [
    ['heads', 'Heads'],
    ['tails', 'Tails'],
  ] as const;
  const COINS = [
    [false, 'App’s coin'],
    [true, 'Real coin'],
  ] as const;

  const narration = new UnsentText({
    label: 'Narration',
    scope: untrack(() => sheet.id),
    waiting: 'Touch a trait to use it.',
  });
  /** A re-flip that waits to be told the real coin's face. Any change to the conflict drops it. */
  const flips = $derived(`${conflict.tosses.length} ${game.real_coin}`);
  let chosen = $derived<Reflip | null>((void flips, null));
  const next = $derived(game.next);
  const flipping = $derived(chosen ?? (next?.move.type === 'flip' ? next.move : null));
  let busy = false;

  /** Ignores a toss while another is being saved, so that a double press spends only one trait. */
  async function toss(move: NonNullable<typeof flipping>, face?: Coin): Promise<void> {
    if (busy) return;
    busy = true;
    if (move.type === 'flip') await play({ ...move, face });
    else await narration.send((narration) => play({ ...move, face, narration }));
    busy = false;
  }

  const touch: TraitHandler = ({ move, blocked }) => {
    if (move.type !== 'reflip' || blocked) void play(move);
    else if (game.real_coin) chosen = chosen?.trait === move.trait ? null : move;
    else void toss(move);
  };

  bindKey(keys.coinFace, ({ index }) => flipping && toss(flipping, FACES[index]?.[0]));
  bindKey(keys.choose, ({ index }) => {
    const offer = spendable(sheet.columns)[index]?.touch;
    if (offer) touch(offer);
  });
  bindKey(KEYS.deselect, () => (chosen = null));

  function leaveNarration(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    event.preventDefault();
    event.currentTarget.blur();
  }
</script>

{#if pinned && conflict.tosses.length > 0}
  <Pinned {conflict} />
{:else}
  <Stakes {conflict} {play} />
{/if}
{#if pinned && conflict.agreed}
  <Odds {conflict} />
{:else if conflict.agreed}
  <div class="panel stack tight">
    <Chain {conflict} size="3.6em" />
    <Odds {conflict} />
  </div>
{:else}
  <p class="muted">
    Agree what heads and tails will mean; typing it is optional. If it is no contest for “{sheet.concept}”,
    {sheet.player.label} may wave it away.
  </p>
  <Ideas topic="stakes" label="An idea for the stakes" />
{/if}
{#if conflict.marks || narration.text}
  <input
    {...narration.focusHandlers}
    dir="auto"
    aria-label="Narration"
    placeholder="Optional: say how, then touch a trait"
    bind:value={narration.text}
    onkeydown={widgetKeys(
      [WIDGET_KEYS.submit, leaveNarration],
      [WIDGET_KEYS.cancel, leaveNarration],
    )}
  />
  <Unsaved draft={narration} />
{/if}
{@render drawSheet({ sheet, touch, marks: conflict.marks, chosen: chosen?.trait })}
<ActionBar>
  {#if conflict.agreed}
    <Choice
      label="Which coin"
      options={COINS}
      value={game.real_coin}
      choose={(real) => play({ type: 'choose_coin', real })}
    />
  {/if}
  {#each game.offers as { label, move } (label)}
    <button onclick={() => play(move)}>{label}</button>
  {/each}
  {#if flipping && game.real_coin}
    <span class="grow hint asks">Flip it. What does it show?</span>
    <div class="row">
      {#each FACES as [face, name], place (face)}
        <button class="main" onclick={() => toss(flipping, face)}>
          {name}<kbd>{keyHint(keys.coinFace, place)}</kbd>
        </button>
      {/each}
    </div>
  {:else if next}
    <MainButton label={next.label} go={() => play(next.move)} />
  {/if}
</ActionBar>

<style>
  .asks {
    min-width: 6em;
    text-align: end;
  }
</style>
