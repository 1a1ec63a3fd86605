<!-- One clock's settings. Make a new one for each clock, since its fields save after they are left. -->
<script lang="ts">
  import type { GmView } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import Toggle from '$ui/components/controls/Toggle.svelte';
  import ShowButton from '$ui/gm/widgets/ShowButton.svelte';
  import ClockDetails from './ClockDetails.svelte';
  import ClockSettings from './ClockSettings.svelte';
  import { untrack } from 'svelte';
  import { useClockActions, VISIBILITIES } from '$ui/gm/commands/clocks';
  import { useCampaign } from '$ui/gm/state/campaign.svelte';
  import { partsOf, runningScene } from '$ui/gm/state/clockLists';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import type { AnyClock } from '$ui/lib/text/clocks';

  const { view, clock }: { view: GmView; clock: AnyClock } = $props();
  const desk = useDesk();
  const { clockDialog } = useCampaign();
  const { changeClocks, editClock } = useClockActions();

  const id = untrack(() => clock.id);
  const name = $derived(clock.name);
  const scene = $derived(runningScene(view));

  async function setInScene(joins: boolean): Promise<void> {
    if (!scene) return;
    const thing = { clock: id };
    await desk.act(
      joins
        ? { type: 'add_to_scene', id: scene.id, part: { thing, reveal: 'hidden' } }
        : { type: 'take_from_scene', id: scene.id, thing },
    );
  }
</script>

<div class="stack editor" role="group" aria-label="All of {name}" data-secret="large">
  <div class="row wrap">
    <div class="serif name">
      <Field
        bare
        wraps
        required
        label="Rename {name}"
        value={name}
        commit={(name, typing) => editClock({ id }, { name }, typing)}
      />
    </div>
    <Choice
      label="Who sees {name}"
      options={VISIBILITIES}
      value={clock.visibility}
      choose={(visibility) => editClock({ id }, { visibility })}
    />
  </div>
  <ClockSettings
    clocks={[clock]}
    {name}
    players={view.players}
    change={(change) => changeClocks([id], change)}
  />
  <div class="row wrap">
    <button
      class="small"
      aria-expanded={clockDialog.more}
      title="Its group, turn, race, links, note and history"
      onclick={() => (clockDialog.more = !clockDialog.more)}
    >
      {clockDialog.more ? 'Less' : 'More'}
    </button>
    {#if clock.visibility !== 'hidden'}<ShowButton {view} what={{ type: 'clock', id }} />{/if}
    {#if scene}
      <Toggle
        label="In this scene"
        on={partsOf(scene, 'clock', [clock]).length > 0}
        set={setInScene}
      />
    {/if}
    <span class="grow"></span>
    <button class="quiet small" onclick={() => editClock({ id }, { archived: true })}>
      Archive
    </button>
    <button
      class="quiet small"
      aria-label="Remove {name}"
      onclick={() => desk.act({ type: 'remove_clock', id })}
    >
      Remove
    </button>
  </div>
  {#if clockDialog.more}<ClockDetails {view} {clock} />{/if}
</div>

<style>
  .editor {
    gap: 0.5rem;
    font-size: 0.875rem;
  }
  .name {
    flex: 1 1 14rem;
    margin-left: -0.35rem;
    font-size: 1.15rem;
  }
</style>
