//! Sends each action to the code that knows its rules.

use super::{Action, play::play};
use crate::{
    base::{Code, Faces, ItemRef, Refusal, Revision, text},
    campaign::Campaign,
    clocks::{ClockChange, NewClock},
    dice::Roller,
    games::{common::MoveContext, flip::Flip, mirror_match::MirrorMatch, vis_a_vis::VisAVis},
    notebook::{NoteEdit, tidy_folder},
};

pub(super) fn route(
    draft: &mut Campaign,
    context: &mut MoveContext,
    action: Action,
) -> Result<(), Refusal> {
    let effects = &mut *context.effects;
    match action {
        Action::RenameCampaign { title } => {
            effects.set_undo_label("rename the campaign");
            draft.retitle(&title)
        }
        Action::AddPlayer { id, name, colour } => draft.players.create(effects, id, &name, colour),
        Action::EditPlayer { id, name, colour } => draft.players.update(effects, &id, name, colour),
        Action::MovePlayer { id, to } => draft.players.reorder(effects, &id, to),
        Action::RemovePlayer { id } => draft.remove_player(effects, &id),
        Action::AddClock { id, name, segments, visibility, colour } => {
            let mut clock = NewClock::new(&name, segments, 0)?;
            (clock.visibility, clock.colour) = (visibility, colour);
            draft.clocks.create(effects, id, clock)
        }
        Action::JotClock { id, line, visibility } => {
            draft.clocks.create(effects, id, NewClock::from_line(&line, visibility)?)
        }
        Action::TickClock { id, by } => {
            draft.may_tick(context.actor, &id)?;
            draft.clocks.tick(effects, &id, by)
        }
        Action::TickNumberedClock { number, by } => {
            let id = draft.clocks.numbered(number)?.clone();
            draft.clocks.tick(effects, &id, by)
        }
        Action::TickGroup { group, by } => draft.clocks.tick_group(effects, &group, by),
        Action::EditClock(edit) => {
            if edit.name.is_some() {
                draft.notes.keep_clock(&draft.clocks.get(&edit.id)?.name, &edit.id);
            }
            draft.clocks.update(effects, edit)
        }
        Action::LinkClock { id, link } => draft.clocks.link(effects, &id, link),
        Action::UnlinkClock { id, link } => draft.clocks.unlink(effects, &id, &link),
        Action::MoveClock { id, to } => draft.clocks.reorder(effects, &id, to),
        Action::RemoveClock { id } => {
            draft.scenes.forget(&ItemRef::Clock(id.clone()));
            draft.clocks.delete(effects, &id)
        }
        Action::JotTracker { id, line, shape, visibility } => {
            draft.clocks.create(effects, id, NewClock::tracker_from_line(&line, shape, visibility)?)
        }
        Action::ChangeClocks { ids, change } => {
            match &change {
                ClockChange::Owner(Some(player)) => drop(draft.players.seated(player)?),
                ClockChange::Rule(rule) => draft.check_turn_rule(rule)?,
                _ => {}
            }
            context.revisions = draft.clocks.change_all(effects, &ids, &change)?;
            Ok(())
        }
        Action::RemoveClocks { ids } => {
            ids.iter().for_each(|id| draft.scenes.forget(&ItemRef::Clock(id.clone())));
            context.revisions = draft.clocks.delete_all(effects, &ids)?;
            Ok(())
        }
        Action::TakeTurn { group, moves } => {
            draft.take_turn(effects, context.chance, &group, moves)
        }
        Action::AddNote(new) => draft.notes.create_in(effects, new, String::new()),
        Action::EditNote(edit) => draft.notes.update(effects, edit),
        Action::TieNote { id, game } => draft.tie_note(effects, &id, game),
        Action::SendNote { id, to } => draft.notes.send(effects, &id, draft.players.seated(&to)?),
        Action::UnsendNote { id, from } => draft.notes.unsend(effects, &id, &from),
        Action::RemoveNote { id } => {
            effects.set_undo_label("delete a note");
            effects.veils = Some(ItemRef::Note(id.clone()));
            draft.scenes.forget(&ItemRef::Note(id.clone()));
            context.revisions = draft.notes.remove(&id)?.clue_withdrawals();
            Ok(())
        }
        Action::AddNoteIn { id, title, folder } => {
            let new = NoteEdit { id, title: Some(title), body: None, shared: None };
            draft.notes.create_in(effects, new, tidy_folder(&folder)?)
        }
        Action::MoveNote { id, folder } => draft.notes.move_to_folder(effects, &id, &folder),
        Action::RenameFolder { from, to } => draft.notes.rename_folder(effects, &from, &to),
        Action::RevealClue { id, note, text } => draft.notes.reveal_clue(effects, id, &note, &text),
        Action::HideClue { id } => draft.notes.hide_clue(effects, &id),
        Action::TickBox { note, at, text, done } => draft.tick_box(effects, &note, at, &text, done),
        Action::RollOn { note, at, text, private } => {
            draft.roll_on(effects, context.chance, &note, at, &text, private == Some(true))
        }
        Action::AddItemClock { id, note, at, text } => {
            draft.add_item_clock(effects, id, &note, at, &text)
        }
        Action::AddCard(new) => draft.cards.create(effects, new),
        Action::EditCard(edit) => draft.cards.update(effects, edit),
        Action::MarkCard { id, die } => draft.cards.mark(effects, &id, die),
        Action::RollCard { id, faces } => {
            draft.cards.roll(effects, context.chance, &id, faces.as_ref())
        }
        Action::RemoveCard { id } => {
            effects.set_undo_label("delete a card");
            effects.veils = Some(ItemRef::Card(id.clone()));
            draft.scenes.forget(&ItemRef::Card(id.clone()));
            draft.cards.remove(&id).map(drop)
        }
        Action::AddScene { id, title } => draft.scenes.create(effects, id, &title),
        Action::RenameScene { id, title } => draft.scenes.rename(effects, &id, &title),
        Action::AddToScene { id, part } => draft.add_to_scene(effects, &id, part),
        Action::JotSceneClock { scene, id, line } => {
            draft.add_scene_clock(effects, &scene, id, NewClock::from_line(&line, None)?)
        }
        Action::JotInScene { scene, id, line, shape, visibility } => {
            draft.add_scene_clock(effects, &scene, id, NewClock::read_as(shape, &line, visibility)?)
        }
        Action::TakeFromScene { id, thing } => draft.scenes.detach(effects, &id, &thing),
        Action::MoveScene { id, to } => draft.scenes.reorder(effects, &id, to),
        Action::StartScene { id } => draft.start_scene(effects, &id),
        Action::EndScene => draft.end_scene(effects),
        Action::RemoveScene { id } => {
            effects.set_undo_label(format!("delete {}", draft.scenes.remove(&id)?.title));
            effects.veils = Some(ItemRef::Scene(id));
            Ok(())
        }
        Action::Show { what } => draft.show(effects, what),
        Action::Frame { framing } => {
            draft.framing = framing.checked()?;
            Ok(())
        }
        Action::TakeBack => {
            context.revisions = draft.take_back(effects)?;
            Ok(())
        }
        Action::SetBackdrop { picture } => draft.set_backdrop(effects, picture),
        Action::Blackout { on } => {
            draft.non_undoable.blackout = on;
            Ok(())
        }
        Action::Pause | Action::Resume => {
            draft.non_undoable.paused = action == Action::Pause;
            Ok(())
        }
        Action::AddBoundary(boundary) => draft.boundaries.add(effects, boundary),
        Action::RemoveBoundary { id } => draft.boundaries.remove(effects, &id),
        Action::RollTray { line, private, faces } => {
            let faces = faces.map(Faces::Listed);
            route(draft, context, Action::RollDice { line, roll: None, who: None, private, faces })
        }
        Action::RollDice { line, roll, who, private, faces } => {
            let who = who.or_else(|| context.actor.player().cloned());
            let roller = Roller {
                player: who.map(|who| draft.players.seated(&who)).transpose()?,
                is_private: private == Some(true),
                real: faces,
                chance: context.chance,
            };
            draft.may_roll(context.actor, roll.as_ref(), &roller)?;
            draft.roll_in_tray(effects, roll.as_ref(), &line, roller)
        }
        Action::AddSavedRoll(new) => draft.rolls.create(effects, new),
        Action::EditSavedRoll { id, edit } => draft.rolls.edit(effects, &id, edit),
        Action::RemoveSavedRoll { id } => draft.rolls.remove(effects, &id),
        Action::ShareSavedRoll { id, shared } => draft.rolls.share(effects, &id, shared),
        Action::ClearTray => {
            effects.set_undo_label("clear the tray");
            draft.tray = Default::default();
            Ok(())
        }
        Action::AddLine { id, text, public } => {
            effects.add_own_line(id, &text, public == Some(true))
        }
        Action::RemoveLine { id } => {
            effects.set_undo_label("remove a journal line");
            effects.strikes = Some(ItemRef::Line(id));
            Ok(())
        }
        Action::EditJournalLine { line, text } => {
            effects.set_undo_label("edit a journal line");
            context.revisions.push(Revision::Reword { line, text: text::journal_line(&text)? });
            Ok(())
        }
        Action::RemoveJournalLine { line } => {
            effects.set_undo_label("remove a journal line");
            context.revisions.push(Revision::Remove { line });
            Ok(())
        }
        Action::PassLaptop { game, to } => draft.pass_laptop(&game, to),
        Action::ClaimLaptop => draft.claim_laptop(context.actor),
        Action::HandOn => draft.hand_on(context.actor),
        Action::TakeLaptopBack { pin } => draft.take_laptop_back(pin.as_deref()),
        Action::SetPin { pin } => draft.set_pin(pin.as_deref(), context.chance),

        Action::NewMirrorMatch { id, players } => {
            draft.games.create(effects, id, MirrorMatch::new(context.roster, &players)?)
        }
        Action::MirrorMatch { game, action } => play::<MirrorMatch>(draft, context, &game, action),

        Action::NewFlip { id } => draft.games.create(effects, id, Flip::default()),
        Action::Flip { game, action } => play::<Flip>(draft, context, &game, action),
        Action::AddSheet { id, player, name, concept } => {
            draft.stores.sheets.create(context, id, player, [name, concept])
        }
        Action::EditSheet { id, edit } => draft.stores.sheets.update(context, &id, edit),
        Action::RemoveSheet { id } => {
            draft.stores.sheets.delete(context, &id, draft.games.all_of_kind())
        }
        Action::SetStartingTraits { counts } => {
            draft.stores.sheets.set_starting_traits(context, counts)
        }

        Action::NewVisAVis { id, players, preset } => {
            let preset = preset.map(|id| draft.stores.presets.get(&id)).transpose()?;
            let game = VisAVis::new(context.roster, &players, preset.as_ref())?;
            draft.games.create(effects, id, game)
        }
        Action::VisAVis { game, action } => play::<VisAVis>(draft, context, &game, action),
        Action::SavePreset { id, name, game } => {
            draft.stores.presets.save(effects, id, &name, draft.games.state_of(&game)?)
        }
        Action::AddPreset { id, design } => draft.stores.presets.add(effects, id, design),
        Action::EditPreset { id, edit } => draft.stores.presets.edit(effects, &id, edit),
        Action::RemovePreset { id } => draft.stores.presets.remove(effects, &id),
        Action::Rematch { id, game } => {
            let again = draft.games.state_of::<VisAVis>(&game)?.rematch(context.roster)?;
            draft.put_away_game(effects, &game)?;
            draft.games.create(effects, id, again)
        }

        Action::ResumeGame { id } => draft.resume_game(effects, &id),
        Action::PutAwayGame { id } => draft.put_away_game(effects, &id),
        Action::RemoveGame { id } => draft.remove_game(effects, &id),
        Action::Undo | Action::Redo => Code::Invalid
            .refuse("Undo and redo need the campaign's history. Send them to an open table."),
    }
}
