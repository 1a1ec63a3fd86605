<!-- The step in which rolled dice are put on intentions: by click, by key or by dragging. -->
<script lang="ts">
  import type { Arrangement, RolledView, RoundView, VisAVisMove, VisAVisView } from '$ui/protocol';
  import Plus from '@lucide/svelte/icons/plus';
  import Die from '$ui/components/dice/Die.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import MainButton from '$ui/components/controls/MainButton.svelte';
  import ActionBar from '$ui/games/kit/ActionBar.svelte';
  import Intention from './Intention.svelte';
  import Target from './Target.svelte';
  import type { Play } from '$ui/games/kit/game';
  import { draggable } from '$ui/lib/browser/drag';
  import { newId } from '$ui/lib/ids';
  import { keyHint } from '$ui/lib/keys/definition';
  import { bindKey } from '$ui/lib/keys/keyboard';
  import { KEYS } from '$ui/lib/keys/registry';
  import { keys } from './keys';

  interface Props {
    game: VisAVisView;
    round: RoundView;
    play: Play<VisAVisMove>;
  }
  const { game, round, play }: Props = $props();

  // Drop targets that are not intentions. No intention's id is empty or this long.
  const POOL = '';
  const NEW = 'new'.repeat(70);

  const clash = $derived(round.clash);
  const grouping = $derived(round.step === 'group');
  const free = $derived(grouping ? clash.free_attack : clash.free_defence);
  const next = $derived(game.next);
  let picked = $state<number | null>(null);
  /** The die that a click on an intention or a number key will move. */
  const selected = $derived(picked ?? free[0]?.die);
  let queue: Promise<unknown> = Promise.resolve();
  /** Dice tumble when they are rolled, but not when they come back from an intention. */
  let fresh = $state(true);

  /** Runs steps one at a time, so that each quick key press sees where the last left the dice. */
  function enqueue(step: () => Promise<unknown> | undefined): Promise<unknown> {
    return (queue = queue.then(step));
  }

  function move(die: number | undefined, to: string): Promise<boolean> | undefined {
    if (die === undefined) return;
    picked = null;
    fresh = false;
    return play({ type: 'move_die', die, intention: to === NEW ? newId() : to || undefined });
  }

  /** Moves the focused die, or else the selected one. `target` is called from the queue. */
  function moveByKey({ target: focused }: KeyboardEvent, target: () => string | null): void {
    if (focused instanceof HTMLElement) {
      if (focused.dataset.die) picked = Number(focused.dataset.die);
      focused.blur();
    }
    enqueue(() => {
      const to = target();
      return to === null ? undefined : move(selected, to);
    });
  }

  bindKey(keys.placeDie, ({ event, index }) =>
    moveByKey(event, () => clash.intentions[index]?.id ?? (grouping ? NEW : null)),
  );
  bindKey(keys.takeDieBack, ({ event }) => moveByKey(event, () => POOL));
  bindKey(KEYS.deselect, () => (picked = null));

  const ARRANGING_KEYS = {
    one_each: keys.oneEach,
    all_in_one: keys.allInOne,
    thwart_most: keys.thwartMost,
  } satisfies Record<Arrangement, unknown>;
  const arrangements = $derived(
    round.arrangements.flatMap(({ label, move }) =>
      move.type === 'arrange' ? [{ label, move, key: ARRANGING_KEYS[move.how] }] : [],
    ),
  );

  function arrange(move?: VisAVisMove): void {
    if (!move) return;
    [picked, fresh] = [null, false];
    enqueue(() => play(move));
  }

  for (const key of Object.values(ARRANGING_KEYS)) {
    const offer = () => arrangements.find((offer) => offer.key === key)?.move;
    bindKey(key, () => arrange(offer()), offer);
  }

  const newKey = $derived(keyHint(keys.placeDie, clash.intentions.length));
</script>

