import { eventKey, type KeyDefinition } from './definition';

type Handler<Target> = (event: KeyboardEvent & { currentTarget: Target }) => unknown;

/**
 * Makes an element's `onkeydown` or `onkeyup` from entries of `WIDGET_KEYS`. Modifiers are ignored,
 * and each handler calls `preventDefault` itself if it needs to.
 */
export function widgetKeys<Target extends Element = HTMLElement>(
  ...bindings: [KeyDefinition, Handler<Target>][]
): Handler<Target> {
  return (event) => {
    const binding = bindings.find(([{ keys }]) => keys?.some((key) => eventKey(key) === event.key));
    binding?.[1](event);
  };
}
