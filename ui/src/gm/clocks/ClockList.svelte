<!-- Clocks, counters and tracks in compact rows, by group. -->
<script lang="ts">
  import type { Id } from '$ui/protocol';
  import ClockRow from './ClockRow.svelte';
  import GroupHeading from './GroupHeading.svelte';
  import { untrack, type Snippet } from 'svelte';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { byGroup, common } from '$ui/gm/state/clockLists';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { ProgressiveList } from '$ui/lib/browser/progressiveList.svelte';
  import type { AnyClock } from '$ui/lib/text/clocks';
  import { tickHints } from './tickHints';

  interface Props {
    clocks: AnyClock[];
    /** One column, in the rail. */
    narrow?: boolean;
    /** Leaves out the groups' headings, and keeps the order given. */
    flat?: boolean;
    /** Without it, a clock's settings open in a dialog. */
    edit?: (clock: AnyClock) => void;
    isMarked?: (id: Id) => boolean;
    /** Controls at the start of each row, and of each group's heading. */
    lead?: Snippet<[AnyClock]>;
    groupLead?: Snippet<[group: string, clocks: AnyClock[]]>;
  }
  const { clocks, narrow = false, flat = false, edit, isMarked, lead, groupLead }: Props = $props();
  const desk = useDesk();
  const { clockDialog } = useCampaign();

  const openDialog = ({ id }: AnyClock): Id => (clockDialog.id = id);
  const hints = $derived(tickHints(desk.campaign));
  const list = new ProgressiveList(
    () => clocks.length,
    untrack(() => (narrow ? 12 : 24)),
  );
  const groups = $derived.by(() => {
    let room = list.count;
    return (flat ? [['', clocks] as const] : byGroup(clocks)).flatMap(([group, members]) => {
      const drawn = members.slice(0, Math.max(0, room));
      room -= members.length;
      return drawn.length > 0 ? [{ group, members, drawn }] : [];
    });
  });
</script>

{#each groups as { group, members, drawn } (group)}
  {const visibility = $derived(group ? common(members, (clock) => clock.visibility) : undefined)}
  <div>
    {#if group}
      <GroupHeading {group} count={members.length} {visibility} {narrow}>
        {@render groupLead?.(group, members)}
      </GroupHeading>
    {/if}
    <ul class={{ narrow }}>
      {#each drawn as clock (clock.id)}
        <ClockRow
          {clock}
          hint={hints.get(clock.id)}
          said={!!visibility}
          marked={isMarked?.(clock.id)}
          drop={!!lead}
          edit={edit ?? openDialog}
          {lead}
        />
      {/each}
    </ul>
  </div>
{/each}

<style>
  div {
    flex: none;
  }
  ul:not(.narrow) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 21rem), 1fr));
    column-gap: 1rem;
  }
</style>
