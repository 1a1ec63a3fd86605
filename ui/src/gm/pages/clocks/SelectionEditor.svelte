<!-- Edits several clocks as one undo step. Make a new one whenever the selection changes. -->
<script lang="ts">
  import type { ClockChange, GmView } from '$ui/protocol';
  import TickButtons from '$ui/components/clocks/TickButtons.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import ClockSettings from '$ui/gm/clocks/ClockSettings.svelte';
  import TurnRuleFields from '$ui/gm/clocks/TurnRuleFields.svelte';
  import { untrack } from 'svelte';
  import { useClockActions } from '$ui/gm/commands/clocks';
  import { common, inPlay } from '$ui/gm/state/clockLists';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import type { AnyClock } from '$ui/lib/text/clocks';

  interface Props {
    view: GmView;
    clocks: AnyClock[];
    /** How many of them the filter leaves out of the list. */
    unlisted: number;
    /** Called once they have been archived or removed. */
    done: () => void;
  }
  const { view, clocks, unlisted, done }: Props = $props();
  const desk = useDesk();
  const { changeClocks } = useClockActions();

  const NAME = 'the selected clocks';
  const ids = untrack(() => clocks.map(({ id }) => id));
  const change = (change: ClockChange): Promise<boolean> => changeClocks(ids, change);

  const hidden = $derived(clocks.filter(({ visibility }) => visibility === 'hidden').length);
  const unshown = $derived(clocks.filter(({ visibility }) => visibility !== 'shown').length);
  const group = $derived(common(clocks, ({ group }) => group));
  const grouped = $derived(clocks.some(({ group }) => group));
  const groups = $derived([...new Set(inPlay(view).flatMap(({ group }) => group || []))]);

  async function putAway(request: Promise<boolean>): Promise<void> {
    if (await request) done();
  }
</script>

<div class="stack editor" data-secret="large">
  <div class="row wrap">
    <h2>{clocks.length} selected</h2>
    <span class="hint grow">{unlisted > 0 ? `The filter leaves out ${unlisted} of them` : ''}</span>
    <button class="small" onclick={() => change({ visibility: 'hidden' })}>Hide</button>
    <button class="small" onclick={() => change({ visibility: 'masked' })}>
      {hidden > 0 ? `Mask, revealing ${hidden} ${hidden === 1 ? 'name' : 'names'}` : 'Mask'}
    </button>
    <button class="small" onclick={() => change({ visibility: 'shown' })}>
      {unshown > 0 ? `Reveal ${unshown} to the table` : 'Show'}
    </button>
    <TickButtons name={NAME} tick={(tick) => change({ tick })} />
  </div>
  <ClockSettings {clocks} name={NAME} players={view.players} {change} />
  <div class="row wrap">
    <div class="group">
      <Field
        whole
        label="Group of {NAME}"
        placeholder={group === undefined ? 'Mixed groups' : 'Group, such as Factions'}
        suggestions={groups}
        value={group ?? ''}
        commit={(group) => change({ group })}
      />
    </div>
    {#if grouped}
      <button class="quiet small" onclick={() => change({ group: '' })}>Ungroup</button>
    {/if}
    <span class="grow"></span>
    <button class="quiet small" onclick={() => putAway(change({ archived: true }))}>Archive</button>
    <button class="quiet small" onclick={() => putAway(desk.act({ type: 'remove_clocks', ids }))}>
      Remove
    </button>
  </div>
  {#if grouped}
    <TurnRuleFields {clocks} rolls={view.saved_rolls} set={(rule) => change({ rule })} />
  {/if}
</div>

<style>
  .editor {
    gap: 0.5rem;
    font-size: 0.875rem;
  }
  .group {
    flex: 0 1 16rem;
  }
</style>
