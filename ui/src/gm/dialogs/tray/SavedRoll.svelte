<!-- The chosen saved roll's bands, each with its odds. The GM's own are edited here. -->
<script lang="ts">
  import type { Action, Id, RollEdit, SavedRollView } from '$ui/protocol';
  import Field from '$ui/components/controls/Field.svelte';
  import NumberField from '$ui/components/controls/NumberField.svelte';
  import RemoveButton from '$ui/components/controls/RemoveButton.svelte';
  import Toggle from '$ui/components/controls/Toggle.svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';
  import { usePhones } from '$ui/gm/state/phones.svelte';
  import { takeFocus } from '$ui/lib/browser/focus';
  import { newId } from '$ui/lib/ids';
  import { percent } from '$ui/lib/text/percent';

  interface Props {
    roll: SavedRollView;
    /** The tray's line, whose dice and bonus the odds are for. */
    line: string;
    editing: boolean;
    /** Starts editing this roll or a copy of it. With null, stops. */
    edit: (id: Id | null) => void;
    /** Sends an action, and says in the tray why it was refused. */
    act: (action: Action) => Promise<boolean>;
  }
  const { roll, line, editing, edit, act }: Props = $props();
  const desk = useDesk();
  const phones = usePhones();
  const { secrets } = useCampaign();

  const odds = new LiveQuery(() => ({ type: 'roll_odds', roll: roll.id, line }));
  const byTotal = $derived(roll.bands.filter(({ critical }) => !critical));
  let list: HTMLElement;

  const action = (edit: RollEdit): Action => ({ type: 'edit_saved_roll', id: roll.id, edit });
  /** A field shows its own refusal. */
  const commit = (edit: RollEdit, typing?: string): Promise<boolean> =>
    desk.act(action(edit), typing);

  function focusFirstField(inside: Element | null | undefined): void {
    const field = inside?.querySelector('input');
    if (field) takeFocus(field);
  }

  async function addBand(): Promise<void> {
    if (await act(action({ type: 'add_band' }))) focusFirstField(list.children[byTotal.length - 1]);
  }

  async function copy(): Promise<void> {
    const id = newId();
    const done = await act({
      type: 'add_saved_roll',
      id,
      name: `My ${roll.name}`,
      line: roll.line,
      bands: byTotal.map(({ from, label }) => ({ from: from ?? undefined, label })),
      critical: roll.bands.find(({ critical }) => critical)?.label,
    });
    if (done) edit(id);
  }
</script>

<section class="stack tight" aria-label="The saved roll">
  {#if editing}
    <div class="halves" {@attach focusFirstField}>
      <label>
        <span class="hint">Name, which the table sees as the label</span>
        <Field
          label="The roll’s name"
          value={roll.name}
          required
          commit={(name, typing) => commit({ type: 'name', name }, typing)}
        />
      </label>
      <label>
        <span class="hint">Its usual dice</span>
        <Field
          label="The roll’s dice"
          value={roll.line}
          required
          whole
          commit={(line, typing) => commit({ type: 'line', line }, typing)}
        />
      </label>
    </div>
  {/if}
  <ul class={{ editing }} bind:this={list}>
    {#each roll.bands as { range, label, from }, band (band)}
      {const chance = $derived(odds.answer?.bands[band])}
      <li class="row">
        <span class="range row wrap">
          {#if editing && from !== null}
            <span class="hint">From</span>
            <NumberField
              label="Where band {band + 1} starts"
              value={from}
              commit={(from) => commit({ type: 'band_from', band, from })}
            />
          {:else}
            {range}
          {/if}
        </span>
        <span class="grow">
          {#if editing}
            <Field
              label="The outcome of band {band + 1}"
              placeholder="What happens"
              value={label}
              commit={(label, typing) => commit({ type: 'band_label', band, label }, typing)}
            />
          {:else}
            <bdi>{label}</bdi>
          {/if}
        </span>
        <span class="chance">{chance === undefined ? '' : percent(chance)}</span>
        {#if editing}
          <RemoveButton
            name="band {band + 1}"
            remove={() => act(action({ type: 'remove_band', band }))}
          />
        {/if}
      </li>
    {/each}
  </ul>
  {#if roll.bands.length === 0}
    <p class="hint">Bands give each range of totals an outcome, such as 7–9: success at a cost.</p>
  {:else if odds.refusal?.code === 'limit'}
    <p class="hint">{odds.refusal.message}</p>
  {/if}
  <div class="row wrap">
    {#if editing}
      <button class="small" onclick={addBand}>Add a band</button>
      {#if byTotal.length === roll.bands.length}
        <button
          class="small"
          title="For two or more dice on their highest face, whatever the total"
          onclick={() => act(action({ type: 'add_critical' }))}
        >
          Add a critical
        </button>
      {/if}
      <button class="quiet small" onclick={() => act({ type: 'remove_saved_roll', id: roll.id })}>
        Delete this roll
      </button>
      <span class="grow"></span>
      <button class="small" onclick={() => edit(null)}>Done</button>
    {:else if !roll.built_in}
      <button class="quiet small" onclick={() => edit(roll.id)}>Edit this roll</button>
    {:else if !secrets.covered}
      <button class="quiet small" onclick={copy}>Make my own from this</button>
    {/if}
    {#if !editing && (phones.view.listening || roll.shared)}
      <span class="grow"></span>
      <Toggle
        label="Players can roll this"
        on={!!roll.shared}
        set={(shared) => act({ type: 'share_saved_roll', id: roll.id, shared })}
      />
    {/if}
  </div>
</section>

<style>
  section {
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }
  .editing li {
    margin-block: 0.25rem;
  }
  .range {
    flex: none;
    width: 7rem;
    font-weight: 700;
  }
  .chance {
    flex: none;
    min-width: 3.2rem;
    color: var(--muted);
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
