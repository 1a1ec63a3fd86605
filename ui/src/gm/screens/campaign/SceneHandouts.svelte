<!-- Makes one of a scene's pictures fill the display, and goes back to the scene. -->
<script lang="ts">
  import type { GmView, Showing, TableView } from '$ui/protocol';
  import Image from '@lucide/svelte/icons/image';
  import { handoutOf } from '$ui/display/content';
  import { pictureOf } from '$ui/display/handout/picture';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  const { view, display }: { view: GmView; display: TableView } = $props();
  const desk = useDesk();

  const filled = $derived(!!handoutOf(display));
  const pictures = $derived(filled ? [] : (display.stage?.notes.filter(pictureOf) ?? []));
  const scene = $derived(filled && view.running_scene);
  const show = (what: Showing) => desk.act({ type: 'show', what });
</script>

{#if pictures.length > 0 || scene}
  <div class="row wrap">
    {#each pictures as { id, title } (id)}
      {const name = $derived(title || 'the picture')}
      <button
        class="small"
        aria-label="Fill the display with {name}"
        title="Fill the display with it"
        onclick={() => show({ type: 'note', id })}
      >
        <Image size={14} /><bdi class="one-line">{name}</bdi>
      </button>
    {/each}
    {#if scene}
      <button class="small" onclick={() => show({ type: 'scene', id: scene })}>
        Back to the scene
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    gap: 0.25rem;
  }
</style>
