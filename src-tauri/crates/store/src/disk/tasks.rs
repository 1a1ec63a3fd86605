//! Slow work on files, as the GM follows it.

use std::{
    panic::{RefUnwindSafe, UnwindSafe},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU32, Ordering},
    },
};

use serde::Serialize;
use tokio::sync::watch;
use ts_rs::TS;

use super::Fault;

/// One piece of work that is under way. Its label is fixed words, and never quotes the campaign.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TaskView {
    pub id: u32,
    pub label: &'static str,
    pub percent: u8,
    pub cancellable: bool,
    pub cancelled: bool,
}

/// It is unwind-safe because the released types that hold it are.
type Listener = Box<dyn Fn() + Send + Sync + UnwindSafe + RefUnwindSafe>;

#[derive(Default)]
struct Shared {
    running: watch::Sender<Vec<TaskView>>,
    next_id: AtomicU32,
    listener: OnceLock<Listener>,
}

/// All the work that is under way. Clones share it.
#[derive(Clone, Default)]
pub struct Tasks(Arc<Shared>);

impl Tasks {
    /// Lists a piece of work until the returned task is dropped.
    pub fn start(&self, label: &'static str) -> Task {
        self.list(label, true)
    }

    /// The same as [`Tasks::start`], for work that cannot be cancelled.
    pub fn start_unstoppable(&self, label: &'static str) -> Task {
        self.list(label, false)
    }

    fn list(&self, label: &'static str, cancellable: bool) -> Task {
        let id = self.0.next_id.fetch_add(1, Ordering::Relaxed);
        let view = TaskView { id, label, percent: 0, cancellable, cancelled: false };
        self.0.running.send_modify(|running| running.push(view));
        Task { tasks: self.clone(), id }
    }

    /// Asks a piece of work to stop. It does so when it next reports its progress.
    pub fn cancel(&self, id: u32) {
        self.update(id, |view| view.cancelled = view.cancellable);
    }

    /// Follows the list.
    pub fn watch(&self) -> watch::Receiver<Vec<TaskView>> {
        self.0.running.subscribe()
    }

    /// Calls `listener` whenever background work may have changed what the GM is told. Without a
    /// listener nobody could be told later, so a purge is waited for.
    pub fn listen(&self, listener: impl Fn() + Send + Sync + UnwindSafe + RefUnwindSafe + 'static) {
        let _ = self.0.listener.set(Box::new(listener));
    }

    pub(crate) fn has_listener(&self) -> bool {
        self.0.listener.get().is_some()
    }

    pub(crate) fn notify(&self) {
        self.0.listener.get().inspect(|listener| listener());
    }

    fn update(&self, id: u32, change: impl FnOnce(&mut TaskView)) {
        self.0.running.send_if_modified(|running| {
            running.iter_mut().find(|view| view.id == id).is_some_and(|view| {
                let before = view.clone();
                change(view);
                *view != before
            })
        });
    }
}

/// The handle with which a piece of work reports.
pub struct Task {
    tasks: Tasks,
    id: u32,
}

impl Task {
    /// A task that nobody follows or cancels.
    pub fn unwatched() -> Self {
        Tasks::default().start("")
    }

    /// Reports how far the work has got. Returns whether to go on.
    #[must_use]
    pub fn reach(&self, done: usize, of: usize) -> bool {
        let percent = (done.saturating_mul(100) / of.max(1)).min(100) as u8;
        self.tasks.update(self.id, |view| view.percent = percent);
        !self.is_cancelled()
    }

    /// Whether the GM has asked for it to stop.
    pub fn is_cancelled(&self) -> bool {
        self.tasks.0.running.borrow().iter().any(|view| view.id == self.id && view.cancelled)
    }

    pub(crate) fn go_on(&self, done: usize, of: usize) -> Result<(), Fault> {
        self.reach(done, of).then_some(()).ok_or(Fault::Cancelled)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.tasks.0.running.send_modify(|running| running.retain(|view| view.id != self.id));
    }
}
