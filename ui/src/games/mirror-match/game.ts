// The props that this game's steps share, and helpers that read its view.
import type {
  Act,
  CharacterView,
  Id,
  MirrorMatchMove,
  MirrorMatchView,
  SceneView,
} from '$ui/protocol';
import type { Play } from '$ui/games/kit/game';

/** What each of the GM's steps is handed. */
export interface StepProps {
  game: MirrorMatchView;
  play: Play<MirrorMatchMove>;
  /** Passes the laptop to a player. */
  pass: (to: Id) => Promise<boolean>;
  hasPhone: (player: Id) => boolean;
}

/** A step that is one player's turn. */
export interface TurnProps extends StepProps {
  character: CharacterView;
}

/** The two colours of dice, which differ in fill as well as hue. */
export const PLAYER_DIE = { colour: 'var(--brass)' };
export const GM_DIE = { colour: 'var(--bone)', hollow: true };

export function characterOf(game: MirrorMatchView, id?: Id | null): CharacterView | undefined {
  return game.characters.find(({ player }) => player.id === id);
}

export function castOf(game: MirrorMatchView): CharacterView[] {
  return game.characters.filter(({ presence }) => presence !== 'left');
}

export function sceneOf(character: CharacterView, act: Act): SceneView {
  return character.scenes.find((scene) => scene.act === act) ?? character.scenes[0];
}

/** What to call a character in the story. Until it has a name, it goes by its player's. */
export const nameOf = ({ name, player }: CharacterView): string => name || player.label;

export const institutionOf = ({ player }: CharacterView): string => `INSTITUTION · ${player.label}`;
export const secretOf = ({ player }: CharacterView): string => `SECRET · ${player.label}`;
