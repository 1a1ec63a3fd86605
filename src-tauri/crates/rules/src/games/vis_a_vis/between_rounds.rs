//! What happens outside the rounds: swaps, thefts, extra clocks and endings.

use super::{Extra, Outcome, Phase, Rival, VisAVis, round::Step};
use crate::{Code, Id, Refusal, Visibility, clock, text, turn::Turn};

/// As many as fit on the display beside the race.
const MOST_EXTRAS: usize = 6;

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

    pub(super) fn swap_faces(&mut self, turn: &mut Turn, player: &Id) -> Result<(), Refusal> {
        Self::module(self.modules.swap, "Swapping faces")?;
        self.between_rounds()?;
        let lones = std::mem::take(&mut self.lone.resources);
        let theirs = &mut self.opponent_mut(player)?.rival.resources;
        self.lone.resources = std::mem::replace(theirs, lones);
        turn.record.named("swap faces");
        turn.record.tell(format!(
            "{} and {} swap faces, and each takes the other's resources.",
            turn.name(&self.lone.player),
            turn.name(player)
        ));
        Ok(())
    }

    /// Whether these two are on different sides.
    pub(super) fn opposed(&self, one: &Id, other: &Id) -> bool {
        (*one == self.lone.player) != (*other == self.lone.player)
    }

    pub(super) fn steal(&mut self, turn: &mut Turn, thief: &Id, id: &Id) -> Result<(), Refusal> {
        Self::module(self.modules.theft, "Theft")?;
        self.between_rounds()?;
        self.rival(thief)?;
        let (owner, place) = self.find_resource(id)?;
        let (label, name) = (owner.label(place), turn.name(thief));
        if !self.opposed(thief, &owner.player) {
            return Code::AgainstRules.refuse(format!(
                "{label} is already on {name}'s side. Steal from the other side."
            ));
        }
        turn.record.named(format!("steal {label}"));
        turn.record.tell(format!("{name} steals {label} from {}.", turn.name(&owner.player)));
        let resource = self.take_resource(id)?;
        self.rival_mut(thief)?.resources.push(resource);
        Ok(())
    }

    pub(super) fn refresh_all(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        self.between_rounds()?;
        if !self.all_dry() {
            return Code::AgainstRules
                .refuse("Resources are refreshed only when both sides have run dry. Play on.");
        }
        self.rivals_mut().for_each(Rival::refresh);
        turn.record.named("refresh all resources");
        turn.record.tell("Both sides ran dry, and every resource is ready again.");
        Ok(())
    }

    fn extra(&self, id: &Id) -> Result<usize, Refusal> {
        let place = self.extras.iter().position(|extra| extra.id == *id);
        place.ok_or_else(|| id.unknown("extra clock"))
    }

    pub(super) fn add_extra(&mut self, turn: &mut Turn, id: Id, line: &str) -> Result<(), Refusal> {
        id.claim("extra clock", self.extra(&id).is_ok())?;
        text::room_for("extra clocks in a game", self.extras.len(), MOST_EXTRAS)?;
        let clock = clock::line::read(line, None)?;
        if clock.visibility.is_some_and(|seen| seen != Visibility::Shown) {
            return Code::Invalid
                .refuse("The table sees a game's extra clocks. Keep a secret one among the campaign's clocks.");
        }
        let name = text::name("A clock's name", &clock.name)?;
        turn.record.named(format!("add {name}"));
        self.extras.push(Extra { id, name, dial: clock.dial });
        Ok(())
    }

    pub(super) fn tick_extra(&mut self, turn: &mut Turn, id: &Id, by: i64) -> Result<(), Refusal> {
        let (place, in_play) = (self.extra(id)?, self.round().is_ok());
        let Extra { name, dial, .. } = &mut self.extras[place];
        let was = std::mem::replace(dial, dial.ticked(by));
        turn.record.named(format!("tick {name}"));
        if in_play {
            turn.record.tell(dial.moved(was, name));
        }
        Ok(())
    }

    pub(super) fn remove_extra(&mut self, turn: &mut Turn, id: &Id) -> Result<(), Refusal> {
        let extra = self.extras.remove(self.extra(id)?);
        turn.record.named(format!("remove {}", extra.name));
        Ok(())
    }

    pub(super) fn call_off(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        self.round()?;
        turn.record.named("end the game");
        self.finish(turn, Outcome::CalledOff);
        Ok(())
    }

    pub(super) fn set_epilogue(&mut self, turn: &mut Turn, told: &str) -> Result<(), Refusal> {
        let Phase::Finished { epilogue, .. } = &mut self.phase else {
            return Code::WrongStep.refuse("An epilogue follows the game. Finish it first.");
        };
        *epilogue = text::prose("An epilogue", told)?;
        turn.record.named("write the epilogue");
        Ok(())
    }
}
