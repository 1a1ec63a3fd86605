// The only file outside a game's folder that names it: one line a game, exported under its kind.
export { game as flip } from './flip';
export { game as mirror_match } from './mirror-match';
export { game as vis_a_vis } from './vis-a-vis';
