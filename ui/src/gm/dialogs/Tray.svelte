<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import TrayResult from '$ui/components/dice/TrayResult.svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { takeFocus } from '$ui/lib/browser/focus';
  import { keyHint } from '$ui/lib/keys/definition';
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';

  const { view, close }: { view: GmView; close: () => void } = $props();
  const desk = useDesk();
  const { tray } = useCampaign();

  const PIECES = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100', 'coin'];
  const AUDIENCES = [
    [false, 'In the open'],
    [true, 'For me alone'],
  ] as const;
  const roll = $derived(tray.private ? view.private_roll : view.tray);
  /** While true, clicking a die or coin replaces the line instead of adding to it. */
  let startNewLine = $state(true);
  let input: HTMLInputElement;

  function add(piece: string): void {
    const line = startNewLine ? '' : tray.line.trim();
    const last = new RegExp(`(?:^|(?<= ))(\\d*)${piece}$`);
    tray.line = last.test(line)
      ? line.replace(last, (_, count: string) => `${Number(count || 1) + 1}${piece}`)
      : [line, piece].filter(Boolean).join(' + ');
    startNewLine = false;
    input.focus();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    startNewLine = true;
    takeFocus(input);
    void desk.act({ type: 'roll_tray', ...tray });
  }
</script>

<Dialog title="Dice tray" {close}>
  <form class="row" {onsubmit}>
    <input
      class="grow"
      aria-label="What to roll"
      placeholder="2d6 + 1, or 3 coins"
      autocomplete="off"
      data-idle={startNewLine ? '' : undefined}
      bind:this={input}
      bind:value={tray.line}
      oninput={() => (startNewLine = false)}
      onfocus={() => startNewLine && input.select()}
    />
    <button class="main">Roll<kbd>{keyHint(WIDGET_KEYS.submit)}</kbd></button>
  </form>
  <div class="row wrap">
    {#each PIECES as piece (piece)}
      <button class="small" data-repeats onclick={() => add(piece)}>{piece}</button>
    {/each}
  </div>
  <div
    class="stack felt"
    role="status"
    data-secret={tray.private && roll && !desk.refusal ? 'large' : null}
  >
    {#if desk.refusal}
      <p class="warning">{desk.refusal.message}</p>
    {:else if roll}
      <TrayResult {roll} colour={tray.private ? 'var(--violet)' : undefined} />
    {/if}
  </div>
  <div class="row">
    <Choice
      label="Who sees the roll"
      options={AUDIENCES}
      value={tray.private}
      choose={(alone) => (tray.private = alone)}
    />
    <span class="grow"></span>
    <button class="quiet" onclick={() => desk.act({ type: 'clear_tray' })}>Clear</button>
  </div>
</Dialog>

<style>
  .wrap {
    justify-content: space-between;
    gap: 0.3rem;
  }
  .felt {
    justify-content: center;
    min-height: 8.5rem;
    padding: 0.8rem;
    border-radius: var(--radius);
    background: var(--deep);
  }
</style>
