//! The desk's own thread, so that waiting for the disk never holds up a window.

use std::{collections::BTreeSet, io, thread};

use obverse_rules::{
    Action, Audience, Code, Id, InvitationView, PlayerView, Refusal, TableView, View,
    vis_a_vis::DuelOdds,
};
use obverse_store::{TaskView, Tasks};
use tokio::sync::{mpsc, oneshot, watch};

use super::{Desk, Latest, LibraryRequest, Published, publisher::Publisher};
use crate::{
    files::{FileRequest, Report, Source, SourcePreview},
    platform::Seat,
    session::{Answer, Outcome, PictureOrder, Query, Request, SharedPicture, SteppedRequest},
};

const QUEUE: usize = 64;

type Job = Box<dyn FnOnce(&mut Desk, &mut Publisher) + Send>;

/// A handle on the desk's thread. Each watcher gets only the latest view, so a slow one delays
/// nobody.
#[derive(Clone)]
pub struct DeskHandle {
    jobs: mpsc::Sender<Job>,
    desk: watch::Receiver<Published>,
    table: watch::Receiver<Latest<TableView>>,
    open: watch::Receiver<Option<String>>,
    tasks: Tasks,
}

impl DeskHandle {
    /// Moves the desk to a thread of its own, which ends when the last handle is dropped.
    pub fn start(mut desk: Desk) -> io::Result<Self> {
        let (jobs, mut queue) = mpsc::channel::<Job>(QUEUE);
        let mut publisher = Publisher::new(&desk);
        let weak = jobs.downgrade();
        desk.tasks.listen(move || {
            // If the queue is full, the views are about to be published anyway.
            let publish: Job = Box::new(|desk, publisher| {
                publisher.publish(desk);
            });
            let _ = weak.upgrade().map(|jobs| jobs.try_send(publish));
        });
        let handle = Self {
            jobs,
            tasks: desk.tasks.clone(),
            desk: publisher.to_gm.subscribe(),
            table: publisher.to_table.subscribe(),
            open: publisher.open.subscribe(),
        };
        thread::Builder::new().name("desk".into()).spawn(move || {
            while let Some(job) = queue.blocking_recv() {
                job(&mut desk, &mut publisher);
            }
        })?;
        Ok(handle)
    }

    /// Follows the view of the GM's window.
    pub fn watch_desk(&self) -> watch::Receiver<Published> {
        self.desk.clone()
    }

    /// Follows the display's view.
    pub fn watch_table(&self) -> watch::Receiver<Latest<TableView>> {
        self.table.clone()
    }

    /// Follows the slow work that is under way. Only the GM's window may be given it.
    pub fn watch_tasks(&self) -> watch::Receiver<Vec<TaskView>> {
        self.tasks.watch()
    }

    /// Stops a piece of slow work, if it is one that can be stopped.
    pub fn cancel_task(&self, id: u32) {
        self.tasks.cancel(id);
    }

    /// Follows the id of the open campaign.
    pub fn watch_open(&self) -> watch::Receiver<Option<String>> {
        self.open.clone()
    }

    /// Follows the view of a phone or a browser display.
    pub async fn watch_seat(&self, seat: Seat) -> Result<watch::Receiver<Latest<View>>, Refusal> {
        self.run(|desk, publisher| publisher.watch_seat(desk, seat)).await
    }

    /// Answers a phone's request, as its own seat.
    pub async fn answer_seat(&self, seat: Seat, request: Request) -> Outcome {
        self.answer_seat_stepped(seat, request.into()).await
    }

    /// The same as [`DeskHandle::answer_seat`], for a request that may name a step.
    pub async fn answer_seat_stepped(&self, seat: Seat, request: SteppedRequest) -> Outcome {
        self.answer(move |desk| desk.answer_seat(&seat, request)).await
    }

    /// Answers a script's request, as whoever it says that it is.
    pub async fn answer_script(&self, request: Request) -> Outcome {
        self.answer_script_stepped(request.into()).await
    }

    /// The same as [`DeskHandle::answer_script`], for a request that may name a step.
    pub async fn answer_script_stepped(&self, request: SteppedRequest) -> Outcome {
        self.answer(|desk| desk.answer_script(request)).await
    }

    /// A picture with its media type, if this seat has been shown it.
    pub async fn seat_picture(&self, seat: Seat, id: String) -> Option<(&'static str, Vec<u8>)> {
        self.shared_seat_picture(seat, id).await.map(owned)
    }

    /// The same as [`DeskHandle::seat_picture`], without a copy of the bytes for each asker.
    pub async fn shared_seat_picture(&self, seat: Seat, id: String) -> Option<SharedPicture> {
        self.fetch(move |desk| desk.seat_picture(&seat, &id)).await
    }

    /// Tells the desk which players have phones, so that the passed laptop skips them.
    pub async fn note_phones(&self, players: BTreeSet<Id>) {
        let _ = self.run(|desk, _| desk.note_phones(players)).await;
    }

    /// The players at the table, if this campaign is still the open one.
    pub async fn players_of(&self, campaign: String) -> Option<Vec<PlayerView>> {
        self.run(move |desk, _| desk.players_of(&campaign)).await.ok()?
    }

    /// Puts a joining code on the display, until the GM projects something else. With none, takes
    /// it down.
    pub async fn show_invitation(&self, invitation: Option<InvitationView>) {
        let show = |desk: &mut Desk| {
            desk.show_invitation(invitation);
            Ok(())
        };
        let _ = self.change(show).await;
    }

