<!-- Rolls dice that are written in a note, or on one of its lists, and keeps the result beside them. -->
<script lang="ts">
  import type { TrayRoll } from '$ui/protocol';
  import Dices from '@lucide/svelte/icons/dices';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { resultText } from '$ui/components/dice/rollText';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  interface Props {
    dice: string;
    onList?: boolean;
    /** The list holds secrets, so it cannot be rolled on in the open. */
    privateOnly?: boolean;
    roll: (alone: boolean) => Promise<boolean>;
  }
  const { dice, onList = false, privateOnly = false, roll }: Props = $props();
  const desk = useDesk();

  let result = $state.raw<(TrayRoll & { alone: boolean }) | null>(null);

  async function rollFor(alone: boolean): Promise<void> {
    if (!(await roll(alone))) return;
    const made = alone ? desk.campaign?.private_roll : desk.campaign?.tray;
    if (made) result = { ...made, alone };
  }
</script>

<!-- A list's buttons have no icons, which are slow to make for a note with hundreds of lists. -->
<span class={['buttons', { onList }]} data-unsearched={onList || null}>
  {#if !privateOnly}
    <button
      aria-label="Roll {dice} in the open"
      title={onList ? 'The table will see the result' : 'The table will see this and its result'}
      onclick={() => rollFor(false)}
    >
      {#if onList}Roll {dice} in the open{:else}<Dices size={14} />{dice}{/if}
    </button>
  {/if}
  <button
    class="alone"
    aria-label="Roll {dice} for me alone"
    title="Roll for me alone"
    onclick={() => rollFor(true)}
  >
    {#if onList}{privateOnly ? `Roll ${dice} for me alone` : 'For me alone'}{:else}<EyeOff
        size={14}
      />{/if}
  </button>
</span>{#if result}
  {#key result}
    <output
      class={{ onList }}
      data-secret={result.alone || null}
      data-unsearched
      title={result.says}
    >
      <b>{resultText(result)}</b>{#if result.alone}<span class="hint">
          &nbsp;for you alone
        </span>{/if}
    </output>
  {/key}
{/if}

<style>
  .buttons {
    display: inline-flex;
    max-width: 100%;
    border: 1px solid var(--edge);
    border-radius: 0.45em;
    background: var(--deep);
    color: var(--text);
    vertical-align: middle;
  }
  button {
    flex: 0 1 auto;
    gap: 0.3em;
    min-height: 1.5rem;
    padding: 0 0.4em;
    border: 0;
    font-weight: 600;
  }
  button:hover {
    background: color-mix(in srgb, var(--edge) 30%, transparent);
  }
  .onList button + button {
    border-inline-start: 1px solid var(--edge);
    border-radius: 0;
  }
  .alone {
    flex: none;
    color: var(--muted);
    font-weight: 400;
  }
  /* Over the gap above the list, so that an ordinary list takes no more room than its text. */
  .buttons.onList {
    position: absolute;
    inset-inline-end: 0;
    bottom: calc(100% - 0.2rem);
    font-size: 0.85rem;
  }
  :global(.numbered) > :global(*) > .buttons.onList {
    position: static;
    margin-bottom: 0.3em;
  }
  output {
    margin-inline-start: 0.3em;
    padding: 0.1em 0.4em;
    border-radius: 0.3em;
    background: color-mix(in srgb, var(--brass) 22%, transparent);
    animation: land 0.5s;
  }
  output.onList {
    display: block;
    margin: 0 0 0.3em;
    padding: 0.3em 0.6em;
  }
  .hint {
    color: inherit;
  }
  @keyframes land {
    from {
      background: var(--brass);
    }
  }
</style>
