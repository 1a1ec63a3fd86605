// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { CupOdds, Die, Faces, Id, Poles } from './base';
import type { Next } from './games';
import type { PlayerView } from './players';

/**
 * One of the four scenes of a character's story.
 */
export type Act = "first" | "second" | "interlude" | "ending";

/**
 * One player's vote. It is null until they have spoken.
 */
export type BallotView = { voter: PlayerView, aye: boolean | null, 
/**
 * The moves for aye and no, if this viewer may cast or change this vote.
 */
choices: Array<Next<MirrorMatchMove>>, };

/**
 * One player's character, with only the secrets that this viewer may know.
 */
export type CharacterView = { player: PlayerView, 
/**
 * The character's own name. It may be empty.
 */
name: string, 
/**
 * Empty for all but the GM.
 */
ideas: Array<IdeaView>, presence: Presence, dream: Dream, dreamt: boolean, institution: Poles, 
/**
 * The players whose INSTITUTIONs look like this one.
 */
resembles: Array<string>, 
/**
 * Who holds this character's SECRET.
 */
holder: PlayerView | null, 
/**
 * Null unless this viewer may know it.
 */
secret: Poles | null, 
/**
 * The first and second scenes, the interlude and the ending.
 */
scenes: [SceneView, SceneView, SceneView, SceneView], impeded: TallyView | null, same: TallyView | null, 
/**
 * Present once both votes are in.
 */
mirror: MirrorView | null, 
/**
 * The move that takes this player next.
 */
turn: Next<MirrorMatchMove> | null, 
/**
 * The moves that mark this player as away, back or gone.
 */
comings: Array<Next<MirrorMatchMove>>, };

/**
 * One roll of the cup, and how it came out.
 */
export type CupRollView = { 
/**
 * The player's number, then the GM's.
 */
highest: [number, number], 
/**
 * Each colour's dice, highest first. Empty for a real or a veiled cup.
 */
dice: [Array<Rolled>, Array<Rolled>], outcome: Outcome, says: string, };

/**
 * The cup while it is being filled. The view has no dice, and no odds either, since those would
 * nearly identify the dice.
 */
export type CupView = { 
/**
 * Whether the scene has come to its conflict: the GM has called it, or a judge has given dice.
 */
called: boolean, 
/**
 * The GM's move that calls it.
 */
call: Next<MirrorMatchMove> | null, judges: Array<JudgeView>, 
/**
 * Whether there is only one judge, so that the roll would show their choice.
 */
lone: boolean, 
/**
 * Dice that were put in have been lost, as in a restart.
 */
emptied: boolean, 
/**
 * Present for a judge whose dice are not in yet.
 */
judging: JudgingView | null, };

/**
 * Something established in one story, for the GM to echo in another.
 */
export type Detail = { id: Id, text: string, 
/**
 * Whose story it came from.
 */
story: Id | null, };

/**
 * A player's answers to the four questions of their dream.
 */
export type Dream = { despised: string, mirror_self: string, triumph: string, grind: string, };

/**
 * One of a dream's four answers.
 */
export type DreamPart = "despised" | "mirror_self" | "triumph" | "grind";

/**
 * Who holds one SECRET, in a deal made by hand.
 */
export type Holding = { 
/**
 * Whom the SECRET is about.
 */
subject: Id, holder: Id, };

/**
 * One labelled piece of an idea.
 */
export type IdeaPart = { label: string, text: string, };

/**
 * What an idea is for.
 */
export type IdeaTopic = "institution" | "secret" | "grind" | "first_scene" | "second_scene" | "interlude" | "escalation";

/**
 * An idea that is on offer to the GM.
 */
export type IdeaView = { topic: IdeaTopic, 
/**
 * What taking it would write.
 */
text: string, parts: Array<IdeaPart>, 
/**
 * Whether taking it shows it to the table.
 */
public: boolean, take: Next<MirrorMatchMove>, };

/**
 * A judge, and whether their dice are in the cup.
 */
export type JudgeView = { player: PlayerView, given: boolean, };

/**
 * Whose cards a judge rates by.
 */
export type JudgingView = { secret: Id, institution: Id, };

/**
 * A move in MirrorMatch.
 */
