// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { Die, Faces, Id, ThwartOdds } from './base';
import type { ClockView } from './clocks';
import type { Next } from './games';
import type { PlayerView } from './players';

/**
 * A way to place all of the mover's dice. Any die can be moved afterwards.
 */
export type Arrangement = "one_each" | "all_in_one" | "thwart_most";

/**
 * A ready-made character. With no resources listed, it starts with the usual unnamed ones.
 */
export type CharacterDesign = { name: string, goal: string, resources: Array<ResourceDesign>, };

/**
 * The dice of one round, and the intentions that they are grouped into.
 */
export type ClashView = { number: number, attacker: PlayerView, defender: PlayerView, 
/**
 * Whether the attack comes from the first of the two sides.
 */
lone_attacks: boolean, intentions: Array<IntentionView>, 
/**
 * Dice in no intention.
 */
free_attack: Array<RolledView>, free_defence: Array<RolledView>, 
/**
 * What the round came to, or while the defence is placed what it would: "North +2".
 */
result: string | null, };

/**
 * How a preset fared against itself. Shares are fractions of 1.
 */
export type DuelOdds = { games: number, 
/**
 * The share of games won by the side that attacked first, which is drawn for each game.
 */
first: number, 
/**
 * The share won by the first side: the lone player.
 */
lone: number, 
/**
 * The share won by the other side.
 */
opponents: number, draw: number, 
/**
 * The median length of a game.
 */
rounds: number, 
/**
 * How both sides played, in words.
 */
strategy: string, 
/**
 * Each way in which the game is lopsided, with what to try.
 */
warnings: Array<string>, };

/**
 * How the game ended. There are no winners after a draw, or if it was called off.
 */
export type EndingView = { winners: Array<Id>, epilogue: string, };

/**
 * An extra clock that a preset's games start with.
 */
export type ExtraDesign = { name: string, segments: number, };

/**
 * How an intention stands as the dice now lie.
 */
export type Fate = "stands" | "thwarted" | "countered";

/**
 * One thing that the attacker is trying, with each side's dice on it.
 */
export type IntentionView = { id: Id, name: string, label: string, attack: Array<RolledView>, defence: Array<RolledView>, fate: Fate, 
/**
 * The arithmetic in words: "8 against 8: needs 9 to thwart".
 */
says: string, 
/**
 * While the defence is being built: its chances if every die went here.
 */
odds: ThwartOdds | null, };

/**
 * The optional rules in force. The default is the plain duel.
 */
export type Modules = { limit: ResourceLimit, die: Die, 
/**
 * A defence of at least double the attack advances the defender's clock.
 */
counter: boolean, 
/**
 * Between rounds, two players may exchange all their resources.
 */
swap: boolean, 
/**
 * Between rounds, a resource may be moved to the other side.
 */
theft: boolean, 
/**
 * A resource may give more dice, or have an effect that the table plays out.
 */
special: boolean, };

/**
 * The contents of a preset.
 */
export type PresetDesign = { title: string, 
/**
 * Rules for the table to keep. The app does not enforce them.
 */
house_rules: string, modules: Modules, 
/**
 * The most resources in one roll.
 */
pool_limit: number | null, equal_turns: boolean, 
/**
 * The segments of the first player's clocks, one for each opponent.
 */
lone_clocks: Array<number>, 
/**
 * The segments of the clock that the opponents fill.
 */
shared_clock: number, extra_clocks: Array<ExtraDesign>, 
/**
 * One for each player, in the order that they are picked. Those left out are blank.
 */
characters: Array<CharacterDesign>, };

/**
 * A change to a preset. `seat`, `opponent` and `place` count from 0.
 */
export type PresetEdit = { "type": "set_title", title: string, } | { "type": "set_house_rules", text: string, } | { "type": "set_modules", modules: Modules, } | { "type": "set_pool_limit", resources?: number, } | { "type": "set_equal_turns", on: boolean, } | { "type": "set_players", players: number, } | { "type": "size_clock", segments: number, opponent?: number, } | { "type": "add_extra", line: string, } | { "type": "remove_extra", place: number, } | { "type": "edit_character", seat: number, name?: string, goal?: string, } | { "type": "add_resource", seat: number, name: string, } | { "type": "edit_resource", seat: number, place: number, name?: string, dice?: number, effect?: string, } | { "type": "remove_resource", seat: number, place: number, };

/**
 * A preset that a new game can start from.
 */
export type PresetView = { id: Id, name: string, 
/**
 * What to call it: the name, or "Duel (2)" if another preset has that name.
 */
label: string, 
/**
 * How many players it seats.
 */
players: number, modules: Modules, 
/**
 * Whether the GM saved it, and so may edit or remove it.
 */
own: boolean, 
/**
 * Whether it is an earlier version of a built-in preset. The window does not offer those.
 */
superseded: boolean, design: PresetDesign, };

/**
 * A ready-made resource. `dice` and `effect` count only while special resources are on.
 */
