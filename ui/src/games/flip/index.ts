import type { Game } from '$ui/games/kit/game';
import { keys } from './keys';
import { lesson } from './lesson';
import New from './New.svelte';
import { printables } from './printables';
import Screen from './Screen.svelte';
import Seat from './Seat.svelte';
import Stage from './Stage.svelte';
import { summary } from './summary';

export const game: Game<'flip'> = {
  kind: 'flip',
  order: 2,
  name: 'Flip',
  author: 'John Harper',
  pitch: 'A coin settles each conflict, and traits buy another flip.',
  New,
  Screen,
  Seat,
  Stage,
  summary,
  lesson,
  keys,
  printables,
  anyStep: [],
  searchPlaces: ['sheet'],
  yourMove: ({ next }) => !!next,
};
