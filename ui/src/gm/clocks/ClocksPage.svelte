<script lang="ts">
  import type { ClockView } from '$ui/bindings/ClockView';
  import Choice from '$ui/components/Choice.svelte';
  import Clock from '$ui/components/Clock.svelte';
  import Field from '$ui/components/Field.svelte';
  import Grip from '$ui/components/Grip.svelte';
  import NumberField from '$ui/components/NumberField.svelte';
  import RemoveButton from '$ui/components/RemoveButton.svelte';
  import Swatches from '$ui/components/Swatches.svelte';
  import TickButtons from '$ui/components/TickButtons.svelte';
  import { desk } from '../desk.svelte';
  import { editClock, tickClock, VISIBILITIES } from './actions';
  import NewClock from './NewClock.svelte';

  const { clocks }: { clocks: ClockView[] } = $props();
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
  {#each clocks as clock, place (clock.id)}
    {const { id, name } = $derived(clock)}
    {const tick = (by: number) => tickClock(clock, by)}
    <li class="panel row" data-drop={place}>
      <Grip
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
          <Swatches {name} value={clock.colour} choose={(colour) => editClock(clock, { colour })} />
        </div>
      </div>
    </li>
  {:else}
    <li class="blank">No clocks yet. Type a name and a size above, and press Enter.</li>
  {/each}
</ul>

<style>
  .panel {
    padding: 0.6rem;
  }
  .serif {
    font-size: 1.15rem;
  }
  .settings {
    gap: 0.35rem 1rem;
    padding-left: 0.35rem;
  }
</style>
