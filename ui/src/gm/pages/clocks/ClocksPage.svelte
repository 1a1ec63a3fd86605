<script lang="ts">
  import type { GmView, Id } from '$ui/protocol';
  import Choice from '$ui/components/controls/Choice.svelte';
  import Clock from '$ui/components/clocks/Clock.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import ReorderHandle from '$ui/components/controls/ReorderHandle.svelte';
  import NumberField from '$ui/components/controls/NumberField.svelte';
  import RemoveButton from '$ui/components/controls/RemoveButton.svelte';
  import Swatches from '$ui/components/controls/Swatches.svelte';
  import TickButtons from '$ui/components/clocks/TickButtons.svelte';
  import ClockDetails from './ClockDetails.svelte';
  import NewClock from '$ui/gm/widgets/NewClock.svelte';
  import { useClockActions, VISIBILITIES } from '$ui/gm/commands/clocks';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { ProgressiveList } from '$ui/lib/browser/progressiveList.svelte';
  import { caption, progressText } from '$ui/lib/text/clocks';

  let { view, open }: { view: GmView; open?: Id } = $props();
  const desk = useDesk();
  const { editClock, tickClock } = useClockActions();

  const clocks = $derived(view.clocks);
  const list = new ProgressiveList(() => clocks.length, 8);
  const drawn = $derived(Math.max(list.count, clocks.findIndex(({ id }) => id === open) + 1));
</script>

<header>
  <h1>Clocks</h1>
  <p class="muted">
    The table sees all of a shown clock, the name and size of a masked one, and nothing of a hidden
    one.
  </p>
</header>
<NewClock />
<ul class="stack tight">
  {#each clocks.slice(0, drawn) as clock, place (clock.id)}
    {const { id, name } = $derived(clock)}
    {const tick = (by: number) => tickClock(clock, by)}
    <li
      class="panel stack tight"
      aria-label="All of {name}"
      data-drop={place}
      data-secret={clock.visibility === 'shown' ? null : 'large'}
    >
      <div class="row">
        <ReorderHandle
          {name}
          {place}
          count={clocks.length}
          move={(to) => desk.act({ type: 'move_clock', id, to })}
        />
        <Clock {clock} size="5rem" {tick} />
        <div class="grow stack tight">
          <div class="row">
            <div class="grow serif">
              <Field
                bare
                required
                label="Rename {name}"
                value={name}
                commit={(name, typing) => editClock(clock, { name }, typing)}
              />
            </div>
            <span class="hint one-line tags" data-secret={!!clock.group || null}>
              {[clock.group, caption(clock)].filter(Boolean).join(' · ')}
            </span>
            <TickButtons {name} {tick} />
            <RemoveButton {name} remove={() => desk.act({ type: 'remove_clock', id })} />
          </div>
          <div class="row wrap settings">
            <Choice
              label="Who sees {name}"
              options={VISIBILITIES}
              value={clock.visibility}
              choose={(visibility) => editClock(clock, { visibility })}
            />
            <span class="row hint">
              <NumberField
                label="Segments of {name}"
                value={clock.segments}
                commit={(segments) => editClock(clock, { segments })}
              />
              segments
            </span>
            <Swatches
              {name}
              value={clock.colour}
              choose={(colour) => editClock(clock, { colour })}
            />
            <button
              class="quiet small"
              aria-expanded={open === id}
              onclick={() => (open = open === id ? undefined : id)}
            >
              {open === id ? 'Less' : 'More'}
            </button>
          </div>
        </div>
      </div>
      {#if open === id}
        <div
          data-secret="large"
          {@attach (details) => details.scrollIntoView({ block: 'nearest' })}
        >
          <ClockDetails {clock} clocks={[...clocks, ...view.archived]} />
        </div>
      {/if}
    </li>
  {:else}
    <li class="blank">No clocks yet. Type a name and a size above, and press Enter.</li>
  {/each}
</ul>
{#if view.archived.length > 0}
  <section class="stack tight" aria-label="Archive" data-secret="large">
    <h2 class="eyebrow">Archive</h2>
    {#each view.archived as clock (clock.id)}
      <div class="row">
        <bdi class="one-line">{clock.name}</bdi>
        <span class="hint grow">{progressText(clock)} · {clock.visibility}</span>
        <button class="small" onclick={() => editClock(clock, { archived: false })}>
          Bring back
        </button>
        <RemoveButton
          name={clock.name}
          remove={() => desk.act({ type: 'remove_clock', id: clock.id })}
        />
      </div>
    {/each}
  </section>
{/if}

<style>
  .panel {
    padding: 0.6rem;
  }
  .serif {
    font-size: 1.15rem;
  }
  .tags {
    max-width: 40%;
  }
  .settings {
    gap: 0.35rem 0.7rem;
    padding-left: 0.35rem;
  }
</style>
