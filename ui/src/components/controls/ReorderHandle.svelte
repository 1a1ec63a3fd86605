<!-- Reorders the list item that holds it, by dragging or by the arrow keys. -->
<script lang="ts">
  import GripVertical from '@lucide/svelte/icons/grip-vertical';
  import { draggable } from '$ui/lib/browser/drag';

  interface Props {
    name: string;
    place: number;
    count: number;
    move: (to: number) => Promise<unknown>;
  }
  const { name, place, count, move }: Props = $props();

  async function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): Promise<void> {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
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
  title="Drag to reorder, or press ↑ and ↓"
  {onkeydown}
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
