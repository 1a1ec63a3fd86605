use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Campaign, Chance, Change, Code, Colour, Id, Record, Refusal, Status, Viewer, Visibility,
    clock::{ClockEdit, Dial, NewClock},
    clock_line,
    game::{Game, Play},
    mirror_match::{self, MirrorMatch, MirrorMatchMove},
    player,
    turn::Turn,
    vis_a_vis::{self, VisAVis, VisAVisMove},
};

/// Everything that can be asked of a campaign. Unknown fields are refused, because a misspelt
/// `visibility` would otherwise put a hidden clock on the projector.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    RenameCampaign {
        title: String,
    },
    AddPlayer {
        id: Id,
        name: String,
        #[ts(optional)]
        colour: Option<Colour>,
    },
    EditPlayer {
        id: Id,
        #[ts(optional)]
        name: Option<String>,
        #[ts(optional)]
        colour: Option<Colour>,
    },
    /// `to` counts places from 0.
    MovePlayer {
        id: Id,
        to: usize,
    },
    RemovePlayer {
        id: Id,
    },
    AddClock {
        id: Id,
        name: String,
        segments: i64,
        #[ts(optional)]
        visibility: Option<Visibility>,
        #[ts(optional)]
        colour: Option<Colour>,
    },
    /// Adds a clock from one line, such as "Alarm 6".
    JotClock {
        id: Id,
        line: String,
        #[ts(optional)]
        visibility: Option<Visibility>,
    },
    TickClock {
        id: Id,
        by: i64,
    },
    EditClock {
        id: Id,
        #[ts(optional)]
        name: Option<String>,
        #[ts(optional)]
        segments: Option<i64>,
        #[ts(optional)]
        filled: Option<i64>,
        #[ts(optional)]
        colour: Option<Colour>,
        #[ts(optional)]
        visibility: Option<Visibility>,
    },
    MoveClock {
        id: Id,
        to: usize,
    },
    RemoveClock {
        id: Id,
    },
    NewMirrorMatch {
        id: Id,
        players: Vec<Id>,
    },
    MirrorMatch {
        game: Id,
        #[serde(rename = "move")]
        action: MirrorMatchMove,
    },
    /// Covers the GM's window, and has it serve only the players until the GM takes it back.
    PassLaptop {
        game: Id,
        to: Id,
    },
    /// The player whom the laptop was passed to says that they have it.
    ClaimLaptop,
    HandOn,
    TakeLaptopBack {
        #[ts(optional)]
        pin: Option<String>,
    },
    /// With no PIN, removes it.
    SetPin {
        #[ts(optional)]
        pin: Option<String>,
    },
    /// Starts setting up a game. With three or more players, the first stands alone.
    NewVisAVis {
        id: Id,
        players: Vec<Id>,
        #[ts(optional)]
        preset: Option<Id>,
    },
    VisAVis {
        game: Id,
        #[serde(rename = "move")]
        action: VisAVisMove,
    },
    /// Keeps a Vis-a-Vis game's modules and clock sizes under a name.
    SavePreset {
        id: Id,
        name: String,
        game: Id,
    },
    RemovePreset {
        id: Id,
    },
    /// Starts setting up a finished Vis-a-Vis game again, as `id`.
    Rematch {
        id: Id,
        game: Id,
    },
    ResumeGame {
        id: Id,
    },
    PutAwayGame {
        id: Id,
    },
    RemoveGame {
        id: Id,
    },
    Undo,
    Redo,
}

impl Action {
    fn is_open_to_players(&self) -> bool {
        matches!(
            self,
            Self::MirrorMatch { .. } | Self::VisAVis { .. } | Self::ClaimLaptop | Self::HandOn
        )
    }

    /// Whether its refusals would let someone at the table probe a cup that judges have filled.
    pub fn is_for_scripts_only(&self) -> bool {
        matches!(
            self,
            Self::MirrorMatch {
                action: MirrorMatchMove::RollFaces { .. },
                ..
            }
        )
    }
}

/// An accepted action, not yet saved.
#[derive(Clone, Debug)]
pub struct Transition {
    pub after: Campaign,
    /// Empty when there is nothing to save, as after ticking a full clock.
    pub changes: Vec<Change>,
    pub record: Record,
}

/// Works on a draft, so a refusal at any point leaves `campaign` as it was.
pub fn apply(
    campaign: &Campaign,
    actor: &Viewer,
    action: Action,
    chance: &mut dyn Chance,
) -> Result<Transition, Refusal> {
    actor.must_exist(campaign)?;
    if !action.is_open_to_players() || *actor == Viewer::Table {
        actor.must_be_gm()?;
    }
    let (mut after, mut record) = (campaign.clone(), Record::default());
    let turn = Turn {
        actor,
        roster: &campaign.players,
        chance,
        record: &mut record,
    };
    perform(&mut after, turn, action)?;
    after.tidy_cups();
    Ok(Transition {
        changes: campaign.changes(&after),
        after,
        record,
    })
}

