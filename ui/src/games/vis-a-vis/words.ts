import type { Modules, ResourceLimit } from '$ui/protocol';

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

/** "d6 · Counter · Theft". */
export function describe(modules: Modules): string {
  const limit = modules.limit === 'refreshing' ? [] : [LIMITS[modules.limit]];
  const on = SWITCHES.filter(([key]) => modules[key]).map(([, name]) => name);
  return [modules.die, ...limit, ...on].join(' · ');
}
