//! The joining code, and the requests that have been made with it.

use std::{
    net::IpAddr,
    time::{Duration, Instant},
};

use obverse_rules::{Code, Refusal};
use obverse_table::{JoinAs, JoinState};
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::seats::{hash, new_token};

/// No vowels, so that a code spells nothing, and no letter that looks like a digit.
const LETTERS: &[u8] = b"CDFHJKMNPRTVWX";
const CODE_LENGTH: usize = 5;
/// They are told apart by ear across a table.
const WORDS: &str = "acorn anchor badger balloon banjo biscuit cactus candle castle compass dolphin \
    dragon falcon feather giraffe glacier hammer helmet igloo jigsaw kettle ladder lantern lemon \
    magnet mushroom noodle octopus otter parrot pebble penguin pumpkin rainbow rocket saddle \
    teapot tiger trumpet tulip umbrella violin volcano walrus wizard zebra";
/// The GM is never shown more requests than this.
const MOST_WAITING: usize = 8;
/// A request whose page has gone quiet for this long is dropped.
const GONE: Duration = Duration::from_secs(90);
/// An answer waits this long for a phone that was locked meanwhile.
const UNCOLLECTED: Duration = Duration::from_secs(30 * 60);

#[derive(Clone)]
pub(super) struct JoinRequest {
    pub id: u32,
    pub join_as: JoinAs,
    pub word: &'static str,
    device: IpAddr,
    ticket: String,
    last_heard: Instant,
    answer: Option<JoinState>,
}

#[derive(Default)]
pub(crate) struct WaitingRoom {
    /// There is none while joining is closed.
    code: Option<String>,
    requests: Vec<JoinRequest>,
    last_id: u32,
}

/// Whether the joining page should be served at this path. It says nothing of the real code.
#[cfg(feature = "pages")]
pub(crate) fn is_like_a_code(path: &str) -> bool {
    path.len() <= 2 * CODE_LENGTH && path.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

impl WaitingRoom {
    /// Opens joining. The code stays the same until it is closed.
    pub(super) fn open(&mut self) -> &str {
        self.code.get_or_insert_with(|| {
            let letter = |_| LETTERS.choose(&mut rand::rng()).copied().map(char::from);
            (0..CODE_LENGTH).filter_map(letter).collect()
        })
    }

    pub(super) fn close(&mut self) {
        self.code = None;
        self.requests.retain(|request| request.answer.is_some());
    }

    pub(super) fn code(&self) -> Option<&str> {
        self.code.as_deref()
    }

    pub(super) fn opens_to(&self, typed: &str) -> bool {
        self.code().is_some_and(|code| hash(code) == hash(typed.to_ascii_uppercase()))
    }

    /// Those that the GM has yet to answer, the oldest first.
    pub(super) fn waiting(&mut self, now: Instant) -> Vec<JoinRequest> {
        self.requests.retain(|request| {
            let patience = if request.answer.is_some() { UNCOLLECTED } else { GONE };
            now.duration_since(request.last_heard) < patience
        });
        self.requests.iter().filter(|request| request.answer.is_none()).cloned().collect()
    }

    /// In a full room, a device takes the place of one that has more requests, so that no flood
    /// keeps a player out.
    pub(super) fn enter(
        &mut self,
        device: IpAddr,
        join_as: JoinAs,
        now: Instant,
    ) -> Result<JoinState, Refusal> {
        let waiting = self.waiting(now);
        if waiting.len() >= MOST_WAITING {
            let held = |device| waiting.iter().filter(|other| other.device == device).count();
            let greediest = waiting.iter().max_by_key(|request| held(request.device));
            let Some(ousted) = greediest.filter(|it| held(it.device) > held(device) + 1) else {
                return Code::Limit
                    .refuse("Too many are waiting. Ask the GM to answer them first.");
            };
            self.requests.retain(|request| request.id != ousted.id);
        }
        let unused =
            WORDS.split(' ').filter(|word| waiting.iter().all(|other| other.word != *word));
        let (word, ticket) = (unused.choose(&mut rand::rng()).unwrap_or_default(), new_token());
        self.last_id = self.last_id.wrapping_add(1);
        let request = JoinRequest {
            id: self.last_id,
            join_as,
            word,
            device,
            ticket,
            last_heard: now,
            answer: None,
        };
        let state = request.state();
        self.requests.push(request);
        Ok(state)
    }

    pub(super) fn leave(&mut self, ticket: &str) {
        self.requests.retain(|request| hash(&request.ticket) != hash(ticket));
    }

    pub(super) fn news(&mut self, ticket: &str, now: Instant) -> Option<JoinState> {
        let request = self.requests.iter_mut().find(|it| hash(&it.ticket) == hash(ticket))?;
        request.last_heard = now;
        Some(request.state())
    }

    pub(super) fn answer(&mut self, id: u32, answer: JoinState) {
        if let Some(request) = self.requests.iter_mut().find(|request| request.id == id) {
            request.answer.get_or_insert(answer);
        }
    }
}

impl JoinRequest {
    fn state(&self) -> JoinState {
        let waiting = || JoinState::Waiting { ticket: self.ticket.clone(), word: self.word.into() };
        self.answer.clone().unwrap_or_else(waiting)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_from_one_device_keeps_no_player_out() {
        let (mut room, now) = (WaitingRoom::default(), Instant::now());
        let mut enter = |last| room.enter([10, 0, 0, last].into(), JoinAs::Display, now).is_ok();
        assert_eq!((0..100).filter(|_| enter(1)).count(), MOST_WAITING);
        for player in 2..=8 {
            assert!(enter(player) && !enter(1));
        }
        let mut words: Vec<&str> = room.waiting(now).iter().map(|request| request.word).collect();
        words.sort_unstable();
        words.dedup();
        assert_eq!(words.len(), MOST_WAITING);
    }

    #[test]
    fn a_quiet_request_is_dropped_but_an_answer_waits() {
        let (mut room, now) = (WaitingRoom::default(), Instant::now());
        let mut enter = || match room.enter([10, 0, 0, 1].into(), JoinAs::Display, now) {
            Ok(JoinState::Waiting { ticket, .. }) => ticket,
            other => panic!("{other:?}"),
        };
        let (answered, quiet) = (enter(), enter());
        room.answer(1, JoinState::Refused);
        assert!(room.waiting(now + GONE).is_empty());
        assert_eq!(room.news(&quiet, now + GONE), None);
        assert_eq!(room.news(&answered, now + GONE), Some(JoinState::Refused));
    }
}
