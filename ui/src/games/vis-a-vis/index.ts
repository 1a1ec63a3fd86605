import type { Game } from '$ui/games/kit/game';
import { keys } from './keys';
import { lesson } from './lesson';
import New from './New.svelte';
import Screen from './Screen.svelte';
import Seat from './Seat.svelte';
import Stage from './Stage.svelte';
import { summary } from './summary';

export const game: Game<'vis_a_vis'> = {
  kind: 'vis_a_vis',
  order: 3,
  name: 'Vis-a-Vis',
  author: 'Max Lander',
  publisher: 'Huge Boar Games',
  notice:
    'Obverse is an independent production by the Obverse maintainers and is not affiliated with Max Lander or Huge Boar Games.',
  pitch: 'Rivals race to fill their clocks with schemes and dice.',
  New,
  Screen,
  Seat,
  Stage,
  summary,
  lesson,
  keys,
  anyStep: [
    'set_goal',
    'name_character',
    'set_house_rules',
    'add_resource',
    'edit_resource',
    'add_extra',
    'tick_extra',
    'set_epilogue',
  ],
  yourMove: ({ next }) => !!next,
};
