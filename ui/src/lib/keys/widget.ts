import type { KeyDefinition } from './definition';
import { isKeyOf } from './match';

type Handler<Target> = (event: KeyboardEvent & { currentTarget: Target }) => unknown;

/**
 * Makes an element's `onkeydown` from entries of `WIDGET_KEYS`. Modifiers are ignored, and each
 * handler calls `preventDefault` itself if it needs to.
 */
export function widgetKeys<Target extends Element = HTMLElement>(
  ...bindings: [KeyDefinition, Handler<Target>][]
): Handler<Target> {
  return (event) => bindings.find(([key]) => isKeyOf(event, key))?.[1](event);
}
