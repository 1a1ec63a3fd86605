import type { PresetDesign, ResourceLimit } from '$ui/protocol';

export const LIMITS: Record<ResourceLimit, string> = {
  refreshing: 'Spent on use, and back when all are spent',
  once: 'Used once',
  on_success: 'Used up when its die succeeds',
  on_failure: 'Used up when its die fails',
};

export const SWITCHES = [
  ['counter', 'Counter', 'A defence of double the attack advances the defender’s clock.'],
  ['swap', 'Swapping faces', 'Between rounds, two rivals may exchange all their resources.'],
  ['theft', 'Theft', 'Between rounds, a resource may be taken from the other side.'],
  ['special', 'Special resources', 'A resource may give more dice, or have an effect of its own.'],
] as const;

/** The optional rules, as both a game's view and a preset hold them. */
export type Rules = Pick<PresetDesign, 'modules' | 'pool_limit' | 'equal_turns'>;

/** "d6 · Counter · Theft · Pool limit 3". */
export function describe({ modules, pool_limit, equal_turns }: Rules): string {
  const limit = modules.limit === 'refreshing' ? [] : [LIMITS[modules.limit]];
  const on = SWITCHES.filter(([key]) => modules[key]).map(([, name]) => name);
  const pool = pool_limit ? `Pool limit ${pool_limit}` : 'No pool limit';
  return [modules.die, ...limit, ...on, pool, ...(equal_turns ? ['Equal turns'] : [])].join(' · ');
}
