<script lang="ts">
  import type { GmView, Id } from '$ui/protocol';
  import Field from '$ui/components/controls/Field.svelte';
  import ReorderHandle from '$ui/components/controls/ReorderHandle.svelte';
  import RemoveButton from '$ui/components/controls/RemoveButton.svelte';
  import Swatches from '$ui/components/controls/Swatches.svelte';
  import ShowButton from '$ui/gm/widgets/ShowButton.svelte';
  import BoundaryLists from './BoundaryLists.svelte';
  import NewPlayer from '$ui/components/players/NewPlayer.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { keyHint } from '$ui/lib/keys/definition';
  import { COMMANDS } from '$ui/lib/keys/registry';

  const { view }: { view: GmView } = $props();
  const desk = useDesk();

  const players = $derived(view.players);
  const move = async (id: Id, to: number): Promise<boolean> =>
    to in players && desk.act({ type: 'move_player', id, to });
</script>

<header>
  <h1>Players</h1>
  <p class="muted">Everyone at the table but you, in the order that they sit.</p>
</header>
<NewPlayer act={desk.act} />
<ul class="stack tight">
  {#each players as { id, name, label, colour }, place (id)}
    <li class="panel row" data-drop={place} style:border-left-color="var(--{colour})">
      <ReorderHandle
        name={label}
        step={(by) => move(id, place + by)}
        drop={(onto) => move(id, Number(onto))}
      />
      <div class="grow serif">
        <Field
          bare
          required
          label="Name of {label}"
          value={name}
          commit={(name, typing) => desk.act({ type: 'edit_player', id, name }, typing)}
        />
      </div>
      {#if label !== name}<bdi class="hint one-line">Called {label}</bdi>{/if}
      <Swatches
        name={label}
        value={colour}
        choose={(colour) => desk.act({ type: 'edit_player', id, colour })}
      />
      <RemoveButton name={label} remove={() => desk.act({ type: 'remove_player', id })} />
    </li>
  {:else}
    <li class="blank">Nobody is here yet. Type a name above and press Enter.</li>
  {/each}
</ul>
<header class="row">
  <div class="grow">
    <h2>Lines and veils</h2>
    <p class="muted">
      What the table has agreed to leave out. The pause card ({keyHint(COMMANDS.pause)}) shows them
      too.
    </p>
  </div>
  <ShowButton {view} what={{ type: 'boundaries' }} />
</header>
<BoundaryLists boundaries={view.boundaries} />

<style>
  .panel {
    padding: 0.6rem;
    border-left-width: 0.3rem;
  }
  .serif {
    font-size: 1.15rem;
  }
</style>