    /// The open campaign's id, unless the GM's window is in other hands.
    pub async fn private_campaign(&self) -> Result<String, Refusal> {
        self.run(|desk, _| Ok(desk.private_session()?.id().to_owned())).await?
    }

    /// Answers once the action is saved, with the revision that shows it.
    pub async fn act(&self, action: Action, typing: Option<String>) -> Result<u32, Refusal> {
        self.act_at(action, typing, None).await
    }

    /// The same as [`DeskHandle::act`], for a move that holds only at this step of its game.
    pub async fn act_at(
        &self,
        action: Action,
        typing: Option<String>,
        step: Option<String>,
    ) -> Result<u32, Refusal> {
        self.change(|desk| desk.act_at(action, typing, step)).await
    }

    /// Runs [`Desk::manage`], and answers with the revision that shows it.
    pub async fn manage(&self, request: LibraryRequest) -> Result<u32, Refusal> {
        self.change(|desk| desk.manage(request)).await
    }

    /// Runs [`Desk::set_table_mode`], and answers with the revision that shows it.
    pub async fn set_table_mode(&self, on: bool) -> Result<u32, Refusal> {
        self.change(move |desk| desk.set_table_mode(on)).await
    }

    /// Runs [`Desk::run_file_request`], and answers with the revision that shows it.
    pub async fn run_file_request(&self, request: FileRequest) -> Result<u32, Refusal> {
        let (campaign, work) = self.run(|desk, _| desk.prepare_file_request(request)).await??;
        let outcome = aside(work).await??;
        self.change(move |desk| desk.finish_file_request(&campaign, outcome)).await
    }

    /// Runs [`Desk::look_up`].
    pub async fn look_up(&self, query: Query) -> Result<Answer, Refusal> {
        if let Query::Backups = query {
            let folders = self
                .run(|desk, _| desk.private_session().map(|open| open.file().backup_folders()))
                .await??;
            let backups = aside(move || folders.list()).await?;
            return self.while_private(Answer::Backups { backups }).await;
        }
        if let Query::SecretCopies { game } = query {
            let search =
                self.run(|desk, _| desk.private_session().map(|open| open.secret_copies(game)));
            return self.while_private(aside(search.await??).await?).await;
        }
        if let Query::DuelOdds { design } = query {
            let odds = aside(|| DuelOdds::estimate(design)).await??;
            return self.while_private(Answer::DuelOdds(odds)).await;
        }
        self.run(|desk, _| desk.look_up(query)).await?
    }

    /// Runs [`Desk::preview`].
    pub async fn preview(&self, sources: Vec<Source>) -> Result<Vec<Report>, Refusal> {
        Ok(self.preview_import(sources).await?.into_iter().map(|preview| preview.report).collect())
    }

    /// Runs [`Desk::preview_import`].
    pub async fn preview_import(
        &self,
        sources: Vec<Source>,
    ) -> Result<Vec<SourcePreview>, Refusal> {
        let preview = self.run(|desk, _| desk.prepare_preview(sources)).await??;
        self.while_private(aside(preview).await??).await
    }

    /// Runs [`Desk::picture`].
    pub async fn picture(&self, asker: Audience, id: String) -> Option<(&'static str, Vec<u8>)> {
        self.fetch(move |desk| desk.order_picture(asker, &id)).await.map(owned)
    }

    /// A picture that has to be fitted first is asked for again afterwards, in case it has been hidden.
    async fn fetch(
        &self,
        order: impl Fn(&Desk) -> Option<PictureOrder> + Clone + Send + 'static,
    ) -> Option<SharedPicture> {
        let again = order.clone();
        let order = self.run(move |desk, _| order(desk)).await.ok()??;
        if let Some(ready) = order.ready() {
            return ready;
        }
        let picture = aside(|| order.fill()).await.ok()?;
        self.run(move |desk, _| again(desk).and(picture)).await.ok()?
    }

    /// Hands over what slow work has found, unless others have been given the screen meanwhile.
    async fn while_private<T>(&self, found: T) -> Result<T, Refusal> {
        self.run(|desk, _| desk.must_be_private()).await?.map(|()| found)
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
        self.run(|desk, publisher| {
            let result = work(desk);
            let revision = publisher.publish(desk);
            result.map(|()| revision)
        })
        .await?
    }

    async fn answer(&self, work: impl FnOnce(&mut Desk) -> Outcome + Send + 'static) -> Outcome {
        self.run(|desk, publisher| {
            let outcome = work(desk);
            publisher.publish(desk);
            outcome
        })
        .await?
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Desk, &mut Publisher) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (answer, answered) = oneshot::channel();
        let job: Job = Box::new(|desk, publisher| drop(answer.send(work(desk, publisher))));
        self.jobs.send(job).await.map_err(|_| stopped())?;
        answered.await.map_err(|_| stopped())
    }
}

/// Does slow work on a thread of its own, while the desk goes on answering.
async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Refusal> {
    let failed = || Code::File.because("That could not be done, and nothing changed. Try again.");
    let (answer, answered) = oneshot::channel();
    let worker = thread::Builder::new().name("files".into());
    worker.spawn(|| drop(answer.send(work()))).map_err(|_| failed())?;
    answered.await.map_err(|_| failed())
}

fn owned((media_type, bytes): SharedPicture) -> (&'static str, Vec<u8>) {
    (media_type, bytes.to_vec())
}

fn stopped() -> Refusal {
    Code::NotSaved
        .because("Obverse has stopped saving. Restart it: everything up to now is in the file.")
}
