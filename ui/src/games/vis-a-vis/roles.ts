import type { ClashView, RivalView, SideView, VisAVisView } from '$ui/protocol';

/** What a side is doing now, for the line above its name. */
export function roleOf(side: SideView, game: VisAVisView): string {
  const has = (id: string): boolean => side.rivals.some(({ player }) => player.id === id);
  if (game.round) return has(game.round.clash.attacker.id) ? 'Attacking' : 'Defending';
  return game.ending?.winners.some(has) ? 'Victory' : '';
}

/** "Vesper (North)", or "North" if their character has no name. */
export const nameOf = ({ player, character }: RivalView): string =>
  character ? `${character} (${player.label})` : player.label;

/** "Round 3 · North attacks East". */
export const roundOf = ({ number, attacker, defender }: ClashView): string =>
  `Round ${number} · ${attacker.label} attacks ${defender.label}`;
