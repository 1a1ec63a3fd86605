import type { Game } from '$ui/games/kit/game';
import { keys } from './keys';
import { lesson } from './lesson';
import New from './New.svelte';
import { printables } from './printables';
import Screen from './Screen.svelte';
import Seat from './Seat.svelte';
import Stage from './Stage.svelte';
import { summary } from './summary';

export const game: Game<'mirror_match'> = {
  kind: 'mirror_match',
  order: 1,
  name: 'MirrorMatch',
  author: 'Dan Maruschak',
  pitch: 'Strangers resist what they despise, judged by secrets they never learn.',
  New,
  Screen,
  Seat,
  Stage,
  summary,
  lesson,
  keys,
  printables,
  anyStep: [
    'name_character',
    'suggest',
    'take_idea',
    'set_dream',
    'set_institution',
    'set_secret',
    'set_prep',
    'word_scene',
    'add_detail',
    'edit_detail',
    'remove_detail',
  ],
  usesDeck: true,
  destroysSecrets: true,
  yourMove({ next, cup, vote }) {
    const voting = !!vote?.ballots.some(({ choices }) => choices.length > 0);
    return voting || !!cup?.judging || (!!next && !next.blocked);
  },
};
