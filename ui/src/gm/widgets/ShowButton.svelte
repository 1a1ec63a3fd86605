<!-- Puts one thing on the display, or takes it off. -->
<script lang="ts">
  import type { GmView, Showing } from '$ui/protocol';
  import { isShowing } from '$ui/gm/commands/showings';
  import { useDesk } from '$ui/gm/state/desk.svelte';

  interface Props {
    view: GmView;
    what: Showing;
    /** The table has not seen it, so the button says that it will. */
    secret?: boolean;
  }
  const { view, what, secret = false }: Props = $props();
  const desk = useDesk();

  const on = $derived(isShowing(view, what));
  /** Taking down a handout brings back the scene that it belongs to. */
  const after = $derived<Showing>(
    view.running_scene && what.type !== 'scene'
      ? { type: 'scene', id: view.running_scene }
      : { type: 'follow' },
  );
</script>

<button
  class="small"
  title={on ? 'Takes it off the display' : 'Puts it on the display'}
  onclick={() => desk.act({ type: 'show', what: on ? after : what })}
>
  {on ? 'Take down' : secret ? 'Reveal and project' : 'Project'}
</button>
