//! The desk as phones and scripts reach it.

use std::{collections::BTreeSet, time::Instant};

use obverse_rules::{Action, Code, Id, PlayerView, Refusal, SeatView, View};
use obverse_store::Direction;

use super::{Desk, none_open};
use crate::{
    platform::Seat,
    session::{OpenCampaign, Outcome, PictureOrder, SteppedRequest},
};

impl Desk {
    pub(crate) fn campaign_id(&self) -> Option<String> {
        self.session.as_ref().map(|session| session.id().to_owned())
    }

    fn session_of(&self, campaign: &str) -> Option<&OpenCampaign> {
        self.session.as_ref().filter(|session| session.id() == campaign)
    }

    pub(crate) fn seat_view(&self, seat: &Seat) -> Option<View> {
        let session = self.session_of(&seat.campaign)?;
        if seat.player.is_none() {
            return self.table_view().map(View::Table);
        }
        let mut view = session.view(&seat.viewer()).ok()?;
        if let View::Player(SeatView { table, .. }) = &mut view {
            session.mark_fresh_roll(table);
        }
        Some(view)
    }

    pub(crate) fn players_of(&self, campaign: &str) -> Option<Vec<PlayerView>> {
        Some(self.session_of(campaign)?.campaign().players())
    }

    pub(crate) fn seat_picture(&self, seat: &Seat, id: &str) -> Option<PictureOrder> {
        self.seat_view(seat)?;
        self.session_of(&seat.campaign)?.order_picture(&seat.viewer(), id)
    }

    pub(crate) fn answer_seat(&mut self, seat: &Seat, mut stepped: SteppedRequest) -> Outcome {
        let session = self
            .session
            .as_mut()
            .filter(|session| session.id() == seat.campaign)
            .ok_or_else(|| Code::WrongStep.because("The GM has closed this campaign."))?;
        let request = &mut stepped.request;
        request.must_not_be_script_only()?;
        if request.action.as_ref().is_some_and(Action::is_for_the_laptop) {
            return Code::Forbidden.refuse("That can be done only on the laptop.");
        }
        request.viewer = seat.viewer();
        let cover = session.campaign().cover();
        let counted = request.action.as_ref().filter(|action| **action != Action::Pause);
        let allowance = counted.map(|_| self.allowances.claim(seat, Instant::now())).transpose()?;
        let usage = |session: &OpenCampaign| {
            (session.file().nearest_undo_step(Direction::Undo).ok(), session.file().size())
        };
        let (step, size) = usage(session);
        let outcome = session.answer_stepped(stepped).map_err(without_paths)?;
        if let Some(allowance) = allowance {
            let after = usage(session);
            allowance.steps += u32::from(after.0 != step);
            allowance.bytes += after.1.saturating_sub(size);
        }
        self.laptop.skip_phones(session, cover.as_ref());
        Ok(outcome)
    }

    pub(crate) fn answer_script(&mut self, request: SteppedRequest) -> Outcome {
        self.session.as_mut().ok_or_else(none_open)?.answer_stepped(request)
    }

    pub(crate) fn note_phones(&mut self, players: BTreeSet<Id>) {
        self.laptop.on_phones = players;
    }
}

/// Rewords a failure to save for a phone, which must not learn the file's path or the disk's state.
fn without_paths(refusal: Refusal) -> Refusal {
    match refusal.code {
        Code::NotSaved | Code::File => {
            Code::NotSaved.because("The GM's laptop could not save that. Tell them.")
        }
        _ => refusal,
    }
}
