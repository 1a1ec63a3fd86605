//! How things stand in the room rather than in the story. Undo leaves all of it alone.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

use crate::{
    Campaign, Chance, Code, GameKind, Id, PlayerView, Refusal, Thing, Viewer,
    mirror_match::Conflict,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Room {
    /// The cups that have dice in them, by game. The dice themselves are never saved, so this is
    /// how a restart knows to say that they are gone.
    pub(crate) cups_begun: BTreeMap<Id, Conflict>,
    /// By game, every note and card that has been among its secrets, even if since deleted.
    pub(crate) doomed: BTreeMap<Id, BTreeSet<Thing>>,
    pub(crate) blackout: bool,
    pub(crate) paused: bool,
    passed: Option<Passed>,
    pin: Option<Pin>,
}

/// The laptop is going round the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Passed {
    game: Id,
    /// With nobody, it is on its way back to the GM.
    to: Option<Id>,
    /// Whether someone has already said that they are that player.
    claimed: bool,
}

/// Hashed only so that a PIN used elsewhere is not lying in the file. It guards the window, not
/// the file, which is not encrypted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Pin {
    salt: String,
    hash: String,
}

impl Pin {
    fn of(digits: &str, salt: String) -> Self {
        let hash = Sha256::digest(format!("{salt}:{digits}"));
        let hash = hash.iter().map(|byte| format!("{byte:02x}")).collect();
        Self { salt, hash }
    }

    fn is(&self, digits: &str) -> bool {
        *self == Self::of(digits, self.salt.clone())
    }
}

/// What a covered laptop shows. Anyone may read it.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct CoverView {
    pub game: Id,
    pub kind: GameKind,
    /// Null when it is to go back to the GM.
    pub to: Option<PlayerView>,
    /// Whether that player's view has been opened since the laptop was sent to them.
    pub claimed: bool,
    pub needs_pin: bool,
}

impl Room {
    pub(crate) fn has_pin(&self) -> bool {
        self.pin.is_some()
    }

    pub(crate) fn doom(&mut self, game: &Id, thing: Thing) {
        self.doomed.entry(game.clone()).or_default().insert(thing);
    }

    /// Takes in an imported room, though never its blackout, its pause or its passed laptop.
    pub(crate) fn merge(&mut self, other: Self, with_pin: bool) {
        self.cups_begun.extend(other.cups_begun);
        self.doomed.extend(other.doomed);
        self.pin = self.pin.take().or(other.pin.filter(|_| with_pin));
    }

    pub(crate) fn set_pin(
        &mut self,
        digits: Option<&str>,
        chance: &mut dyn Chance,
    ) -> Result<(), Refusal> {
        let sound =
            |pin: &str| (4..=12).contains(&pin.len()) && pin.bytes().all(|b| b.is_ascii_digit());
        if !digits.is_none_or(sound) {
            return Code::Invalid.refuse("A PIN is 4 to 12 digits. Type one like that.");
        }
        self.pin = digits.map(|digits| Pin::of(digits, chance.below(1 << 30).to_string()));
        Ok(())
    }

    pub(crate) fn take_back(&mut self, digits: Option<&str>) -> Result<(), Refusal> {
        if self.pin.as_ref().is_some_and(|pin| !pin.is(digits.unwrap_or_default())) {
            return Code::WrongPin.refuse("That is not the GM's PIN. Try again.");
        }
        self.passed = None;
        Ok(())
    }
}

impl Campaign {
    /// Present while the laptop is out of the GM's hands.
    pub fn cover(&self) -> Option<CoverView> {
        self.room.passed.as_ref().map(|passed| CoverView {
            game: passed.game.clone(),
            // A script may have deleted the game; the cover must stay down all the same.
            kind: self
                .games
                .get(&passed.game)
                .map_or(GameKind::MirrorMatch, |game| game.rules().kind()),
            to: passed.to.as_ref().map(|id| self.players.view(id)),
            claimed: passed.claimed,
            needs_pin: self.room.has_pin(),
        })
    }

    pub(crate) fn pass_laptop(&mut self, game: &Id, to: Id) -> Result<(), Refusal> {
        let name = self.players.seated(&to)?.name;
        let open = self.open_game(&Viewer::Gm, game)?;
        if !open.is_public() || !open.rules().needs(&to) {
            return Code::WrongStep.refuse(format!(
                "{name} is not playing that game now. Pass the laptop to someone who is."
            ));
        }
        self.send_laptop(game, Some(to));
        Ok(())
    }

    /// The player whom the laptop is for says that they have it.
    pub(crate) fn claim_laptop(&mut self, actor: &Viewer) -> Result<(), Refusal> {
        self.passed_to(actor)?.claimed = true;
        Ok(())
    }

    /// Sends the laptop on, whether or not its holder did what the game was waiting for.
    pub(crate) fn hand_on(&mut self, actor: &Viewer) -> Result<(), Refusal> {
        let Passed { game, to, .. } = self.passed_to(actor)?.clone();
        let awaited = self.awaited_in(&game);
        let past = awaited.iter().position(|id| Some(id) == to.as_ref());
        let next = awaited.get(past.map_or(0, |place| place + 1)).cloned();
        self.send_laptop(&game, next);
        Ok(())
    }

    /// After a move: once the game no longer waits for the laptop's holder, it goes to the next.
    pub(crate) fn follow_with_laptop(&mut self, game: &Id, awaited_before: &[Id]) {
        let holder = self
            .room
            .passed
            .as_ref()
            .filter(|passed| passed.game == *game)
            .and_then(|passed| passed.to.as_ref());
        let awaited = self.awaited_in(game);
        if holder.is_some_and(|id| awaited_before.contains(id) && !awaited.contains(id)) {
            self.send_laptop(game, awaited.into_iter().next());
        }
    }

    pub(crate) fn awaited_in(&self, game: &Id) -> Vec<Id> {
        let found = self.games.get(game);
        found.map_or_else(|_| Vec::new(), |found| found.rules().awaited(self, game))
    }

    fn passed_to(&mut self, actor: &Viewer) -> Result<&mut Passed, Refusal> {
        let theirs = |passed: &&mut Passed| passed.to.as_ref().is_some_and(|to| actor.acts_for(to));
        self.room
            .passed
            .as_mut()
            .filter(theirs)
            .ok_or_else(|| Code::OutOfTurn.because("The laptop has not been passed to you."))
    }

    fn send_laptop(&mut self, game: &Id, to: Option<Id>) {
        self.room.passed = Some(Passed { game: game.clone(), to, claimed: false });
    }
}
