//! What happens outside the rounds: swaps, thefts, extra clocks and endings.

use super::{Extra, Outcome, Phase, Rival, VisAVis, round::Step};
use crate::{
    base::{Code, Fact, Id, Refusal, text},
    clocks::{Dial, NewClock, Visibility},
    games::common::MoveContext,
};

/// As many as fit on the display beside the race.
pub(super) const MOST_EXTRAS: usize = 6;

/// Reads an extra clock from one line, such as "Health 4".
pub(super) fn read_extra(line: &str) -> Result<(String, Dial), Refusal> {
    let clock = NewClock::from_line(line, None)?;
    if clock.visibility.is_some_and(|seen| seen != Visibility::Shown) {
        return Code::Invalid.refuse(
            "The table sees a game's extra clocks. Keep a secret one among the campaign's clocks.",
        );
    }
    Ok((text::name("A clock's name", &clock.name)?, clock.dial))
}

impl VisAVis {
    pub(super) fn between_rounds(&self) -> Result<(), Refusal> {
        let round = self.round()?;
        if round.step != Step::Attack || !round.activated.is_empty() {
            return Code::WrongStep
                .refuse("That happens between rounds, before any resource is chosen. Finish this round first.");
        }
        Ok(())
    }

    pub(super) fn all_dry(&self) -> bool {
        self.between_rounds().is_ok() && self.rivals().all(Rival::is_dry)
    }

    fn module(on: bool, name: &str) -> Result<(), Refusal> {
        if !on {
            return Code::AgainstRules
                .refuse(format!("{name} is off in this game. Turn it on when setting one up."));
        }
        Ok(())
    }

    pub(super) fn swap_faces(
        &mut self,
        context: &mut MoveContext,
        player: &Id,
    ) -> Result<(), Refusal> {
        Self::module(self.modules.swap, "Swapping faces")?;
        self.between_rounds()?;
        self.note_origins();
        let lones = std::mem::take(&mut self.lone.resources);
        let theirs = &mut self.opponent_mut(player)?.rival.resources;
        self.lone.resources = std::mem::replace(theirs, lones);
        context.begins_step = true;
        context.set_undo_label("swap faces");
        context.log_public(
            Fact::about("faces_swapped", player),
            format!(
                "{} and {} swap faces, and each takes the other's resources.",
                context.name(&self.lone.player),
                context.name(player)
            ),
        );
        Ok(())
    }

    /// Whether these two are on different sides.
    pub(super) fn opposed(&self, one: &Id, other: &Id) -> bool {
        (*one == self.lone.player) != (*other == self.lone.player)
    }

    pub(super) fn steal(
        &mut self,
        context: &mut MoveContext,
        thief: &Id,
        id: &Id,
    ) -> Result<(), Refusal> {
        Self::module(self.modules.theft, "Theft")?;
        self.between_rounds()?;
        self.rival(thief)?;
        let (owner, place) = self.find_resource(id)?;
        let (label, name) = (owner.label(place, context.roster), context.name(thief));
        if !self.opposed(thief, &owner.player) {
            return Code::AgainstRules.refuse(format!(
                "{label} is already on {name}'s side. Steal from the other side."
            ));
        }
        context.begins_step = true;
        context.set_undo_label(format!("steal {label}"));
        let fact = Fact::about("resource_stolen", thief);
        context.log_public(
            fact,
            format!("{name} steals {label} from {}.", context.name(&owner.player)),
        );
        self.note_origins();
        let resource = self.take_resource(id)?;
        self.rival_mut(thief)?.resources.push(resource);
        Ok(())
    }

    pub(super) fn refresh_all(&mut self, context: &mut MoveContext) -> Result<(), Refusal> {
        self.between_rounds()?;
        if !self.all_dry() {
            return Code::AgainstRules
                .refuse("Resources are refreshed only when both sides have run dry. Play on.");
        }
        self.rivals_mut().for_each(Rival::refresh);
        context.begins_step = true;
        context.set_undo_label("refresh all resources");
        context.log_public(
            Fact::new("resources_refreshed"),
            "Both sides ran dry, and every resource is ready again.",
        );
        Ok(())
    }

    fn extra(&self, id: &Id) -> Result<usize, Refusal> {
        let place = self.extras.iter().position(|extra| extra.id == *id);
        place.ok_or_else(|| id.unknown("extra clock"))
    }

    pub(super) fn add_extra(
        &mut self,
        context: &mut MoveContext,
        id: Id,
        line: &str,
    ) -> Result<(), Refusal> {
        id.claim("extra clock", self.extra(&id).is_ok())?;
        text::check_limit("extra clocks in a game", self.extras.len(), MOST_EXTRAS)?;
        let (name, dial) = read_extra(line)?;
        context.set_undo_label(format!("add {name}"));
        self.extras.push(Extra { id, name, dial });
        Ok(())
    }

    pub(super) fn tick_extra(
        &mut self,
        context: &mut MoveContext,
        id: &Id,
        by: i64,
    ) -> Result<(), Refusal> {
        let (place, in_play) = (self.extra(id)?, self.round().is_ok());
        let Extra { name, dial, .. } = &mut self.extras[place];
        let was = std::mem::replace(dial, dial.ticked(by));
        context.set_undo_label(format!("tick {name}"));
        if in_play {
            context.log_public(dial.fact(was, id), dial.moved(was, name));
        }
        Ok(())
    }

    pub(super) fn remove_extra(
        &mut self,
        context: &mut MoveContext,
        id: &Id,
    ) -> Result<(), Refusal> {
        let extra = self.extras.remove(self.extra(id)?);
        context.set_undo_label(format!("remove {}", extra.name));
        Ok(())
    }

    pub(super) fn call_off(&mut self, context: &mut MoveContext) -> Result<(), Refusal> {
        self.round()?;
        context.set_undo_label("end the game");
        self.finish(context, Outcome::CalledOff);
        Ok(())
    }

    pub(super) fn set_epilogue(
        &mut self,
        context: &mut MoveContext,
        told: &str,
    ) -> Result<(), Refusal> {
        let Phase::Finished { epilogue, .. } = &mut self.phase else {
            return Code::WrongStep.refuse("An epilogue follows the game. Finish it first.");
        };
        *epilogue = text::prose("An epilogue", told)?;
        context.set_undo_label("write the epilogue");
        Ok(())
    }
}
