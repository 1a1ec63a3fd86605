<!-- A clock's further settings: kind, group, race, turn, note, links and history. -->
<script lang="ts">
  import type { ClockKind, Effect, GmView } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import RemoveButton from '$ui/components/controls/RemoveButton.svelte';
  import Select from '$ui/components/controls/Select.svelte';
  import DatedLines from '$ui/gm/widgets/DatedLines.svelte';
  import TurnRuleFields from './TurnRuleFields.svelte';
  import { untrack } from 'svelte';
  import { shapeOf, useClockActions } from '$ui/gm/commands/clocks';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { archived, inPlay } from '$ui/gm/state/clockLists';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { LiveQuery } from '$ui/gm/state/liveQuery.svelte';
  import { isTracker, type AnyClock } from '$ui/lib/text/clocks';
  import { moment } from '$ui/lib/text/time';

  const { view, clock }: { view: GmView; clock: AnyClock } = $props();
  const desk = useDesk();
  const { clockDialog, router } = useCampaign();
  const { changeClocks, editClock } = useClockActions();

  const KINDS: [ClockKind, string][] = [
    ['progress', 'Fills up'],
    ['countdown', 'Counts down'],
    ['tug_of_war', 'Tug-of-war'],
  ];
  const EFFECTS: [Effect, string][] = [
    ['reveal', 'Reveal'],
    ['tick', 'Tick'],
  ];
  const id = untrack(() => clock.id);
  const clocks = $derived([...inPlay(view), ...archived(view)]);
  const dial = $derived(isTracker(clock) ? null : clock);
  const history = new LiveQuery(() => ({ type: 'clock_history', id }));
  const namesIn = (name: (clock: AnyClock) => string | undefined): string[] => [
    ...new Set(clocks.flatMap((clock) => name(clock) || [])),
  ];

  const notes = $derived(view.notes.filter(({ clocks }) => clocks?.includes(id)));

  const others = $derived(
    clocks.filter((other) => other.id !== id).map(({ id, name }) => [id, name] as const),
  );

  function openNote(note: string): void {
    router.goToNote(note, { clock: id });
    clockDialog.id = null;
  }
</script>

<div class="stack" data-fields>
  <div class="row wrap" hidden={!dial && notes.length === 0}>
    {#if dial}
      <Choice
        label="Kind"
        options={KINDS}
        value={dial.kind}
        choose={(kind) => editClock({ id }, { kind })}
      />
    {/if}
    {#each notes as note (note.id)}
      <button class="small" data-secret={!note.shared || null} onclick={() => openNote(note.id)}>
        <span class="one-line">Open the note “<bdi>{note.title}</bdi>”</span>
      </button>
    {/each}
  </div>
  <div class="halves">
    {#each dial?.sides ?? [] as side, place (place)}
      <label>
        <span class="eyebrow">{place === 0 ? 'Ticking helps' : 'Winding back helps'}</span>
        <Field
          required
          label={place === 0 ? 'First side' : 'Second side'}
          value={side}
          commit={(name, typing) => {
            const [first, second] = dial?.sides ?? [name, name];
            return editClock(
              { id },
              { sides: place === 0 ? [name, second] : [first, name] },
              typing,
            );
          }}
        />
      </label>
    {/each}
    <label>
      <span class="eyebrow">Group</span>
      <Field
        label="Group"
        placeholder="Takes its turn together; only you see it"
        suggestions={namesIn(({ group }) => group)}
        value={clock.group ?? ''}
        commit={(group, typing) => editClock({ id }, { group }, typing)}
      />
    </label>
    {#if dial}<label>
        <span class="eyebrow">Race</span>
        <Field
          label="Race"
          placeholder="The first of this race to fill wins"
          suggestions={namesIn((other) => (isTracker(other) ? '' : other.race?.name))}
          value={dial.race?.name ?? ''}
          commit={(race, typing) => editClock({ id }, { race }, typing)}
        />
      </label>{/if}
  </div>
  {#if clock.group || clock.rule}
    <TurnRuleFields
      clocks={[clock]}
      rolls={view.saved_rolls}
      set={(rule) => changeClocks([id], { rule })}
    />
  {/if}
  <Field
    rows={2}
    label="Private note"
    placeholder="A private note: what ticks it, and what happens when it fills"
    value={clock.note ?? ''}
    commit={(note, typing) => editClock({ id }, { note }, typing)}
  />
  {#if shapeOf(clock) !== 'counter'}<div class="row wrap">
      <h2 class="eyebrow">When it fills</h2>
      {#each clock.links ?? [] as link, place (place)}
        {const does = $derived(`${link.effect}s ${clocks.find(({ id }) => id === link.to)?.name}`)}
        <span class="row link">
          <span class="one-line">{does}</span>
          <RemoveButton name={does} remove={() => desk.act({ type: 'unlink_clock', id, link })} />
        </span>
      {/each}
      {#each EFFECTS as [effect, verb] (effect)}
        <Select
          label="{verb} another"
          options={[['', `${verb}…`], ...others]}
          value=""
          choose={(to) => desk.act({ type: 'link_clock', id, link: { to, effect } })}
        />
      {/each}
    </div>{/if}
  <h2 class="eyebrow">History</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="history" tabindex="0">
    <DatedLines
      lines={history.answer?.lines ?? []}
      when={moment}
      refresh={() => history.refresh()}
    />
  </div>
</div>

<style>
  .stack {
    gap: 0.6rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }
  [hidden] {
    display: none;
  }
  .link {
    gap: 0;
    padding-left: 0.6rem;
    border-radius: var(--radius);
    background: var(--raised);
  }
  .row > :global(select) {
    width: 6.5rem;
  }
  .history {
    max-height: 9rem;
    overflow-y: auto;
  }
</style>
