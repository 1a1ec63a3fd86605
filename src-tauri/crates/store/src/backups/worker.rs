//! The thread that writes and purges an open campaign's backups, so that play never waits for either.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{BackupFolders, rounds::Rounds, status::Status};
use crate::{
    disk::{Fault, Tasks},
    tables::{purges::Mark, version::Version},
};

/// How often it looks for something to do, such as a disk that is back.
const POLL: Duration = Duration::from_secs(5);

/// The file to back up.
#[derive(Clone)]
pub(crate) struct Source {
    pub path: PathBuf,
    pub backups: BackupFolders,
    pub writer: u64,
}

pub(super) enum Order {
    /// The file holds this save at this time of day, or after it.
    Saved(Version, i64),
    /// Back up without waiting for the ten minutes.
    Now,
    /// Purge the backups of all these.
    Scrub(Vec<Mark>),
    /// Drop this sender once all that came before is done.
    Settle(Sender<()>),
}

#[derive(Clone, Default)]
pub(super) struct SharedStatus(Arc<Mutex<Status>>);

impl SharedStatus {
    pub fn get(&self) -> MutexGuard<'_, Status> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The handle on the thread. Dropping it waits for the work in hand.
pub(crate) struct BackupWorker {
    orders: Option<Sender<Order>>,
    thread: Option<JoinHandle<()>>,
    status: SharedStatus,
}

impl BackupWorker {
    pub fn start(source: Source, tasks: Tasks) -> Result<Self, Fault> {
        let ((orders, inbox), status) = (mpsc::channel(), SharedStatus::default());
        let rounds = Rounds::new(source, tasks.clone(), status.clone());
        let shared = status.clone();
        let thread = thread::Builder::new()
            .name("backup".into())
            .spawn(move || work(rounds, &inbox, &shared, &tasks))?;
        Ok(Self { orders: Some(orders), thread: Some(thread), status })
    }

    fn send(&self, order: Order) {
        let _ = self.orders.as_ref().map(|orders| orders.send(order));
    }

    pub fn note_save(&self, version: Version, now: i64) {
        self.status.get().waiting_since.get_or_insert_with(Instant::now);
        self.send(Order::Saved(version, now));
    }

    pub fn back_up_now(&self) {
        self.send(Order::Now);
    }

    pub fn scrub(&self, marks: Vec<Mark>) {
        self.send(Order::Scrub(marks));
    }

    /// Waits until all that it has been asked for is done, or has failed.
    pub fn settle(&self) {
        let (done, waiting) = mpsc::channel();
        self.send(Order::Settle(done));
        let _ = waiting.recv();
    }

    pub fn trouble(&self) -> Option<String> {
        self.status.get().trouble(Instant::now())
    }

    pub fn has_unfinished_purge(&self) -> bool {
        self.status.get().purge_trouble().is_some()
    }

    /// Why the backups in the data folder may still hold destroyed secrets.
    pub fn local_purge_trouble(&self) -> Option<String> {
        let status = self.status.get();
        status.purge[0].as_ref().and(status.purge_trouble())
    }

    pub fn notices(&self) -> Vec<String> {
        self.status.get().notices()
    }

    pub fn dismiss_notices(&self) {
        self.status.get().dismiss_notices();
    }
}

impl Drop for BackupWorker {
    fn drop(&mut self) {
        self.orders = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn work(mut rounds: Rounds, inbox: &Receiver<Order>, status: &SharedStatus, tasks: &Tasks) {
    let mut told = Default::default();
    loop {
        let first = match inbox.recv_timeout(POLL) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first.ok(),
        };
        let mut waiting = Vec::new();
        for order in first.into_iter().chain(inbox.try_iter()) {
            match order {
                Order::Saved(version, now) => rounds.note_save(version, now),
                Order::Now => rounds.hurry(),
                Order::Scrub(marks) => rounds.note_purges(marks),
                Order::Settle(done) => waiting.push(done),
            }
        }
        rounds.run();
        let news = status.get().trouble(Instant::now());
        let news = (news, status.get().notices());
        if std::mem::replace(&mut told, news.clone()) != news {
            tasks.notify();
        }
    }
}