export type MirrorMatchMove = { "type": "set_settings", settings: MirrorMatchSettings, } | { "type": "begin" } | { "type": "join", player: Id, } | { "type": "mark", player: Id, presence: Presence, } | { "type": "turn_to", player: Id, } | { "type": "finish" } | { "type": "set_dream", player: Id, part: DreamPart, text: string, } | { "type": "set_institution", player: Id, high?: string, low?: string, } | { "type": "set_secret", player: Id, high?: string, low?: string, } | { "type": "use_card", player: Id, card: Id, secret: boolean, } | { "type": "deal", holdings?: Array<Holding>, } | { "type": "read_card", player: Id, } | { "type": "set_prep", player: Id, act: Act, text: string, } | { "type": "frame", player: Id, title?: string, goal?: string, } | { "type": "word_scene", player: Id, act: Act, title?: string, goal?: string, story?: string, } | { "type": "add_dice", judge: Id, player: Die, gm: Die, } | { "type": "empty_cup" } | { "type": "roll" } | { "type": "roll_real", highest: Faces, } | { "type": "roll_faces", player: Faces, gm: Faces, } | { "type": "vote", voter: Id, aye: boolean, } | { "type": "count_votes", player: Id, question: Question, ayes: number, } | { "type": "add_detail", id: Id, text: string, } | { "type": "edit_detail", id: Id, text: string, } | { "type": "remove_detail", id: Id, } | { "type": "destroy_secrets" } | { "type": "abandon" } | { "type": "skip_scene", player: Id, } | { "type": "skip_to_votes" } | { "type": "name_character", player: Id, name: string, } | { "type": "suggest", player: Id, topic: IdeaTopic, } | { "type": "take_idea", player: Id, topic: IdeaTopic, idea: string, } | { "type": "call_conflict" };

/**
 * The phases of MirrorMatch, in the order that they are played.
 */
export type MirrorMatchPhase = "setting_up" | "dreams" | "deal" | "first_scenes" | "second_scenes" | "impeded_votes" | "same_votes" | "interludes" | "endings" | "burning" | "over";

/**
 * The options that a table can choose for a game of MirrorMatch.
 */
export type MirrorMatchSettings = { 
/**
 * Judges rate the opposition by their own INSTITUTION, not the active character's.
 */
own_institution: boolean, 
/**
 * A scene's roll shows only the two highest numbers.
 */
veiled_cup: boolean, 
/**
 * The table is using real dice and cards, so the laptop stays with the GM. This only changes
 * which buttons are offered: every way of rolling is always accepted.
 */
real_cup: boolean, };

/**
 * A game of MirrorMatch as one viewer sees it.
 */
export type MirrorMatchView = { settings: MirrorMatchSettings, phase: MirrorMatchPhase, 
/**
 * Whose turn it is.
 */
active: Id | null, 
/**
 * Which of their scenes the phase is about.
 */
act: Act | null, characters: Array<CharacterView>, 
/**
 * Present while a scene waits for its roll.
 */
cup: CupView | null, vote: VoteView | null, 
/**
 * Who has something to do in private, in the order to ask them.
 */
awaited: Array<Id>, 
/**
 * Whom the laptop can go round: those players, or else whoever has a vote or a roll to make.
 */
pass_to: Array<Id>, 
/**
 * Who is away with a story to finish, once everyone else's is told.
 */
unfinished: Array<PlayerView>, 
/**
 * Which paper cards must move, in sentences, after a player has left.
 */
handovers: Array<string>, 
/**
 * The moves that shorten a late evening.
 */
skips: Array<Next<MirrorMatchMove>>, details: Array<Detail>, next: Next<MirrorMatchMove> | null, offers: Array<Next<MirrorMatchMove>>, };

/**
 * The mirror-self's side of an interlude.
 */
export type MirrorView = { played_by: PlayerView | null, die: Die, count: number, against: Die, 
/**
 * For one roll.
 */
odds: CupOdds, };

/**
 * How a roll came out, for the side with the player dice.
 */
export type Outcome = "win" | "tie" | "loss";

/**
 * Whether a player is taking part tonight.
 */
export type Presence = "present" | "absent" | "left";

/**
 * Whether a scene is yet to come, being played or over.
 */
export type Progress = "waiting" | "playing" | "played" | "skipped";

/**
 * What a vote on a character asks.
 */
export type Question = "impeded" | "same";

/**
 * One die from the cup, and the face that it shows.
 */
export type Rolled = { die: Die, face: number, };

/**
 * One scene of a character's story.
 */
export type SceneView = { act: Act, progress: Progress, title: string, goal: string, story: string, 
/**
 * Null for all but the GM, and once it is destroyed.
 */
prep: string | null, rolls: Array<CupRollView>, };

/**
 * How many have voted aye, out of how many may vote.
 */
export type TallyView = { ayes: number, of: number, closed: boolean, };

/**
 * The vote that is being held.
 */
export type VoteView = { question: Question, 
/**
 * In speaking order.
 */
ballots: Array<BallotView>, 
/**
 * Whose turn it is to speak.
 */
speaker: Id | null, 
/**
 * The ayes, if the GM entered them as one number.
 */
total: number | null, };
