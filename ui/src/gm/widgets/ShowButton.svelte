<!-- Puts one thing on the display, or takes it off. -->
<script lang="ts">
  import type { GmView, Showing } from '$ui/protocol';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  const { view, what }: { view: GmView; what: Showing } = $props();
  const desk = useDesk();

  const on = $derived(JSON.stringify(view.showing) === JSON.stringify(what));
</script>

<button
  class="small"
  title={on ? 'Takes it off the display' : 'Shares it, and puts it on the display'}
  onclick={() => desk.act({ type: 'show', what: on ? { type: 'follow' } : what })}
>
  {on ? 'Take down' : 'Project'}
</button>
