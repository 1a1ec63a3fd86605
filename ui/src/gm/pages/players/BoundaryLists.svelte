<script lang="ts">
  import type { Boundary } from '$ui/protocol';
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import RemoveButton from '$ui/components/controls/RemoveButton.svelte';
  import { useDesk } from '$ui/gm/state/desk.svelte';
  import { newId } from '$ui/lib/ids';
  import { BOUNDARIES } from '$ui/lib/text/boundaries';

  const { boundaries }: { boundaries: Boundary[] } = $props();
  const desk = useDesk();
</script>

<div class="columns">
  {#each BOUNDARIES as { kind, heading, meaning } (kind)}
    <section class="panel stack tight" aria-label={heading}>
      <h3>{heading} <span class="hint">{meaning}</span></h3>
      {#each boundaries.filter((boundary) => boundary.kind === kind) as { id, text } (id)}
        <div class="row">
          <bdi class="grow">{text}</bdi>
          <RemoveButton name={text} remove={() => desk.act({ type: 'remove_boundary', id })} />
        </div>
      {/each}
      <AddLine
        label="New {kind}"
        placeholder="A new {kind}"
        add={(text) => desk.act({ type: 'add_boundary', id: newId(), kind, text })}
      />
    </section>
  {/each}
</div>

<style>
  .hint {
    font-family: var(--sans);
    font-weight: 400;
  }
</style>
