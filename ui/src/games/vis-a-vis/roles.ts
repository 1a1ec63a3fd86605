import type { SideView, VisAVisView } from '$ui/protocol';

/** What a side is doing now, for the line above its name. */
export function roleOf(side: SideView, game: VisAVisView): string {
  const has = (id: string): boolean => side.rivals.some(({ player }) => player.id === id);
  if (game.round) return has(game.round.clash.attacker.id) ? 'Attacking' : 'Defending';
  return game.ending?.winners.some(has) ? 'Victory' : '';
}
