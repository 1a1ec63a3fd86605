//! The GM's side of joining: opening it, seeing who waits, and answering them.

use std::time::Instant;

use obverse_rules::{Action, Code, Id, InvitationView, PlayerView, Refusal};
use obverse_table::{Claim, JoinAs, JoinRequestView, JoinState, JoiningView, SeatLink};

use super::waiting_room::JoinRequest;
use crate::{
    Server,
    seats::{lock, new_token},
};

impl Server {
    /// Opens joining, if it is closed, and gives the one address that everybody opens.
    pub fn open_joining(&self) -> Result<InvitationView, Refusal> {
        let code = lock(&self.state.waiting_room).open().to_owned();
        self.invitation(&code)
    }

    /// Ends the code, and turns away all who are waiting.
    pub fn close_joining(&self) {
        lock(&self.state.waiting_room).close();
    }

    /// The code and who is waiting, while joining is open.
    pub async fn joining(&self) -> Option<JoiningView> {
        let code = lock(&self.state.waiting_room).code()?.to_owned();
        let waiting = self.waiting();
        let players = if waiting.is_empty() { Vec::new() } else { self.state.players().await? };
        let view = |JoinRequest { id, join_as, word, .. }| {
            let (claim, player) = self.claim(&join_as, &players);
            let name = match join_as {
                JoinAs::Player { name } => Some(player.map_or(name, |known| known.label.clone())),
                JoinAs::Display => None,
            };
            JoinRequestView { id, name, word: word.into(), claim }
        };
        let requests = waiting.into_iter().map(view).collect();
        Some(JoiningView { invitation: self.invitation(&code).ok()?, requests })
    }

    /// Gives a request its seat, and adds the player if the name is new. A player's earlier link
    /// ends, so that each seat has one phone.
    ///
    /// # Errors
    /// If the request is no longer waiting, or its seat is in use and `replace` is false.
    pub async fn admit(&self, request: u32, replace: bool) -> Result<(), Refusal> {
        let gone = || Code::NotFound.because("They are no longer waiting. Have them ask again.");
        let players = self.state.players().await.ok_or_else(gone)?;
        let asked = self.waiting().into_iter().find(|it| it.id == request).ok_or_else(gone)?;
        let player = match (self.claim(&asked.join_as, &players), asked.join_as) {
            ((Claim::TakenSeat, Some(player)), _) if !replace => {
                let name = &player.label;
                return Code::Stale.refuse(format!(
                    "{name} is already seated on another phone, so nothing was done."
                ));
            }
            ((_, Some(player)), _) => Some(player.id.clone()),
            (_, JoinAs::Player { name }) => Some(self.add_player(name).await?),
            (_, JoinAs::Display) => None,
        };
        if let Some(player) = &player {
            self.revoke(Some(player))?;
        }
        let link = self.path_of(player.as_ref())?;
        self.state.seats.note_use(player.as_ref());
        lock(&self.state.waiting_room).answer(request, JoinState::Seated { link });
        Ok(())
    }

    /// Turns a request away.
    pub fn refuse(&self, request: u32) {
        lock(&self.state.waiting_room).answer(request, JoinState::Refused);
    }

    fn waiting(&self) -> Vec<JoinRequest> {
        lock(&self.state.waiting_room).waiting(Instant::now())
    }

    fn invitation(&self, code: &str) -> Result<InvitationView, Refusal> {
        let SeatLink { url, code } = self.link_to(&format!("/{code}"))?;
        Ok(InvitationView { url, code })
    }

    fn claim<'a>(
        &self,
        join_as: &JoinAs,
        players: &'a [PlayerView],
    ) -> (Claim, Option<&'a PlayerView>) {
        let JoinAs::Player { name } = join_as else { return (Claim::Display, None) };
        let exact = players.iter().find(|player| player.label == *name);
        let name = name.to_lowercase();
        let player = exact.or_else(|| players.iter().find(|it| it.label.to_lowercase() == name));
        let claim = match player.map(|player| self.state.seats.has_been_used(&player.id)) {
            None => Claim::NewPlayer,
            Some(None) => Claim::FreeSeat,
            Some(Some(false)) => Claim::OldSeat,
            Some(Some(true)) => Claim::TakenSeat,
        };
        (claim, player)
    }

    async fn add_player(&self, name: String) -> Result<Id, Refusal> {
        let id = Id::from(new_token());
        self.state.desk.act(Action::AddPlayer { id: id.clone(), name, colour: None }, None).await?;
        Ok(id)
    }
}
