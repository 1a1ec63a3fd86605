<!-- Reorders the list item that holds it, by dragging or by the arrow keys. -->
<script lang="ts">
  import { draggable } from '$ui/lib/browser/drag';
  import { keyHint } from '$ui/lib/keys/definition';
  import { WIDGET_KEYS } from '$ui/lib/keys/registry';
  import { widgetKeys } from '$ui/lib/keys/widget';

  interface Props {
    name: string;
    /** Moves it one place up or down, if there is such a place. */
    step: (by: -1 | 1) => unknown;
    /** Gets the `data-drop` of what it was dragged onto. */
    drop: (onto: string) => unknown;
  }
  const { name, step, drop }: Props = $props();

  async function moveBy(by: -1 | 1, event: Event & { currentTarget: HTMLElement }): Promise<void> {
    event.preventDefault();
    const grip = event.currentTarget;
    await step(by);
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
  {@attach draggable((onto) => void drop(onto), 'li')}
>
  <!-- One path, because an icon component for each of a hundred clocks is slow to make. -->
  <svg viewBox="0 0 16 16" aria-hidden="true">
    <path d="M6 3.5h.01M10 3.5h.01M6 8h.01M10 8h.01M6 12.5h.01M10 12.5h.01" />
  </svg>
</button>

<style>
  button {
    width: 1.5rem;
    cursor: grab;
  }
  svg {
    width: 16px;
    height: 16px;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 2.4;
  }
</style>
