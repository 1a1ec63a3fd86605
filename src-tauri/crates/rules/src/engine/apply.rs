//! Carrying out an action: each goes to the module that knows its rules.

use crate::{
    Action, Campaign, Chance, Change, Code, Id, NewClock, Record, Refusal, Status, Thing, Viewer,
    flip,
    game::{Game, Play},
    mirror_match::{self, MirrorMatch},
    player,
    turn::Turn,
    vis_a_vis::{self, VisAVis},
};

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
    let turn = Turn { actor, roster: &campaign.players, chance, record: &mut record };
    perform(&mut after, turn, action)?;
    after.tidy_cups();
    after.tidy_stage();
    Ok(Transition { changes: campaign.changes(&after), after, record })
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
        Action::AddClock { id, name, segments, visibility, colour } => {
            let mut clock = NewClock::new(&name, segments, 0)?;
            (clock.visibility, clock.colour) = (visibility, colour);
            draft.clocks.start(record, id, clock)
        }
        Action::JotClock { id, line, visibility } => {
            draft.clocks.start(record, id, NewClock::jotted(&line, visibility)?)
        }
        Action::TickClock { id, by } => draft.clocks.tick(record, &id, by),
        Action::TickGroup { group, by } => draft.clocks.tick_group(record, &group, by),
        Action::EditClock(edit) => draft.clocks.amend(record, edit),
        Action::LinkClock { id, link } => draft.clocks.link(record, &id, link),
        Action::UnlinkClock { id, link } => draft.clocks.unlink(record, &id, &link),
        Action::MoveClock { id, to } => draft.clocks.reorder(record, &id, to),
        Action::RemoveClock { id } => {
            draft.scenes.forget(&Thing::Clock(id.clone()));
            draft.clocks.take_down(record, &id)
        }
        Action::AddNote(new) => draft.notes.start(record, new),
        Action::EditNote(edit) => draft.notes.amend(record, edit),
        Action::TieNote { id, game } => draft.tie_note(record, &id, game),
        Action::RemoveNote { id } => {
            record.named("delete a note");
            draft.scenes.forget(&Thing::Note(id.clone()));
            draft.notes.remove(&id).map(drop)
        }
        Action::AddCard(new) => draft.cards.start(record, new),
        Action::EditCard(edit) => draft.cards.amend(record, edit),
        Action::MarkCard { id, die } => draft.cards.mark(record, &id, die),
        Action::RollCard { id, faces } => draft.cards.roll(&mut turn, &id, faces.as_ref()),
        Action::RemoveCard { id } => {
            record.named("delete a card");
            draft.scenes.forget(&Thing::Card(id.clone()));
            draft.cards.remove(&id).map(drop)
        }
        Action::AddScene { id, title } => draft.scenes.prepare(record, id, &title),
        Action::RenameScene { id, title } => draft.scenes.rename(record, &id, &title),
        Action::AddToScene { id, part } => draft.attach(record, &id, part),
        Action::TakeFromScene { id, thing } => draft.scenes.detach(record, &id, &thing),
        Action::MoveScene { id, to } => draft.scenes.reorder(record, &id, to),
        Action::StartScene { id } => draft.start_scene(record, &id),
        Action::RemoveScene { id } => {
            record.named(format!("delete {}", draft.scenes.remove(&id)?.title));
            Ok(())
        }
        Action::Show { what } => draft.show(record, what),
        Action::SetBackdrop { picture } => draft.set_backdrop(record, picture),
        Action::Blackout { on } => {
            draft.room.blackout = on;
            Ok(())
        }
        Action::Pause | Action::Resume => {
            draft.room.paused = action == Action::Pause;
            Ok(())
        }
        Action::AddBoundary(boundary) => draft.add_boundary(record, boundary),
        Action::RemoveBoundary { id } => draft.remove_boundary(record, &id),
        Action::RollTray { line, private, faces } => {
            draft.header.tray.roll(&mut turn, &line, private == Some(true), faces.as_deref())
        }
        Action::ClearTray => {
            record.named("clear the tray");
            draft.header.tray = Default::default();
            Ok(())
        }
        Action::AddLine { id, text, public } => {
            record.add_own_line(id, &text, public == Some(true))
        }
        Action::RemoveLine { id } => {
            record.named("remove a journal line");
            record.strikes = Some(Thing::Line(id));
            Ok(())
        }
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
        Action::NewFlip { id } => set_up(draft, record, Game::new(id, Play::Flip(Box::default()))),
        Action::Flip { game, action } => {
            play(draft, &mut turn, &game, |draft, turn| flip::play(draft, turn, &game, action))
        }
        Action::AddSheet { id, player, name, concept } => {
            flip::add_sheet(draft, &mut turn, id, player, [name, concept])
        }
        Action::EditSheet { id, edit } => flip::edit_sheet(draft, &mut turn, &id, edit),
        Action::RemoveSheet { id } => flip::remove_sheet(draft, &mut turn, &id),
        Action::SetStartingTraits { counts } => flip::set_starting_traits(draft, &mut turn, counts),
        Action::NewVisAVis { id, players, preset } => {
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
    draft.must_be_unpaused(turn.actor)?;
    let awaited = draft.awaited_in(id);
    make_move(draft, turn)?;
    draft.follow_with_laptop(id, &awaited);
    if was == Status::SettingUp && draft.games.get(id)?.rules().status() == Status::Playing {
        draft.follow(id);
    }
    Ok(())
}
