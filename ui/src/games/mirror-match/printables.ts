import type { GmView } from '$ui/protocol';
import { cardPages } from '$ui/components/print/cardPages';
import { printedPage, type Printable } from '$ui/components/print/printable';
import { castOf, institutionOf, secretOf } from './game';
import SecretPrintout from './SecretPrintout.svelte';

export function printables(view: GmView): Printable[] {
  return view.games.flatMap((game) => {
    if (!('mirror_match' in game)) return [];
    const cast = castOf(game.mirror_match).filter(({ dreamt }) => dreamt);
    const institutions = cast.map((who) => ({ label: institutionOf(who), poles: who.institution }));
    const secrets = cast.flatMap((who) =>
      who.secret && who.holder
        ? [{ label: secretOf(who), poles: who.secret, holder: who.holder.label }]
        : [],
    );
    return [
      {
        key: `institutions ${game.id}`,
        label: 'INSTITUTION cards',
        hint: game.title,
        pages: cardPages(institutions),
      },
      {
        key: `secrets ${game.id}`,
        label: 'SECRET cards',
        hint: `${game.title}. Your system’s print preview will show them, so turn the screen away.`,
        pages: secrets.map((secret) => printedPage(SecretPrintout, secret)),
      },
    ];
  });
}