{#snippet die(rolled: RolledView, attacking: boolean)}
  {const look = $derived({
    die: game.modules.die,
    face: rolled.face,
    colour: `var(--${(attacking ? clash.attacker : clash.defender).colour})`,
    hollow: !attacking,
  })}
  {#if attacking === grouping && round.arranging}
    <button
      class={['die', { selected: rolled.die === selected }]}
      aria-label="{rolled.face} from {rolled.from}"
      aria-pressed={rolled.die === picked}
      title={rolled.from}
      data-die={rolled.die}
      onclick={() => (picked = picked === rolled.die ? null : rolled.die)}
      {@attach draggable((to) => enqueue(() => move(rolled.die, to)))}
    >
      <Die {...look} tumble={fresh} />
    </button>
  {:else}
    <Die {...look} />
  {/if}
{/snippet}

<Target {game} {round} {play} />
<div class="row wrap">
  {#each arrangements as { label, move, key } (label)}
    <button class="small" onclick={() => arrange(move)}>
      {label}<kbd aria-hidden="true">{keyHint(key)}</kbd>
    </button>
  {/each}
</div>
<div class="stack tight" data-fields>
  {#each clash.intentions as intention, place (intention.id)}
    <Intention {intention} {die} mirrored={!clash.lone_attacks}>
      {#snippet name()}
        <Field
          bare
          label="Name of intention {place + 1}"
          placeholder={grouping ? `${intention.label}: name it, if you like` : intention.label}
          value={intention.name}
          commit={(name, typing) =>
            play({ type: 'name_intention', intention: intention.id, name }, typing)}
        />
      {/snippet}
      {#snippet slot(attacking)}
        {#if attacking === grouping && selected !== undefined}
          {const key = $derived(keyHint(keys.placeDie, place))}
          <button
            class="slot"
            data-repeats
            aria-label="Place on {intention.label}"
            onclick={() => enqueue(() => move(selected, intention.id))}
          >
            <Plus size={16} />{#if key}<kbd data-key={key}></kbd>{/if}
          </button>
        {/if}
      {/snippet}
    </Intention>
  {/each}
  {#if grouping}
    <button
      class="blank new"
      data-drop={NEW}
      aria-disabled={selected === undefined}
      title={selected === undefined ? 'Pick a die first' : null}
      onclick={() => enqueue(() => move(selected, NEW))}
    >
      <Plus size={16} />New intention{#if newKey}<kbd aria-hidden="true">
          {newKey}
        </kbd>{/if}
    </button>
  {/if}
</div>

<ActionBar>
  <div class="row wrap grow pool" role="group" aria-label="Left to place" data-drop={POOL}>
    <span class="eyebrow">Left to place</span>
    {#each free as rolled (rolled.die)}{@render die(rolled, grouping)}{:else}<span class="hint">
        None
      </span>{/each}
    {#if picked !== null && free.every((rolled) => rolled.die !== picked)}
      <button class="small" onclick={() => enqueue(() => move(selected, POOL))}>
        Take it back<kbd aria-hidden="true">{keyHint(keys.takeDieBack)}</kbd>
      </button>
    {/if}
  </div>
  {#if next}<MainButton
      label={next.label}
      blocked={next.blocked}
      go={() => enqueue(() => play(next.move))}
    />{/if}
</ActionBar>
<p class="hint">
  Pick a die, then the + of the intention it goes to. Or drag it there.
  <span class="with-keys">An intention’s number key does the same as its +.</span>
  {grouping
    ? 'Each intention that stands is one tick; dice left over are lost.'
    : 'Only a higher total thwarts.'}
</p>

<style>
  .die,
  .slot {
    min-height: 0;
    padding: 0;
    border-radius: 0.35rem;
  }
  .die {
    border: 0;
    background: none;
    cursor: grab;
  }
  .selected {
    box-shadow:
      0 0 0 2px var(--ground),
      0 0 0 4px var(--brass);
  }
  .slot {
    position: relative;
    width: 2.5em;
    height: 2.5em;
    border: 2px dashed var(--edge);
    color: var(--muted);
  }
  .slot kbd {
    position: absolute;
    right: 0.15em;
    bottom: -0.1em;
  }
  .new {
    padding: 0.9rem;
  }
  .pool {
    flex-basis: 14rem;
    min-height: 2.75rem;
    gap: 0.6rem;
    border-radius: var(--radius);
  }
</style>
