<!-- Reorders the list item that holds it, by dragging or by the arrow keys. -->
<script lang="ts">
  import GripVertical from '@lucide/svelte/icons/grip-vertical';
  import { draggable } from '$ui/lib/browser/drag';
  import { keyHint } from '$ui/lib/keys/definition';
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';

  interface Props {
    name: string;
    place: number;
    count: number;
    move: (to: number) => Promise<unknown>;
  }
  const { name, place, count, move }: Props = $props();

  async function moveBy(
    step: number,
    event: Event & { currentTarget: HTMLElement },
  ): Promise<void> {
    event.preventDefault();
    const grip = event.currentTarget;
    if (place + step >= 0 && place + step < count) await move(place + step);
    // Moving an element in the page drops its focus.
    grip.focus();
  }
</script>

<button
  class="quiet icon"
  aria-label="Move {name}"
  title="Drag to reorder, or press {keyHint(WIDGET_KEYS.up)} and {keyHint(WIDGET_KEYS.down)}"
  onkeydown={widgetKeys(
    [WIDGET_KEYS.up, (event) => moveBy(-1, event)],
    [WIDGET_KEYS.down, (event) => moveBy(1, event)],
  )}
  {@attach draggable((to) => void move(Number(to)), 'li')}
>
  <GripVertical size={16} />
</button>

<style>
  button {
    width: 1.5rem;
    cursor: grab;
  }
</style>
