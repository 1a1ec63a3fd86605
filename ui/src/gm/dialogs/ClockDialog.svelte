<!-- A clock's settings, away from the Clocks page. -->
<script lang="ts">
  import type { GmView, Id } from '$ui/protocol';
  import Dialog from '$ui/components/dialogs/Dialog.svelte';
  import ClockEditor from '$ui/gm/clocks/ClockEditor.svelte';
  import { shapeOf } from '$ui/gm/commands/clocks';
  import { inPlay } from '$ui/gm/state/clockLists';

  const { view, id, close }: { view: GmView; id: Id; close: () => void } = $props();

  const clock = $derived(inPlay(view).find((clock) => clock.id === id));
  $effect(() => void (clock || close()));
</script>

{#if clock}
  <Dialog title="Edit the {shapeOf(clock)}" width="50rem" {close}>
    <!-- The name's field must not take the focus, or stray typing would rename a public clock. -->
    <!-- svelte-ignore a11y_autofocus -->
    <div tabindex="-1" autofocus><ClockEditor {view} {clock} /></div>
  </Dialog>
{/if}

<style>
  div[tabindex]:focus-visible {
    outline: none;
  }
</style>
