// Orders the palette's rows, and decides which of them Enter may take.
import { MAX_ITEMS, matching, type PickerItem } from '$ui/components/dialogs/pickerItems';
import { fold, hasWords } from '$ui/lib/text/folding';

/** A row that changes something. */
export interface PaletteAction extends PickerItem {
  /** The words that ask for it. One must be typed in full before Enter will take it. */
  verbs: string[];
  /** The name of what it acts on, which is typed after the verb. */
  object?: string;
  /** It shows the table something new, so its object must be typed in full too. */
  reveals?: boolean;
}

/** A row that only goes somewhere. `title` is its name without a "Go to". */
export type PalettePlace = PickerItem & { title?: string };

/** What is typed after one of these verbs, or null if the text begins with none of them. */
export function afterVerb(typed: string, verbs: string[]): string | null {
  const words = typed.trim().split(/\s+/);
  for (const verb of verbs) {
    const length = verb.split(' ').length;
    if (fold(words.slice(0, length).join(' ')) === fold(verb)) return words.slice(length).join(' ');
  }
  return null;
}

const FIT = { none: 0, words: 1, verb: 2, part: 3, exact: 4 };

function fitOf({ verbs, object = '', name }: PaletteAction, typed: string): number {
  const rest = afterVerb(typed, verbs);
  if (rest !== null && fold(rest) === fold(object)) return FIT.exact;
  if (rest !== null && hasWords(object, rest)) return rest ? FIT.part : FIT.verb;
  return hasWords(name, typed) ? FIT.words : FIT.none;
}

/** `hits` are Rust's search results, best first. `usual` is the row that Enter takes, or -1. */
export function paletteRows(
  typed: string,
  hits: PickerItem[],
  places: PalettePlace[],
  actions: PaletteAction[],
): { items: PickerItem[]; usual: number } {
  const text = fold(typed);
  const rank = ({ title, name }: PalettePlace): number => {
    const own = fold(title ?? name);
    return own === text ? 2 : Number(own.startsWith(text));
  };
  const found = [...hits, ...matching(places, typed)]
    .sort((one, other) => rank(other) - rank(one))
    .map((item) => ({ ...item, section: 'Go to' }));
  const fitting = actions
    .map((action) => ({ ...action, section: 'Do', fit: fitOf(action, typed) }))
    .filter(({ fit }) => fit > FIT.none)
    .sort((one, other) => other.fit - one.fit)
    .slice(0, MAX_ITEMS);

  const [best, second] = fitting;
  const isName = hits.some(({ name }) => fold(name).includes(text));
  if (!best || best.fit < FIT.verb || isName)
    return { items: [...found, ...fitting], usual: found.length > 0 ? 0 : -1 };
  const sure = best.fit >= (best.reveals ? FIT.exact : FIT.part) && second?.fit !== best.fit;
  return { items: [...fitting, ...found], usual: sure ? 0 : -1 };
}
