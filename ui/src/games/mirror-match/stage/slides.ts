// What the slides share: their props, their colours and their words for a result.
import type {
  CharacterView,
  MirrorMatchPhase,
  MirrorMatchView,
  Outcome,
  SceneView,
} from '$ui/protocol';

export interface SlideProps {
  character: CharacterView;
  /** Where the game stands, such as “North's first scene”. */
  headline: string;
}

export interface SceneProps extends SlideProps {
  scene: SceneView;
}

const TONES: Record<MirrorMatchPhase, string> = {
  setting_up: 'teal',
  dreams: 'violet',
  deal: 'teal',
  first_scenes: 'sky',
  second_scenes: 'sky',
  impeded_votes: 'bone',
  same_votes: 'rose',
  interludes: 'teal',
  endings: 'brass',
  burning: 'ember',
  over: 'muted',
};

/** The name of the colour that lights the slide. */
export function toneOf({
  phase,
  unfinished,
  characters,
  active,
  act,
  cup,
}: MirrorMatchView): string {
  const scenes = characters.find(({ player }) => player.id === active)?.scenes;
  const roll = scenes?.find((scene) => scene.act === act)?.rolls.at(-1);
  if (roll?.outcome === 'tie' && !cup?.called) return 'ember';
  return unfinished.length > 0 ? 'sky' : TONES[phase];
}

export const nameOf = ({ name, player }: CharacterView): string => name || player.label;

/** The text, if it is short enough to repeat as a caption. An earlier slide showed it in full. */
export const caption = (text: string): string => (text.length <= 70 ? text : '');

const VERDICTS: Record<'waking' | 'mirror', Record<Outcome, string>> = {
  waking: { win: 'Success', tie: 'It gets worse', loss: 'Failure' },
  mirror: { win: 'The threat is crushed', tie: 'It gets worse', loss: 'The threat survives' },
};

export const verdictOf = ({ act }: SceneView, outcome: Outcome): string =>
  VERDICTS[act === 'interlude' ? 'mirror' : 'waking'][outcome];

/** The player dice are brass. If that is another player's colour, they take the active player's. */
export function dieColourOf({ characters, active }: MirrorMatchView): string {
  const players = characters.map(({ player }) => player);
  const own = players.find(({ id }) => id === active)?.colour;
  return own && players.some(({ colour }) => colour === 'brass') ? own : 'brass';
}

export const PLAYER_DIE = { colour: 'var(--player-die)' };
export const GM_DIE = { colour: 'var(--text)', hollow: true };
