// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { Id } from './base';
import type { ClockView, TrackerView } from './clocks';
import type { SavedRollView, TrayRoll } from './dice';
import type { SheetView, StartingTraits } from './flip';
import type { GameKind, GameSummary, GameView } from './games';
import type { ClueView, NoteView } from './notebook';
import type { Boundary, PlayerView } from './players';
import type { CardView, Framing, PreparedScene, Showing, StageView } from './prep';
import type { PresetView } from './vis_a_vis';

/**
 * What the GM gets.
 */
export type GmView = { archived: Array<ClockView>, archived_trackers?: Array<TrackerView>, 
/**
 * In running order.
 */
scenes: Array<PreparedScene>, 
/**
 * The scene that is being played, whatever is on the display.
 */
running_scene?: Id, showing: Showing, 
/**
 * What `take_back` would hide, in a few words. Null if there is nothing.
 */
last_shown: string | null, private_roll: TrayRoll | null, 
/**
 * Whether `private_roll` was made after the open one.
 */
private_roll_is_later: boolean, 
/**
 * The built-in ones, and then the GM's own.
 */
saved_rolls: Array<SavedRollView>, put_away: Array<GameSummary>, 
/**
 * Character sheets, for writing them outside any game.
 */
sheets: Array<SheetView>, starting_traits: StartingTraits, presets: Array<PresetView>, 
/**
 * Whether taking the laptop back needs a PIN.
 */
has_pin: boolean, 
/**
 * What is wrong with the file, short of stopping play.
 */
trouble: string | null, 
/**
 * What the GM should read once about the file, such as what a rescue could not bring.
 */
notices?: Array<string>, undo: StepView | null, redo: StepView | null, title: string, players: Array<PlayerView>, clocks: Array<ClockView>, 
/**
 * The counters and tracks.
 */
trackers?: Array<TrackerView>, 
/**
 * The running scene's clocks, counters and tracks that the table can see.
 */
scene_clocks?: Array<Id>, cards: Array<CardView>, notes: Array<NoteView>, 
/**
 * The clues that have been revealed, oldest first.
 */
clues?: Array<ClueView>, 
/**
 * The latest open roll.
 */
tray: TrayRoll | null, 
/**
 * What is on the display in place of the game.
 */
stage: StageView | null, 
/**
 * Where the GM has zoomed, pointed or held a page.
 */
framing?: Framing, games: Array<GameView>, 
/**
 * The game that the display follows.
 */
playing: Id | null, journal: Array<LineView>, 
/**
 * The id of the picture behind the display.
 */
backdrop: string | null, blackout: boolean, paused: boolean, 
/**
 * The table's lines and veils.
 */
boundaries: Array<Boundary>, 
/**
 * How to join, while the GM has that on the display. Only a display that is being watched has it.
 */
invitation?: InvitationView, };

/**
 * One result of a search.
 */
export type Hit = { place: Place, title: string, 
/**
 * The words around the match.
 */
snippet: string, };

/**
 * The one address at which players and televisions ask to join.
 */
export type InvitationView = { url: string, 
/**
 * Its QR code, row by row. True is dark.
 */
code: Array<Array<boolean>>, };

/**
 * A journal line in a view. It has no number and no time, since a gap in either would betray a
 * private line.
 */
export type LineView = { text: string, 
/**
 * Whether the table can read it too.
 */
public: boolean, };

/**
 * A game that is still being played, and what is at stake in it.
 */
export type OpenGame = { summary: GameSummary, stakes: Array<string>, };

/**
 * Where a search found its words.
 */
export type Place = { "type": "note", id: Id, } | { "type": "scene", id: Id, } | { "type": "clock", id: Id, } | { "type": "card", id: Id, } | { "type": "sheet", id: Id, } | { "type": "player", id: Id, } | { "type": "game", id: Id, kind: GameKind, } | { "type": "journal", evening: number, };

/**
 * A reminder for the GM of where play stopped.
 */
export type Previously = { games: Array<OpenGame>, 
/**
 * Clocks that are nearly at an end.
 */
clocks: Array<ClockView>, 
/**
 * The first prepared scene that has not been started.
 */
next_scene: string | null, };

/**
 * What one player gets: the table's view, with their own secrets and moves.
 */
export type SeatView = { you: PlayerView, 
/**
 * The private notes that the GM has sent to this player.
 */
sent_notes?: Array<NoteView>, 
/**
 * The saved rolls that the GM has shared.
 */
saved_rolls?: Array<SavedRollView>, title: string, players: Array<PlayerView>, clocks: Array<ClockView>, 
/**
 * The counters and tracks.
 */
trackers?: Array<TrackerView>, 
/**
 * The running scene's clocks, counters and tracks that the table can see.
 */
scene_clocks?: Array<Id>, cards: Array<CardView>, notes: Array<NoteView>, 
/**
 * The clues that have been revealed, oldest first.
 */
clues?: Array<ClueView>, 
/**
 * The latest open roll.
 */
tray: TrayRoll | null, 
/**
 * What is on the display in place of the game.
 */
stage: StageView | null, 
/**
 * Where the GM has zoomed, pointed or held a page.
 */
framing?: Framing, games: Array<GameView>, 
/**
 * The game that the display follows.
 */
playing: Id | null, journal: Array<LineView>, 
/**
 * The id of the picture behind the display.
 */
backdrop: string | null, blackout: boolean, paused: boolean, 
/**
 * The table's lines and veils.
 */
boundaries: Array<Boundary>, 
/**
 * How to join, while the GM has that on the display. Only a display that is being watched has it.
 */
invitation?: InvitationView, };

/**
 * The undo step that undo or redo would take.
 */
export type StepView = { label: string, 
/**
 * Whether the table saw it happen, so that undoing it leaves a journal line.
 */
witnessed: boolean, };

/**
 * What the display gets. A player's view and the GM's have these fields too, with more in them.
 */
export type TableView = { title: string, players: Array<PlayerView>, clocks: Array<ClockView>, 
/**
 * The counters and tracks.
 */
trackers?: Array<TrackerView>, 
/**
 * The running scene's clocks, counters and tracks that the table can see.
 */
scene_clocks?: Array<Id>, cards: Array<CardView>, notes: Array<NoteView>, 
/**
 * The clues that have been revealed, oldest first.
 */
clues?: Array<ClueView>, 
/**
 * The latest open roll.
 */
tray: TrayRoll | null, 
/**
 * What is on the display in place of the game.
 */
stage: StageView | null, 
/**
 * Where the GM has zoomed, pointed or held a page.
 */
framing?: Framing, games: Array<GameView>, 
/**
 * The game that the display follows.
 */
playing: Id | null, journal: Array<LineView>, 
/**
 * The id of the picture behind the display.
 */
backdrop: string | null, blackout: boolean, paused: boolean, 
/**
 * The table's lines and veils.
 */
boundaries: Array<Boundary>, 
/**
 * How to join, while the GM has that on the display. Only a display that is being watched has it.
 */
invitation?: InvitationView, };

/**
 * All that one viewer may know of a campaign. Later versions may add fields to any view.
 */
export type View = { "viewer": "gm" } & GmView | { "viewer": "table" } & TableView | { "viewer": "player" } & SeatView;
