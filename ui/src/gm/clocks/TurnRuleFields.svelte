<!-- How far one clock, or each of several, moves in its group's turn. -->
<script lang="ts">
  import type { GmView, TurnRule } from '$ui/protocol';
  import Field from '$ui/components/controls/Field.svelte';
  import NumberField from '$ui/components/controls/NumberField.svelte';
  import Select from '$ui/components/controls/Select.svelte';
  import { common } from '$ui/gm/state/clockLists';
  import type { AnyClock } from '$ui/lib/text/clocks';

  interface Props {
    clocks: AnyClock[];
    rolls: GmView['saved_rolls'];
    set: (rule: TurnRule) => Promise<boolean>;
  }
  const { clocks, rolls, set }: Props = $props();

  const STEP: TurnRule = { type: 'step', by: 1 };
  const rule = $derived(common(clocks, (clock) => clock.rule ?? STEP));
  const saved = $derived(rolls.find(({ id }) => rule?.type === 'roll' && id === rule.roll));

  /** Each kind of rule, as it is when first chosen. */
  const kinds = $derived<{ key: string; name: string; first: TurnRule }[]>([
    { key: 'step', name: 'A fixed step', first: STEP },
    { key: 'chance', name: 'A chance', first: { type: 'chance', percent: 50, by: 1 } },
    ...rolls
      .filter(({ bands }) => bands.length > 0)
      .map(({ id, name, bands }) => ({
        key: `roll ${id}`,
        name: `Roll: ${name}`,
        first: { type: 'roll' as const, roll: id, steps: bands.map((_, place) => place) },
      })),
    { key: 'out', name: 'Sits out', first: { type: 'step', by: 0 } },
  ]);
  const kind = $derived.by(() => {
    if (rule?.type === 'roll') return saved && `roll ${saved.id}`;
    return rule?.type === 'step' && rule.by === 0 ? 'out' : rule?.type;
  });

  async function choose(chosen: string): Promise<void> {
    const first = kinds.find(({ key }) => key === chosen)?.first;
    if (first) await set(first);
  }

  /** Another field's change may have been saved since this one was drawn, so it reads `rule` afresh. */
  async function amend(change: Partial<TurnRule>): Promise<boolean> {
    return !!rule && set({ ...rule, ...change } as TurnRule);
  }

  function setStep(band: number, by: number): Promise<boolean> {
    const held = rule?.type === 'roll' ? rule.steps : [];
    return amend({ steps: saved?.bands.map((_, at) => (at === band ? by : (held[at] ?? 0))) });
  }
</script>

<div class="row wrap rule" role="group" aria-label="In a faction turn">
  <span class="eyebrow">In a faction turn</span>
  <Select
    label="Rule for a turn"
    options={[
      ...(kind ? [] : [['', rule ? 'Its roll was removed' : 'Mixed'] as const]),
      ...kinds.map(({ key, name }) => [key, name] as const),
    ]}
    value={kind ?? ''}
    {choose}
  />
  {#if rule?.type === 'chance'}
    <span class="row hint">
      <NumberField
        label="Chance in a hundred"
        value={rule.percent}
        commit={(percent) => amend({ percent })}
      />
      % to move
    </span>
  {/if}
  {#if rule && rule.type !== 'roll' && kind !== 'out'}
    <span class="row hint">
      by <NumberField label="Step in a turn" value={rule.by} commit={(by) => amend({ by })} />
    </span>
  {:else if rule?.type === 'roll' && saved}
    <span class="row hint dice">
      with
      <Field
        whole
        label="Dice for a turn"
        placeholder={saved.line}
        value={rule.line ?? ''}
        commit={(line) => amend({ line: line.trim() || undefined })}
      />
    </span>
    <div class="row wrap bands">
      {#each saved.bands as { label }, band (band)}
        <span class="row hint">
          <bdi>{label}</bdi>
          <NumberField
            label="Step for {label}"
            value={rule.steps[band] ?? 0}
            commit={(by) => setStep(band, by)}
          />
        </span>
      {/each}
    </div>
  {/if}
</div>

<style>
  .rule :global(:is(select, input.field)) {
    max-width: 16rem;
    min-height: 2rem;
    padding-block: 0;
    font-size: 0.875rem;
  }
  .dice {
    flex: 0 1 12rem;
    overflow-wrap: normal;
    white-space: nowrap;
  }
  .dice :global(.holder) {
    flex: 1;
    white-space: normal;
  }
  .bands {
    flex-basis: 100%;
    gap: 0.3rem 1rem;
  }
</style>
