import { WIDGET_KEYS } from '$ui/lib/keys/registry';
import { widgetKeys } from '$ui/lib/keys/widget';

/** The key handler of a focused clock, counter or track. */
export function tickKeys(tick: (by: number) => void): ReturnType<typeof widgetKeys<Element>> {
  function step(by: number, event: Event): void {
    event.preventDefault();
    tick(by);
  }
  return widgetKeys<Element>(
    [WIDGET_KEYS.advance, (event) => step(1, event)],
    [WIDGET_KEYS.windBack, (event) => step(-1, event)],
  );
}
