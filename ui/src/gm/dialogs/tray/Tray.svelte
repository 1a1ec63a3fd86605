<script lang="ts">
  import type { Action, GmView, Id } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import Select from '$ui/components/controls/Select.svelte';
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import DiceButtons from '$ui/components/dice/DiceButtons.svelte';
  import TrayResult from '$ui/components/dice/TrayResult.svelte';
  import LineOdds from './LineOdds.svelte';
  import LineReading from './LineReading.svelte';
  import SavedRoll from './SavedRoll.svelte';
  import { tick, untrack } from 'svelte';
  import { withPiece } from '$ui/components/dice/withPiece';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';
  import { listedRolls } from '$ui/gm/state/savedRolls';
  import { takeFocus } from '$ui/lib/browser/focus';
  import { newId } from '$ui/lib/ids';
  import { keyHint } from '$ui/lib/keys/definition';
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';

  const { view, close }: { view: GmView; close: () => void } = $props();
  const desk = useDesk();
  const { tray, secrets } = useCampaign();

  const AUDIENCES = [
    [false, 'In the open'],
    [true, 'For me alone'],
  ] as const;
  const PLACEHOLDERS = {
    none: '2d6 + 1 sneak, 4d6 highest, or 3 coins',
    dice: 'How many dice, and what for: 3 slip past',
    bonus: 'The bonus, and what for: +1 sneak',
  };

  // A private roll's label may give something away.
  if (untrack(() => secrets.covered && tray.private)) tray.line = '';
  const savedRolls = $derived(listedRolls(view, secrets.covered));
  const saved = $derived(savedRolls.find(({ id }) => id === tray.saved));
  const roll = $derived(tray.private ? view.private_roll : view.tray);

  /** It starts as the GM at each opening, so that a roll is not put down to the last player. */
  let chosenPlayer = $state<Id>('');
  const who = $derived(view.players.find(({ id }) => id === chosenPlayer));
  let faces = $state<string | null>(null);
  let showsOdds = $state(false);
  let editing = $state<Id | null>(null);
  /** While true, clicking a die or coin replaces the line instead of adding to it. */
  let startNewLine = $state(true);
  let input: HTMLInputElement;
  let facesInput = $state<HTMLInputElement>();

  const asked = $derived({ line: tray.line, roll: saved?.id });
  const order = $derived({ ...asked, faces: faces?.trim() ? { field: faces } : undefined });
  const reading = new LiveQuery(() => ({ type: 'read_roll', ...order }));
  let refusal = $derived<string | null>((void order, null));

  async function act(action: Action): Promise<boolean> {
    const done = await desk.act(action);
    refusal = done ? null : desk.drafts.takeRefusal().message;
    return done;
  }

  async function rollLine(): Promise<void> {
    if (faces?.trim() === '') return facesInput?.focus();
    const typed = faces;
    startNewLine = true;
    takeFocus(input);
    const done = await act({ type: 'roll_dice', ...order, who: who?.id, private: tray.private });
    if (done && typed && faces === typed) faces = '';
    if (!done && typed && reading.answer) facesInput?.focus();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void rollLine();
  }

  function add(piece: string): void {
    tray.line = withPiece(startNewLine ? '' : tray.line, piece);
    startNewLine = false;
    input.focus();
  }

  /** Rolls the saved roll with this many dice or this bonus, and any label that has been typed. */
  async function rollWith(number: string): Promise<void> {
    await reading.refresh();
    const label = !startNewLine && reading.answer?.label !== saved?.name && reading.answer?.label;
    tray.line = label ? `${number} # ${label}` : number;
    await tick();
    await rollLine();
  }

  function choose(id: Id | null): void {
    [tray.saved, editing] = [id, null];
    if (startNewLine) tray.line = '';
    input.focus();
  }

  function edit(id: Id): void {
    [tray.saved, editing, tray.line] = [id, id, ''];
  }

  async function save(): Promise<void> {
    await reading.refresh();
    if (!reading.answer) return;
    const [id, { line, label }] = [newId(), reading.answer];
    if (await act({ type: 'add_saved_roll', id, name: label ?? line, line })) edit(id);
  }

  async function toggleRealDice(): Promise<void> {
    faces = faces === null ? '' : null;
    await tick();
    (facesInput && reading.answer ? facesInput : input).focus();
  }
</script>

