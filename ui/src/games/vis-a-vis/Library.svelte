<!-- The presets that the GM keeps outside any campaign. -->
<script lang="ts">
  import type { LibraryPreset, PresetDesign } from '$ui/protocol';
  import RemoveButton from '$ui/components/controls/RemoveButton.svelte';
  import Confirm from '$ui/components/dialogs/Confirm.svelte';
  import { PresetLibrary } from './presetLibrary.svelte';
  import { describe } from './words';

  const { use }: { use: (design: PresetDesign) => unknown } = $props();
  const library = new PresetLibrary();

  let removing = $state.raw<LibraryPreset | null>(null);

  /** The file's name tells apart two presets with one title. */
  function nameOf({ file, design }: LibraryPreset): string {
    const namesakes = library.presets?.filter((other) => other.design?.title === design?.title);
    return design && namesakes?.length === 1 ? design.title : file.replace(/\.json$/i, '');
  }
</script>

<div class="stack tight">
  {#each library.presets ?? [] as entry (entry.file)}
    {const { design, trouble } = $derived(entry)}
    <div class="row" role="group" aria-label={nameOf(entry)}>
      <div class="grow">
        <p class="serif" dir="auto">{nameOf(entry)}</p>
        {#if design}
          <p class="hint">{design.characters.length} players · {describe(design)}</p>
        {:else}
          <p class="warning">{trouble}</p>
        {/if}
      </div>
      {#if design}
        <button class="small" onclick={() => use(design)}>Use here</button>
        <button class="quiet small" onclick={() => library.saveToFile(() => design)}>
          Save to a file…
        </button>
      {/if}
      <RemoveButton name={nameOf(entry)} remove={() => (removing = entry)} />
    </div>
  {/each}
  {#if library.presets?.length === 0}
    <p class="hint">
      Presets kept here can be used in every campaign. Keep one from the workshop, or add a file
      that someone has sent you.
    </p>
  {/if}
  <div><button class="small" onclick={library.addFiles}>Add from a file…</button></div>
</div>

{#if removing}
  {const { file } = $derived(removing)}
  <Confirm
    final
    title="Remove {nameOf(removing)} from your library?"
    yes="Remove"
    confirm={() => void library.forget(file)}
    close={() => (removing = null)}
  >
    <p>This cannot be undone. Campaigns that use it keep their own copies.</p>
  </Confirm>
{/if}