export type ResourceDesign = { name: string, dice: number, effect: string, };

/**
 * What uses a resource up.
 */
export type ResourceLimit = "refreshing" | "once" | "on_success" | "on_failure";

/**
 * A tool, person or skill that gives its owner dice.
 */
export type ResourceView = { id: Id, 
/**
 * As typed, perhaps empty.
 */
name: string, 
/**
 * What to call it.
 */
label: string, spent: boolean, activated: boolean, dice: number, effect: string, 
/**
 * Activates it or puts it back.
 */
toggle: VisAVisMove | null, 
/**
 * Who could steal it now.
 */
thieves: Array<Id>, removable: boolean, };

/**
 * A player in the game, with their goal and resources.
 */
export type RivalView = { player: PlayerView, goal: string, resources: Array<ResourceView>, 
/**
 * The name of their character. It may be empty.
 */
character: string, };

/**
 * One rolled die.
 */
export type RolledView = { 
/**
 * Its place in the roll.
 */
die: number, face: number, 
/**
 * The resource that gave it.
 */
from: string, };

/**
 * The four steps of a round, in order.
 */
export type RoundStep = "attack" | "group" | "defend" | "place";

/**
 * The round being played, and whose move it is.
 */
export type RoundView = { step: RoundStep, mover: Id, prompt: string, 
/**
 * How many dice the coming roll has.
 */
pool: number, 
/**
 * Whether this viewer may move the mover's dice.
 */
arranging: boolean, 
/**
 * Whom this viewer may aim the attack at.
 */
targets: Array<Id>, 
/**
 * Nobody has a resource left.
 */
dry: boolean, clash: ClashView, 
/**
 * The resources of the coming roll, in the order that their real dice are given.
 */
pool_labels: Array<string>, 
/**
 * Activates the mover's next few resources: up to the pool limit, or three.
 */
fill: Next<VisAVisMove> | null, 
/**
 * The moves that place all of the mover's dice at once.
 */
arrangements: Array<Next<VisAVisMove>>, 
/**
 * Whether one side has filled its clock, so that this round ends the game.
 */
last_attack: boolean, };

/**
 * One side: its players and its clocks.
 */
export type SideView = { rivals: Array<RivalView>, 
/**
 * The clocks that this side fills. The lone player's follow the order of the opponents.
 */
clocks: Array<ClockView>, };

/**
 * A move in Vis-a-Vis. Dice are named by their place in the roll, from 0.
 */
export type VisAVisMove = { "type": "set_modules", modules: Modules, } | { "type": "size_clock", segments: number, player?: Id, against?: Id, } | { "type": "choose_first", player?: Id, } | { "type": "begin" } | { "type": "set_goal", player: Id, goal: string, } | { "type": "add_resource", player: Id, id: Id, name: string, } | { "type": "edit_resource", resource: Id, name?: string, dice?: number, effect?: string, } | { "type": "remove_resource", resource: Id, } | { "type": "aim", player: Id, } | { "type": "activate", resources: Array<Id>, } | { "type": "deactivate", resource: Id, } | { "type": "roll", faces?: Faces, } | { "type": "pass" } | { "type": "group", intention: Id, dice: Array<number>, name?: string, } | { "type": "move_die", die: number, intention?: Id, } | { "type": "name_intention", intention: Id, name: string, } | { "type": "declare" } | { "type": "resolve" } | { "type": "swap_faces", player: Id, } | { "type": "steal", player: Id, resource: Id, } | { "type": "refresh" } | { "type": "add_extra", id: Id, line: string, } | { "type": "tick_extra", id: Id, by: number, } | { "type": "remove_extra", id: Id, } | { "type": "call_off" } | { "type": "set_epilogue", text: string, } | { "type": "set_pool_limit", resources?: number, } | { "type": "set_equal_turns", on: boolean, } | { "type": "set_house_rules", text: string, } | { "type": "name_character", player: Id, name: string, } | { "type": "arrange", how: Arrangement, };

/**
 * A game of Vis-a-Vis as one viewer sees it.
 */
export type VisAVisView = { modules: Modules, 
/**
 * The lone player's side, then the opponents'.
 */
sides: [SideView, SideView], extras: Array<ClockView>, 
/**
 * The first attacker chosen during set-up; null if one will be drawn.
 */
first: Id | null, 
/**
 * The round being played.
 */
round: RoundView | null, 
/**
 * The round before it, as it was resolved.
 */
last: ClashView | null, 
/**
 * Null until the game is over.
 */
ending: EndingView | null, next: Next<VisAVisMove> | null, 
/**
 * The other moves open to this viewer, besides those on resources and dice.
 */
offers: Array<Next<VisAVisMove>>, 
/**
 * The most resources in one roll; null for no limit.
 */
pool_limit: number | null, equal_turns: boolean, 
/**
 * The title of the preset that it was set up from. It may be empty.
 */
preset_title: string, house_rules: string, 
/**
 * During set-up, the game as a preset would hold it.
 */
design: PresetDesign | null, };