<Dialog title="Dice tray" {close}>
  <form class="stack tight" {onsubmit}>
    <div class="row">
      <input
        class="grow"
        aria-label="What to roll"
        placeholder={PLACEHOLDERS[saved?.varies ?? 'none']}
        autocomplete="off"
        spellcheck="false"
        data-idle={startNewLine ? '' : undefined}
        bind:this={input}
        bind:value={tray.line}
        oninput={() => (startNewLine = false)}
        onfocus={() => startNewLine && input.select()}
      />
      {#if faces !== null}
        <input
          class="faces"
          aria-label="Real dice"
          placeholder="Faces: 2 6 3"
          autocomplete="off"
          bind:this={facesInput}
          bind:value={faces}
        />
      {/if}
      <button class="main">Roll<kbd>{keyHint(WIDGET_KEYS.submit)}</kbd></button>
    </div>
    <LineReading
      reading={reading.answer}
      trouble={tray.line.trim() ? reading.refusal?.message : undefined}
      {refusal}
      alone={tray.private}
    />
  </form>
  <DiceButtons varies={saved?.varies} {add} {rollWith} />
  <div class="row wrap saved" role="group" aria-label="Saved rolls">
    <span class="hint">Saved:</span>
    {#each savedRolls as { id, name } (id)}
      <button
        class="quiet small"
        aria-pressed={id === saved?.id}
        onclick={() => choose(id === saved?.id ? null : id)}
      >
        <bdi>{name}</bdi>
      </button>
    {/each}
  </div>
  <!-- The editor needs this room in a small window. -->
  <div
    class={['stack felt', { away: saved && editing === saved.id }]}
    role="status"
    data-secret={tray.private && roll ? 'large' : null}
  >
    {#if roll}
      <TrayResult {roll} colour={tray.private ? 'var(--violet)' : undefined} />
    {:else}
      <p class="hint">Type a roll or click some dice, and press Enter.</p>
    {/if}
  </div>
  <div class="row wrap">
    <Choice
      label="Who sees the roll"
      options={AUDIENCES}
      value={tray.private}
      choose={(alone) => (tray.private = alone)}
    />
    {#if view.players.length > 0}
      <Select
        class="grow"
        label="Who rolls"
        options={[
          ['', 'The GM rolls'],
          ...view.players.map(({ id, label }) => [id, `${label} rolls`] as const),
        ]}
        value={who?.id ?? ''}
        choose={(id) => ((chosenPlayer = id), input.focus())}
      />
    {/if}
  </div>
  <div class="row wrap tools">
    <button class="quiet small" aria-pressed={faces !== null} onclick={toggleRealDice}>
      Use real dice
    </button>
    <button class="quiet small" aria-pressed={showsOdds} onclick={() => (showsOdds = !showsOdds)}>
      Odds
    </button>
    {#if !saved && reading.answer && !secrets.covered}
      <button class="quiet small" onclick={save}>Save this roll</button>
    {/if}
    <span class="grow"></span>
    {#if view.tray || view.private_roll}
      <button class="quiet small" onclick={() => act({ type: 'clear_tray' })}>Clear</button>
    {/if}
  </div>
  {#if saved}
    {#key saved.id}
      <SavedRoll
        roll={saved}
        line={tray.line}
        editing={editing === saved.id}
        edit={(id) => (id ? edit(id) : ((editing = null), input.focus()))}
        {act}
      />
    {/key}
  {/if}
  {#if showsOdds}<LineOdds {...asked} />{/if}
</Dialog>

<style>
  /* It hangs from the top, so that nothing moves when bands or odds open below. */
  :global(dialog.panel[aria-label='Dice tray']) {
    width: 36rem;
    max-height: calc(100% - max(1rem, 50vh - 23rem) - 1rem);
    margin-top: max(1rem, 50vh - 23rem);
  }
  .faces {
    width: 9rem;
  }
  .saved,
  .tools {
    gap: 0.2rem;
    margin-block: -0.4rem;
  }
  .saved {
    max-height: 6.6rem;
    overflow-y: auto;
  }
  .saved button {
    outline-offset: -2px;
  }
  button[aria-pressed='true'] {
    border-color: var(--edge);
    background: var(--raised);
    color: var(--text);
  }
  .away {
    display: none;
  }
  .felt {
    --grand: 0.3;
    justify-content: center;
    min-height: 10.5rem;
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
    background: var(--deep);
    text-align: center;
  }
</style>
