/** The event that asks a face-down card to open its editor. */
export const WRITE_EVENT = 'write';

const groupOf = (member: Element): Element | null =>
  member.parentElement?.closest('[data-fields]') ?? null;

/** For one of a trait card's two fields, the other. */
function otherEnd(field: Element): HTMLInputElement | undefined {
  const ends = field.closest('[data-poles]')?.querySelectorAll('input') ?? [];
  return [...ends].find((end) => end !== field);
}

/** Where Enter stops, in order. A trait is named before its absence, which is drawn to its left. */
export function stopsIn(root: Element | null): HTMLElement[] {
  const stops = root?.querySelectorAll<HTMLElement>('.field, [data-face-down]') ?? [];
  return [...stops].map((stop) => otherEnd(stop) ?? stop);
}

/** The blank end of a half-written card. Leaving it out could put a secret in a public field. */
function missingEnd(from: Element): HTMLInputElement | undefined {
  const other = otherEnd(from);
  return from instanceof HTMLInputElement && from.value && !other?.value ? other : undefined;
}

/**
 * Moves the focus to the next field of a `data-fields` group, and returns false if there is none.
 * A face-down card is one stop in its group, and its last field leads out to the stop after it.
 */
export function focusNextField(from: Element): boolean {
  const group = groupOf(from);
  const own = stopsIn(group).filter((stop) => groupOf(stop) === group);
  const next = (group && missingEnd(from)) ?? own[own.findIndex((stop) => stop === from) + 1];
  if (next?.matches('.field')) next.focus();
  else next?.dispatchEvent(new Event(WRITE_EVENT));
  const card = from.parentElement?.closest('[data-face-down]');
  return !!next || (!!card && focusNextField(card));
}
