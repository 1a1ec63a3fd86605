//! What each viewer knows of a game of MirrorMatch.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{
    Act, Detail, Dream, IdeaPart, MirrorMatchMove, Outcome, Phase, Presence, Progress, Question,
    Rolled, Settings, Topic,
};
use crate::{
    base::{Die, Id, Poles, odds::CupOdds},
    games::common::Next,
    players::PlayerView,
};

pub(super) type Offer = Next<MirrorMatchMove>;

/// A game of MirrorMatch as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct MirrorMatchView {
    pub settings: Settings,
    pub phase: Phase,
    /// Whose turn it is.
    pub active: Option<Id>,
    /// Which of their scenes the phase is about.
    pub act: Option<Act>,
    pub characters: Vec<CharacterView>,
    /// Present while a scene waits for its roll.
    pub cup: Option<CupView>,
    pub vote: Option<VoteView>,
    /// Who has something to do in private, in the order to ask them.
    pub awaited: Vec<Id>,
    /// Whom the laptop can go round: those players, or else whoever has a vote or a roll to make.
    pub pass_to: Vec<Id>,
    /// Who is away with a story to finish, once everyone else's is told.
    pub unfinished: Vec<PlayerView>,
    /// Which paper cards must move, in sentences, after a player has left.
    pub handovers: Vec<String>,
    /// The moves that shorten a late evening.
    pub skips: Vec<Offer>,
    pub details: Vec<Detail>,
    pub next: Option<Offer>,
    pub offers: Vec<Offer>,
}

/// One player's character, with only the secrets that this viewer may know.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct CharacterView {
    pub player: PlayerView,
    /// The character's own name. It may be empty.
    pub name: String,
    /// Empty for all but the GM.
    pub ideas: Vec<IdeaView>,
    pub presence: Presence,
    pub dream: Dream,
    pub dreamt: bool,
    pub institution: Poles,
    /// The players whose INSTITUTIONs look like this one.
    pub resembles: Vec<String>,
    /// Who holds this character's SECRET.
    pub holder: Option<PlayerView>,
    /// Null unless this viewer may know it.
    pub secret: Option<Poles>,
    /// The first and second scenes, the interlude and the ending.
    pub scenes: [SceneView; 4],
    pub impeded: Option<TallyView>,
    pub same: Option<TallyView>,
    /// Present once both votes are in.
    pub mirror: Option<MirrorView>,
    /// The move that takes this player next.
    pub turn: Option<Offer>,
    /// The moves that mark this player as away, back or gone.
    pub comings: Vec<Offer>,
}

/// An idea that is on offer to the GM.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct IdeaView {
    pub topic: Topic,
    /// What taking it would write.
    pub text: String,
    pub parts: Vec<IdeaPart>,
    /// Whether taking it shows it to the table.
    pub public: bool,
    pub take: Offer,
}

/// One scene of a character's story.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct SceneView {
    pub act: Act,
    pub progress: Progress,
    pub title: String,
    pub goal: String,
    pub story: String,
    /// Null for all but the GM, and once it is destroyed.
    pub prep: Option<String>,
    pub rolls: Vec<CupRollView>,
}

/// One roll of the cup, and how it came out.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct CupRollView {
    /// The player's number, then the GM's.
    pub highest: [u8; 2],
    /// Each colour's dice, highest first. Empty for a real or a veiled cup.
    pub dice: [Vec<Rolled>; 2],
    pub outcome: Outcome,
    pub says: String,
}

/// How many have voted aye, out of how many may vote.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct TallyView {
    pub ayes: usize,
    pub of: usize,
    pub closed: bool,
}

/// The mirror-self's side of an interlude.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct MirrorView {
    pub played_by: Option<PlayerView>,
    pub die: Die,
    pub count: usize,
    pub against: Die,
    /// For one roll.
    pub odds: CupOdds,
}

/// The cup while it is being filled. The view has no dice, and no odds either, since those would
/// nearly identify the dice.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct CupView {
    /// Whether the scene has come to its conflict: the GM has called it, or a judge has given dice.
    pub called: bool,
    /// The GM's move that calls it.
    pub call: Option<Offer>,
    pub judges: Vec<JudgeView>,
    /// Whether there is only one judge, so that the roll would show their choice.
    pub lone: bool,
    /// Dice that were put in have been lost, as in a restart.
    pub emptied: bool,
    /// Present for a judge whose dice are not in yet.
    pub judging: Option<JudgingView>,
}

/// A judge, and whether their dice are in the cup.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct JudgeView {
    pub player: PlayerView,
    pub given: bool,
}

/// Whose cards a judge rates by.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct JudgingView {
    pub secret: Id,
    pub institution: Id,
}

/// The vote that is being held.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct VoteView {
    pub question: Question,
    /// In speaking order.
    pub ballots: Vec<BallotView>,
    /// Whose turn it is to speak.
    pub speaker: Option<Id>,
    /// The ayes, if the GM entered them as one number.
    pub total: Option<usize>,
}

/// One player's vote. It is null until they have spoken.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct BallotView {
    pub voter: PlayerView,
    pub aye: Option<bool>,
    /// The moves for aye and no, if this viewer may cast or change this vote.
    pub choices: Vec<Offer>,
}