fn perform(draft: &mut Campaign, mut turn: Turn, action: Action) -> Result<(), Refusal> {
    let record = &mut *turn.record;
    match action {
        Action::RenameCampaign { title } => {
            record.named("rename the campaign");
            draft.retitle(&title)
        }
        Action::AddPlayer { id, name, colour } => {
            player::add(&mut draft.players, record, id, &name, colour)
        }
        Action::EditPlayer { id, name, colour } => {
            player::edit(&mut draft.players, record, &id, name, colour)
        }
        Action::MovePlayer { id, to } => player::reorder(&mut draft.players, record, &id, to),
        Action::RemovePlayer { id } => player::remove(draft, record, &id),
        Action::AddClock {
            id,
            name,
            segments,
            visibility,
            colour,
        } => {
            let dial = Dial::new(segments)?;
            draft.clocks.start(
                record,
                id,
                NewClock {
                    name,
                    dial,
                    visibility,
                    colour,
                },
            )
        }
        Action::JotClock {
            id,
            line,
            visibility,
        } => draft
            .clocks
            .start(record, id, clock_line::read(&line, visibility)?),
        Action::TickClock { id, by } => draft.clocks.tick(record, &id, by),
        Action::EditClock {
            id,
            name,
            segments,
            filled,
            colour,
            visibility,
        } => draft.clocks.amend(
            record,
            &id,
            ClockEdit {
                name,
                segments,
                filled,
                colour,
                visibility,
            },
        ),
        Action::MoveClock { id, to } => draft.clocks.reorder(record, &id, to),
        Action::RemoveClock { id } => draft.clocks.take_down(record, &id),
        Action::NewMirrorMatch { id, players } => {
            let game = MirrorMatch::new(turn.roster, &players)?;
            set_up(draft, record, Game::new(id, Play::MirrorMatch(game.into())))
        }
        Action::MirrorMatch { game, action } => play(draft, &mut turn, &game, |draft, turn| {
            mirror_match::play(draft, turn, &game, action)
        }),
        Action::PassLaptop { game, to } => draft.pass_laptop(&game, to),
        Action::ClaimLaptop => draft.claim_laptop(turn.actor),
        Action::HandOn => draft.hand_on(turn.actor),
        Action::TakeLaptopBack { pin } => draft.room.take_back(pin.as_deref()),
        Action::SetPin { pin } => draft.room.set_pin(pin.as_deref(), turn.chance),
        Action::NewVisAVis {
            id,
            players,
            preset,
        } => {
            let preset = preset.map(|id| vis_a_vis::preset(draft, &id)).transpose()?;
            let game = VisAVis::new(turn.roster, &players, preset.as_ref())?;
            set_up(draft, record, Game::new(id, Play::VisAVis(game.into())))
        }
        Action::VisAVis { game, action } => play(draft, &mut turn, &game, |draft, turn| {
            draft.games.edit(&game)?.vis_a_vis_mut()?.play(turn, action)
        }),
        Action::SavePreset { id, name, game } => {
            vis_a_vis::save_preset(draft, record, id, &name, &game)
        }
        Action::RemovePreset { id } => vis_a_vis::remove_preset(draft, record, &id),
        Action::Rematch { id, game } => {
            let again = draft.games.get(&game)?.vis_a_vis()?.rematch(turn.roster)?;
            draft.put_away_game(record, &game)?;
            set_up(draft, record, Game::new(id, Play::VisAVis(again.into())))
        }
        Action::ResumeGame { id } => draft.resume_game(record, &id),
        Action::PutAwayGame { id } => draft.put_away_game(record, &id),
        Action::RemoveGame { id } => draft.remove_game(record, &id),
        Action::Undo | Action::Redo => Code::Invalid
            .refuse("Undo and redo need the campaign's history. Send them to an open table."),
    }
}

fn set_up(draft: &mut Campaign, record: &mut Record, game: Game) -> Result<(), Refusal> {
    record.named(format!("set up {}", game.rules().kind()));
    draft.games.add(game)
}

/// Makes a move in a game. A game that begins takes over the display.
fn play(
    draft: &mut Campaign,
    turn: &mut Turn,
    id: &Id,
    make_move: impl FnOnce(&mut Campaign, &mut Turn) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let was = draft.open_game(turn.actor, id)?.rules().status();
    let awaited = draft.awaited_in(id);
    make_move(draft, turn)?;
    draft.follow_with_laptop(id, &awaited);
    if was == Status::SettingUp && draft.games.get(id)?.rules().status() == Status::Playing {
        draft.header.playing = Some(id.clone());
    }
    Ok(())
}
