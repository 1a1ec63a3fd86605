<!-- Things established in one story, to be echoed in another. -->
<script lang="ts">
  import AddLine from '$ui/components/controls/AddLine.svelte';
  import Field from '$ui/components/controls/Field.svelte';
  import RemoveButton from '$ui/components/controls/RemoveButton.svelte';
  import { newId } from '$ui/lib/ids';
  import type { StepProps } from './game';

  const { game, play }: StepProps = $props();
</script>

<section class="stack tight" aria-label="Details to echo">
  <h2 class="eyebrow">Details to echo in other stories</h2>
  <ul class="columns">
    {#each game.details as { id, text } (id)}
      <li class="row">
        <Field
          bare
          required
          label="Detail: {text}"
          value={text}
          commit={(text, typing) => play({ type: 'edit_detail', id, text }, typing)}
        />
        <RemoveButton name={text} remove={() => play({ type: 'remove_detail', id })} />
      </li>
    {/each}
  </ul>
  <AddLine
    label="New detail"
    placeholder="Something the table has heard: the number 9 bus, a green umbrella"
    add={(text) => play({ type: 'add_detail', id: newId(), text })}
  />
</section>

<style>
  ul {
    gap: 0 0.75rem;
  }
</style>
