//! Which token is whose, and what is kept for each while the server runs.

use std::{
    num::NonZeroU32,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use obverse_rules::{Id, Refusal, View};
use obverse_store::{DataDir, SeatKeys};
use obverse_table::{Attendance, Latest, Seat};
use sha2::{Digest, Sha256};
use tokio::sync::{OnceCell, Semaphore, watch};

const AWAKE: Duration = Duration::from_secs(4);
/// How long a silent phone still counts as joined. It may lie locked for most of an evening.
const JOINED: Duration = Duration::from_secs(30 * 60);

/// How many pictures may be on their way to one seat at once.
const DOWNLOADS: usize = 6;

/// What the server keeps for one link.
pub(crate) struct SeatSession {
    pub seat: Seat,
    /// Tokens are compared by their hashes, so that the time taken says nothing about them.
    hash: String,
    /// Goes in pictures' addresses in place of the token, since an address may be copied. It opens
    /// only pictures.
    pub picture_key: String,
    pub views: OnceCell<watch::Receiver<Latest<View>>>,
    pub revoked: watch::Sender<bool>,
    pub reads: DefaultDirectRateLimiter,
    pub moves: DefaultDirectRateLimiter,
    /// Held during a move, so that one phone cannot fill the desk's queue.
    pub moving: tokio::sync::Mutex<()>,
    pub downloads: Arc<Semaphore>,
    last_request: Mutex<Option<Instant>>,
}

pub(crate) struct Seats {
    data_dir: DataDir,
    pub campaign: String,
    sessions: Mutex<Vec<Arc<SeatSession>>>,
}

pub(crate) fn hash(bytes: impl AsRef<[u8]>) -> String {
    let digest = Sha256::digest(bytes);
    digest.iter().take(16).map(|byte| format!("{byte:02x}")).collect()
}

pub(crate) fn new_token() -> String {
    format!("{:032x}", rand::random::<u128>())
}

pub(crate) fn lock<T>(held: &Mutex<T>) -> MutexGuard<'_, T> {
    held.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Allows `rate` requests a second, and three seconds' worth at once.
fn rate_limiter(rate: u32) -> DefaultDirectRateLimiter {
    let count = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
    RateLimiter::direct(Quota::per_second(count(rate)).allow_burst(count(3 * rate)))
}

impl Seats {
    pub fn load(data_dir: DataDir, campaign: String) -> Self {
        let keys = SeatKeys::load(&data_dir, &campaign);
        let mut seats = Self { data_dir, campaign, sessions: Mutex::default() };
        let display = keys.display.iter().map(|token| (None, token));
        let players = keys.players.iter().map(|(id, token)| (Some(id), token));
        let sessions = display.chain(players).map(|(player, token)| seats.session(player, token));
        seats.sessions = Mutex::new(sessions.collect());
        seats
    }

    fn session(&self, player: Option<&Id>, token: &str) -> Arc<SeatSession> {
        Arc::new(SeatSession {
            seat: Seat { campaign: self.campaign.clone(), player: player.cloned() },
            hash: hash(token),
            picture_key: hash(format!("pictures {token}")),
            views: OnceCell::new(),
            revoked: watch::Sender::new(false),
            reads: rate_limiter(40),
            moves: rate_limiter(10),
            moving: Default::default(),
            downloads: Arc::new(Semaphore::new(DOWNLOADS)),
            last_request: Mutex::default(),
        })
    }

    pub fn admit(&self, token: &str) -> Option<Arc<SeatSession>> {
        let hash = hash(token);
        let session = lock(&self.sessions).iter().find(|session| session.hash == hash)?.clone();
        *lock(&session.last_request) = Some(Instant::now());
        Some(session)
    }

    pub fn admit_to_pictures(&self, key: &str) -> Option<Arc<SeatSession>> {
        let sessions = lock(&self.sessions);
        sessions.iter().find(|session| hash(&session.picture_key) == hash(key)).cloned()
    }

    /// A seat's token. It is made when it is first asked for, and saved before anyone sees it.
    pub fn token(&self, player: Option<&Id>) -> Result<String, Refusal> {
        let mut sessions = lock(&self.sessions);
        let mut keys = SeatKeys::load(&self.data_dir, &self.campaign);
        let kept = player.map_or(keys.display.as_ref(), |id| keys.players.get(id));
        let in_use = |token: &&String| sessions.iter().any(|session| session.hash == hash(token));
        if let Some(token) = kept.filter(in_use) {
            return Ok(token.clone());
        }
        let token = new_token();
        match player {
            Some(id) => keys.players.insert(id.clone(), token.clone()),
            None => keys.display.replace(token.clone()),
        };
        keys.save(&self.data_dir, &self.campaign)?;
        sessions.push(self.session(player, &token));
        Ok(token)
    }

    /// Ends a link. This takes effect at once, even if it cannot be saved.
    pub fn revoke(&self, player: Option<&Id>) -> Result<(), Refusal> {
        let mut sessions = lock(&self.sessions);
        for session in sessions.extract_if(.., |session| session.seat.player.as_ref() == player) {
            session.revoked.send_replace(true);
        }
        let mut keys = SeatKeys::load(&self.data_dir, &self.campaign);
        match player {
            Some(id) => keys.players.remove(id),
            None => keys.display.take(),
        };
        keys.save(&self.data_dir, &self.campaign).map_err(|error| {
            Refusal::from(error).within("The link is ended only until Obverse restarts")
        })
    }

    fn of(&self, player: Option<&Id>) -> Option<Arc<SeatSession>> {
        lock(&self.sessions).iter().find(|it| it.seat.player.as_ref() == player).cloned()
    }

    /// Whether a player's link has been used since the server started, if they have one.
    pub fn has_been_used(&self, player: &Id) -> Option<bool> {
        Some(lock(&self.of(Some(player))?.last_request).is_some())
    }

    /// A seat is taken from the moment that the GM gives it, before its phone has asked for anything.
    pub fn note_use(&self, player: Option<&Id>) {
        if let Some(session) = self.of(player) {
            *lock(&session.last_request) = Some(Instant::now());
        }
    }

    pub fn attendance(&self) -> Vec<Attendance> {
        let attends = |session: &Arc<SeatSession>| {
            let quiet = lock(&session.last_request).map(|at| at.elapsed());
            quiet.filter(|quiet| *quiet < JOINED).map(|quiet| Attendance {
                player: session.seat.player.clone(),
                awake: quiet < AWAKE,
            })
        };
        lock(&self.sessions).iter().filter_map(attends).collect()
    }
}
