// What a game's folder must export, and what its screens are handed.
import type { Action, GameKind, GameSummary, GameView, GmView, Id, Place } from '$ui/protocol';
import type { Printable } from '$ui/components/print/printable';
import type { KeyDefinition } from '$ui/lib/keys/definition';
import type { Component } from 'svelte';
import type { Lesson } from './lesson';

export interface Game<Kind extends GameKind = GameKind> {
  kind: Kind;
  /** Games are listed from the lowest `order` to the highest. */
  order: number;
  name: string;
  author: string;
  publisher?: string;
  /** A sentence that the game's licence requires in the About dialog. */
  notice?: string;
  /** One sentence that says what the game is. */
  pitch: string;

  /** The GM's form for starting a game. */
  New: Component<{ view: GmView }>;
  /** The GM's screen for one game. */
  Screen: Component<ScreenProps<Kind>>;
  /** One player's screen, on their phone or the passed laptop. */
  Seat: Component<SeatProps<Kind>>;
  /** What the display shows. */
  Stage: Component<StageProps<Kind>>;

  /** The rules and our rulings, by heading. They fit on one printed page. */
  summary: Record<string, string[]>;
  /** What “Teach the table” shows. */
  lesson: Lesson;
  /** Whether the game is waiting for the player whose view this is. */
  yourMove: (game: ViewOf<Kind>) => boolean;
  /** Edits that name what they change, and so mean the same at any step. Other moves can go stale. */
  anyStep: MoveOf<Kind>['type'][];
  /** The game's entries in the key registry, in the order of the shortcut sheet. */
  keys: GameKeys;
  /** What the game adds to the Print page, besides its rules. */
  printables?: (view: GmView) => Printable[];
  /** The types of search result that open this game's page. */
  searchPlaces?: Place['type'][];
  /** The game can use the campaign's cards. */
  usesDeck?: boolean;
  /** The game destroys its secrets when it ends, so a note can be tied to it and destroyed too. */
  destroysSecrets?: boolean;
}

export type GameKeys = Record<string, KeyDefinition & { during: string }>;

/** Sends a move. Resolves true once it is saved and drawn, and false if it was refused. */
export type Play<Move> = (move: Move, typing?: string) => Promise<boolean>;

export type MoveOf<Kind extends GameKind> = Extract<Action, { type: Kind }>['move'];

export type ViewOf<Kind extends GameKind> = Kind extends unknown
  ? Extract<GameView, Record<Kind, unknown>> extends Record<Kind, infer View>
    ? View
    : never
  : never;

export interface StageProps<Kind extends GameKind> {
  game: ViewOf<Kind>;
  summary: GameSummary;
}

export interface ScreenProps<Kind extends GameKind> extends StageProps<Kind> {
  play: Play<MoveOf<Kind>>;
  view: GmView;
}

export interface SeatProps<Kind extends GameKind> extends StageProps<Kind> {
  play: Play<MoveOf<Kind>>;
  you: Id;
  /** For actions that are not moves of this game, such as editing a character. */
  act: Play<Action>;
}

/** The part of a game's view that only its own screens understand. */
export function viewOf(game: GameView): ViewOf<GameKind> {
  return (game as GameView & Record<GameKind, ViewOf<GameKind>>)[game.kind];
}

/** The action that makes a move in this game. */
export function moveAction({ kind, id }: GameSummary, move: MoveOf<GameKind>): Action {
  return { type: kind, game: id, move } as Action;
}
