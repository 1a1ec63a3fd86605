//! The GM's window while a player has the laptop. The window gets only that player's view, and its
//! actions are that player's.

use std::{
    collections::BTreeSet,
    time::{Duration, Instant},
};

use obverse_rules::{Action, Code, CoverView, Id, Refusal, SeatView, View, Viewer};

use crate::session::{OpenCampaign, Request, SteppedRequest};

const FREE_GUESSES: u32 = 5;
const WAIT: Duration = Duration::from_secs(30);

/// Whether the cover has been lifted, and the wrong PINs so far. None of this is saved, so a
/// restart covers the screen again.
#[derive(Default)]
pub(crate) struct Laptop {
    /// The cover that a player has lifted. When the laptop is passed on, the cover differs and so
    /// is down again.
    lifted: Option<CoverView>,
    wrong_pins: u32,
    last_guess: Option<Instant>,
    pub on_phones: BTreeSet<Id>,
}

impl Laptop {
    pub fn seat(&self, session: &OpenCampaign, cover: &CoverView) -> Option<SeatView> {
        match session.view(&self.holder(cover)?) {
            Ok(View::Player(seat)) => Some(seat),
            _ => None,
        }
    }

    fn holder(&self, cover: &CoverView) -> Option<Viewer> {
        let is_same = |lifted: &CoverView| {
            (&lifted.game, &lifted.to, lifted.claimed) == (&cover.game, &cover.to, cover.claimed)
        };
        intended_holder(cover).filter(|_| self.lifted.as_ref().is_some_and(is_same))
    }

    /// `request` makes the request, once it is known who is acting.
    pub fn act(
        &mut self,
        session: &mut OpenCampaign,
        cover: &CoverView,
        action: Action,
        request: impl FnOnce(Viewer, Action) -> SteppedRequest,
    ) -> Result<(), Refusal> {
        let claiming = action == Action::ClaimLaptop;
        let actor = match action {
            Action::TakeLaptopBack { .. } => return self.take_back(session, action),
            Action::ClaimLaptop | Action::HandOn => intended_holder(cover),
            _ => self.holder(cover),
        };
        session.carry_out_stepped(request(actor.ok_or_else(is_passed_round)?, action))?;
        if claiming {
            self.lifted = session.campaign().cover();
        }
        self.skip_phones(session, Some(cover));
        Ok(())
    }

    /// When the laptop is passed on, skips the players who have a phone. The GM can still pass it
    /// to one of them on purpose.
    pub fn skip_phones(&self, session: &mut OpenCampaign, before: Option<&CoverView>) {
        let from = before.and_then(intended_holder);
        while let Some(to) = session.campaign().cover().as_ref().and_then(intended_holder)
            && Some(&to) != from.as_ref()
            && matches!(&to, Viewer::Player(id) if self.on_phones.contains(id))
            && session.carry_out(Request::by(to, Action::HandOn)).is_ok()
        {}
    }

    fn take_back(&mut self, session: &mut OpenCampaign, action: Action) -> Result<(), Refusal> {
        if self.wrong_pins >= FREE_GUESSES && self.last_guess.is_some_and(|at| at.elapsed() < WAIT)
        {
            return Code::WrongPin
                .refuse("Too many wrong PINs. Wait half a minute, then try again.");
        }
        let result = session.carry_out(Request::by(Viewer::Gm, action));
        match &result {
            Ok(()) => (self.lifted, self.wrong_pins) = (None, 0),
            Err(refusal) if refusal.code == Code::WrongPin => {
                self.wrong_pins = self.wrong_pins.saturating_add(1);
                self.last_guess = Some(Instant::now());
            }
            Err(_) => {}
        }
        result
    }
}

fn intended_holder(cover: &CoverView) -> Option<Viewer> {
    cover.to.as_ref().map(|player| Viewer::Player(player.id.clone()))
}

pub(crate) fn is_passed_round() -> Refusal {
    Code::Forbidden.because("The laptop is being passed round. The GM must take it back first.")
}
