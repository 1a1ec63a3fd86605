// A control can move between a test's aim and its press, when a late frame lays the page out again.

/** Runs in the page. Returns the control's box, and stops the next press if that lands outside it. */
export function aimAt(control) {
  window.aim?.abort();
  const aim = (window.aim = new AbortController());
  const listen = (type, hear) =>
    addEventListener(type, hear, { capture: true, signal: aim.signal });
  listen('pointerdown', ({ clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    aim.missed ??= control.isConnected && (x < left || x > right || y < top || y > bottom);
  });
  for (const type of ['pointerdown', 'mousedown', 'click'])
    listen(type, (event) => {
      if (!aim.missed) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    });
  return control.getBoundingClientRect().toJSON();
}

/** Runs in the page, after a press or a key: whether it missed, and whether it is still at work. */
export function outcome() {
  window.aim?.abort();
  // Work that is slow enough to show its progress is not waited for.
  const busy = !!document.querySelector('[data-busy=true]') && !document.querySelector('progress');
  return { busy, missed: !!window.aim?.missed };
}
