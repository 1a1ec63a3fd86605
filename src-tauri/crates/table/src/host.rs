//! The desk's own thread, so that waiting for the disk never holds up a window.

use std::{io, sync::Arc, thread};

use obverse_rules::{Action, Audience, Code, Refusal, TableView};
use serde::Serialize;
use tokio::sync::{mpsc, oneshot, watch};
use ts_rs::TS;

use crate::{Answer, Desk, DeskView, Errand, LibraryRequest, Query, Report, Source};

const QUEUE: usize = 64;

type Job = Box<dyn FnOnce(&mut Desk, &Publisher) + Send>;

/// A view for the GM's window, numbered so that the window can wait for its own action to show.
/// The display's views are not numbered: a gap would betray a hidden change.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Published {
    pub revision: u32,
    pub desk: Arc<DeskView>,
}

struct Publisher {
    to_gm: watch::Sender<Published>,
    to_table: watch::Sender<Option<Arc<TableView>>>,
}

impl Publisher {
    /// Returns the revision that shows the desk as it now is.
    fn publish(&self, desk: &Desk) -> u32 {
        // An unchanged view is not sent: its arrival alone would say that something happened.
        let table = desk.table_view().map(Arc::new);
        if *self.to_table.borrow() != table {
            self.to_table.send_replace(table);
        }
        let view = desk.view();
        if *self.to_gm.borrow().desk != view {
            self.to_gm.send_modify(|published| {
                published.revision = published.revision.saturating_add(1);
                published.desk = Arc::new(view);
            });
        }
        self.to_gm.borrow().revision
    }
}

/// A handle on the desk's thread. Each watcher gets the latest view, so a slow one delays nobody.
#[derive(Clone)]
pub struct Host {
    jobs: mpsc::Sender<Job>,
    desk: watch::Receiver<Published>,
    table: watch::Receiver<Option<Arc<TableView>>>,
}

impl Host {
    pub fn start(mut desk: Desk) -> io::Result<Self> {
        let (jobs, mut queue) = mpsc::channel::<Job>(QUEUE);
        let first = Published {
            revision: 0,
            desk: Arc::new(desk.view()),
        };
        let (to_gm, for_gm) = watch::channel(first);
        let (to_table, for_table) = watch::channel(desk.table_view().map(Arc::new));
        let publisher = Publisher { to_gm, to_table };
        thread::Builder::new().name("desk".into()).spawn(move || {
            while let Some(job) = queue.blocking_recv() {
                job(&mut desk, &publisher);
            }
        })?;
        Ok(Self {
            jobs,
            desk: for_gm,
            table: for_table,
        })
    }

    pub fn watch_desk(&self) -> watch::Receiver<Published> {
        self.desk.clone()
    }

    pub fn watch_table(&self) -> watch::Receiver<Option<Arc<TableView>>> {
        self.table.clone()
    }

    /// Answers once the action is saved, with the revision that shows it.
    pub async fn act(&self, action: Action, typing: Option<String>) -> Result<u32, Refusal> {
        self.change(|desk| desk.act(action, typing)).await
    }

    pub async fn manage(&self, request: LibraryRequest) -> Result<u32, Refusal> {
        self.change(|desk| desk.manage(request)).await
    }

    pub async fn set_table_mode(&self, on: bool) -> Result<u32, Refusal> {
        self.change(move |desk| desk.set_table_mode(on)).await
    }

    pub async fn run_errand(&self, errand: Errand) -> Result<u32, Refusal> {
        self.change(|desk| desk.run(errand)).await
    }

    pub async fn look_up(&self, query: Query) -> Result<Answer, Refusal> {
        self.run(|desk, _| desk.look_up(query)).await?
    }

    pub async fn preview(&self, sources: Vec<Source>) -> Result<Vec<Report>, Refusal> {
        self.run(move |desk, _| desk.preview(&sources)).await?
    }

    pub async fn picture(&self, asker: Audience, id: String) -> Option<(&'static str, Vec<u8>)> {
        self.run(move |desk, _| desk.picture(asker, &id))
            .await
            .ok()?
    }

    /// Waits for the work in hand, then lets go of the campaign's file.
    pub async fn shut(&self) {
        let shut = |desk: &mut Desk| {
            desk.shut();
            Ok(())
        };
        let _ = self.change(shut).await;
    }

    async fn change(
        &self,
        work: impl FnOnce(&mut Desk) -> Result<(), Refusal> + Send + 'static,
    ) -> Result<u32, Refusal> {
        let then_publish = |desk: &mut Desk, publisher: &Publisher| {
            let result = work(desk);
            let revision = publisher.publish(desk);
            result.map(|()| revision)
        };
        self.run(then_publish).await?
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Desk, &Publisher) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (answer, answered) = oneshot::channel();
        let job: Job = Box::new(|desk, publisher| drop(answer.send(work(desk, publisher))));
        self.jobs.send(job).await.map_err(|_| stopped())?;
        answered.await.map_err(|_| stopped())
    }
}

fn stopped() -> Refusal {
    Code::NotSaved
        .because("Obverse has stopped saving. Restart it: everything up to now is in the file.")
}
