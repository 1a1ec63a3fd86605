/** The event that asks a face-down card to open its editor. */
export const WRITE_EVENT = 'write';

const groupOf = (member: Element): Element | null =>
  member.parentElement?.closest('[data-fields]') ?? null;

/**
 * Moves the focus to the next field of a `data-fields` group, and returns false if there is none.
 * A face-down card is one stop in its group, and its last field leads out to the stop after it.
 */
export function focusNextField(from: Element): boolean {
  const group = groupOf(from);
  const stops = [...(group?.querySelectorAll<HTMLElement>('.field, [data-face-down]') ?? [])];
  const own = stops.filter((stop) => groupOf(stop) === group);
  const next = own[own.findIndex((stop) => stop === from) + 1];
  if (next?.matches('.field')) next.focus();
  else next?.dispatchEvent(new Event(WRITE_EVENT));
  const card = from.parentElement?.closest('[data-face-down]');
  return !!next || (!!card && focusNextField(card));
}
