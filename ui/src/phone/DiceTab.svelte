<!-- The tray on a phone. Its rolls are open, and under the player's name. -->
<script lang="ts">
  import type { Id, SeatView } from '$ui/protocol';
  import DiceButtons from '$ui/components/dice/DiceButtons.svelte';
  import TrayResult from '$ui/components/dice/TrayResult.svelte';
  import Fit from '$ui/components/layout/Fit.svelte';
  import { withPiece } from '$ui/components/dice/withPiece';
  import { useConnection } from './connection.svelte';

  const { view, shown }: { view: SeatView; shown: boolean } = $props();
  const connection = useConnection();

  const PLACEHOLDERS = { none: '2d6 + 1 sneak', dice: '3 slip past', bonus: '+1 sneak' };
  let line = $state('');
  let chosen = $state<Id>();
  const saved = $derived(view.saved_rolls?.find(({ id }) => id === chosen));
  /** After a roll the line stays, to be rolled again, but a tapped die starts a new one. */
  let isRolled = $state(false);
  let busy = false;

  async function roll(line: string): Promise<void> {
    if (busy) return;
    busy = true;
    isRolled = await connection.act({ type: 'roll_dice', line, roll: saved?.id });
    busy = false;
  }

  function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    // The keyboard would cover the result.
    event.currentTarget.querySelector('input')?.blur();
    void roll(line);
  }

  function add(piece: string): void {
    [line, isRolled] = [withPiece(isRolled ? '' : line, piece), false];
  }
</script>

<!-- The line and the chosen roll are kept while another tab is up. -->
{#if shown}
  <h1 class="unseen">Dice</h1>
  <section class="panel" aria-label="The last roll">
    {#if view.tray}
      <Fit><TrayResult roll={view.tray} /></Fit>
    {:else}
      <p class="muted">Tap some dice, or type a roll. The whole table sees it.</p>
    {/if}
  </section>
  <form class="row" {onsubmit}>
    <input
      class="grow"
      aria-label="What to roll"
      placeholder={PLACEHOLDERS[saved?.varies ?? 'none']}
      autocapitalize="off"
      autocomplete="off"
      enterkeyhint="go"
      spellcheck="false"
      bind:value={line}
      oninput={() => (isRolled = false)}
    />
    <button class="main">Roll</button>
  </form>
  <div class="dice">
    <DiceButtons varies={saved?.varies} {add} rollWith={(number) => roll((line = number))} />
  </div>
  {#if view.saved_rolls}
    <div class="row wrap" role="group" aria-label="Saved rolls">
      {#each view.saved_rolls as { id, name } (id)}
        <button
          aria-pressed={id === saved?.id}
          onclick={() => ([chosen, line] = [id === saved?.id ? undefined : id, ''])}
        >
          <bdi>{name}</bdi>
        </button>
      {/each}
    </div>
  {/if}
  {#if saved?.bands.length}
    <dl>
      {#each saved.bands as { range, label }, place (place)}
        <dt>{range}</dt>
        <dd dir="auto">{label}</dd>
      {/each}
    </dl>
  {/if}
{/if}

<style>
  /* Its height is fixed, so that someone else's roll moves no button. */
  section {
    display: grid;
    grid-template: 100% / 100%;
    align-items: center;
    height: 12.5rem;
    padding: 0.5rem;
    text-align: center;
  }
  .main {
    min-width: 5.5rem;
  }
  .dice {
    min-height: 5.4rem;
  }
  .dice :global(button) {
    min-width: 2.4rem;
  }
  .dice :global([data-repeats]) {
    min-width: 3.6rem;
  }
  .dice :global(.hint) {
    width: 100%;
  }
  [aria-pressed='true'] {
    border-color: var(--brass);
    background: var(--raised);
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.2rem 1rem;
  }
  dt {
    font-weight: 700;
  }
</style>
