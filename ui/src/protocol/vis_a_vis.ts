// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { Die, Faces, Id, ThwartOdds } from './base';
import type { ClockView } from './clocks';
import type { Next } from './games';
import type { PlayerView } from './players';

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
free_attack: Array<RolledView>, free_defence: Array<RolledView>, };

/**
 * How the game ended. There are no winners after a draw, or if it was called off.
 */
export type EndingView = { winners: Array<Id>, epilogue: string, };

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
 * A preset that a new game can start from.
 */
export type PresetView = { id: Id, name: string, 
/**
 * What to call it: the name, or "Duel (2)" if an earlier preset has that name.
 */
label: string, 
/**
 * How many players it seats.
 */
players: number, modules: Modules, 
/**
 * Whether the GM saved it, and so may remove it.
 */
own: boolean, };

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
export type RivalView = { player: PlayerView, goal: string, resources: Array<ResourceView>, };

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
dry: boolean, clash: ClashView, };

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
export type VisAVisMove = { "type": "set_modules", modules: Modules, } | { "type": "size_clock", segments: number, player?: Id, against?: Id, } | { "type": "choose_first", player?: Id, } | { "type": "begin" } | { "type": "set_goal", player: Id, goal: string, } | { "type": "add_resource", player: Id, id: Id, name: string, } | { "type": "edit_resource", resource: Id, name?: string, dice?: number, effect?: string, } | { "type": "remove_resource", resource: Id, } | { "type": "aim", player: Id, } | { "type": "activate", resources: Array<Id>, } | { "type": "deactivate", resource: Id, } | { "type": "roll", faces?: Faces, } | { "type": "pass" } | { "type": "group", intention: Id, dice: Array<number>, name?: string, } | { "type": "move_die", die: number, intention?: Id, } | { "type": "name_intention", intention: Id, name: string, } | { "type": "declare" } | { "type": "resolve" } | { "type": "swap_faces", player: Id, } | { "type": "steal", player: Id, resource: Id, } | { "type": "refresh" } | { "type": "add_extra", id: Id, line: string, } | { "type": "tick_extra", id: Id, by: number, } | { "type": "remove_extra", id: Id, } | { "type": "call_off" } | { "type": "set_epilogue", text: string, };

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
offers: Array<Next<VisAVisMove>>, };
