// Makes the second half of a double click or double tap do nothing.
import { controlAt, isTextField, repeats, SECOND_PRESS, swallow } from './controls';

/** How far a pointer that was not moved on purpose may drift, in pixels. A finger drifts most. */
const DRIFT = { anywhere: 8, onTheFirstControl: 48 };

interface Press {
  control: Element | null;
  box: DOMRect | undefined;
  x: number;
  y: number;
  time: number;
}

function isSlip(first: Press, second: Press): boolean {
  if (second.time - first.time >= SECOND_PRESS) return false;
  const { control, x, y } = second;

  const { box } = first;
  const inBox = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  if (control === first.control) return !!inBox && !repeats(control) && !isTextField(control);
  const drift = inBox ? DRIFT.onTheFirstControl : DRIFT.anywhere;
  return Math.hypot(x - first.x, y - first.y) <= drift;
}

/** Guards the whole page, for as long as it lives. Call it before any other pointer listener. */
export function ignoreSecondPresses(): void {
  let last: Press | null = null;
  let ignoring = false;

  function down(event: PointerEvent): void {
    ignoring = false;
    if (event.button !== 0) return;
    const control = controlAt(event.target);
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const press = { control, box: control?.getBoundingClientRect(), x, y, time };
    ignoring = !!last && isSlip(last, press);
    if (ignoring) swallow(event);
    else last = press;
  }

  function up(event: PointerEvent): void {
    if (!ignoring && last) last.time = event.timeStamp;
  }

  function click(event: MouseEvent): void {
    // A click made by a key has no count.
    if (ignoring && event.detail > 0) swallow(event);
    ignoring = false;
  }

  addEventListener('pointerdown', down, true);
  addEventListener('mousedown', (event) => ignoring && swallow(event), true);
  addEventListener('pointerup', up, true);
  addEventListener('click', click, true);
  // A touch that became a scroll pressed nothing.
  addEventListener('pointercancel', () => !ignoring && (last = null), true);
}
