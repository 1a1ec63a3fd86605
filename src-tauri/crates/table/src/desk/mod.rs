//! What the GM's window shows and may ask for: the library, or one open campaign.

mod allowance;
mod files;
mod handle;
mod invitation;
mod laptop;
mod library;
mod network;
mod publisher;
mod sample;
mod table_mode;

use std::{path::Path, sync::Arc};

use obverse_rules::{Action, Code, CoverView, GmView, Refusal, SeatView, TableView, Viewer};
use obverse_store::{DataDir, Library, Listing, Tasks, Trouble};
use serde::Serialize;
use ts_rs::TS;

use self::{
    allowance::Allowances,
    invitation::{ShownInvitation, chooses_display},
    laptop::Laptop,
    table_mode::{TableMode, in_table_mode},
};
pub use self::{
    handle::DeskHandle,
    library::LibraryRequest,
    publisher::{Latest, Published, send_if_new},
};
use crate::session::{Answer, OpenCampaign, Query, Request, SteppedRequest};

/// The screen that the GM's window shows, with only what whoever can see it may know.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "screen", rename_all = "snake_case")]
pub enum DeskView {
    Library {
        listing: Listing,
        /// Why the file last asked for is not open.
        trouble: Option<Trouble>,
    },
    Campaign {
        path: String,
        /// Why it is not being saved.
        failure: Option<String>,
        view: Box<GmView>,
        /// What the display gets, for its preview.
        display: Arc<TableView>,
    },
    /// The laptop itself is the display.
    TableMode { view: Arc<TableView> },
    /// The laptop is going round the table.
    Passed {
        cover: CoverView,
        /// Null until its holder has said who they are.
        seat: Option<Box<SeatView>>,
    },
}

/// The state behind the GM's window: the library, the open campaign, and who can see the screen.
pub struct Desk {
    library: Library,
    session: Option<OpenCampaign>,
    laptop: Laptop,
    table_mode: Option<TableMode>,
    trouble: Option<Trouble>,
    tasks: Tasks,
    allowances: Allowances,
    invitation: Option<ShownInvitation>,
}

impl Desk {
    /// Starts on `file`, or on a campaign whose laptop was never taken back, or in the library.
    pub fn new(data_dir: DataDir, file: Option<&Path>) -> Self {
        let mut desk = Self::empty(data_dir);
        let passed = desk.library.passed();
        if let Some(file) = file.or(passed.as_deref()) {
            let _ = desk.open_or_explain(file);
        }
        desk
    }

    /// A desk on an open campaign, for a program that has no window.
    pub fn on(data_dir: DataDir, session: OpenCampaign) -> Self {
        Self { tasks: session.tasks.clone(), session: Some(session), ..Self::empty(data_dir) }
    }

    fn empty(data_dir: DataDir) -> Self {
        Self {
            library: Library::new(data_dir),
            session: None,
            laptop: Laptop::default(),
            table_mode: None,
            trouble: None,
            tasks: Tasks::default(),
            allowances: Allowances::default(),
            invitation: None,
        }
    }

    fn cover(&self) -> Option<CoverView> {
        self.session.as_ref()?.campaign().cover()
    }

    /// Records whether the laptop is being passed round. A restart must then not lead to the
    /// library, where a player could open a copy with the secrets.
    fn note_passed(&self) {
        let passed = self.cover().and(self.session.as_ref());
        self.library.note_passed(passed.map(OpenCampaign::path));
    }

    /// What the GM's window shows now.
    pub fn view(&self) -> DeskView {
        self.view_with_display(self.table_view().map(Arc::new))
    }

    /// Builds the window's view. The display's view is passed in, so that it is built only once.
    pub(crate) fn view_with_display(&self, display: Latest<TableView>) -> DeskView {
        if let Some((session, cover)) = self.session.as_ref().zip(self.cover()) {
            let seat = self.laptop.seat(session, &cover).map(Box::new);
            return DeskView::Passed { cover, seat };
        }
        match self.session.as_ref().zip(display) {
            Some((_, view)) if self.table_mode.is_some() => DeskView::TableMode { view },
            Some((session, display)) => DeskView::Campaign {
                path: session.path().display().to_string(),
                failure: session.failure().map(String::from),
                view: Box::new(session.gm_view()),
                display,
            },
            None => {
                DeskView::Library { listing: self.library.list(), trouble: self.trouble.clone() }
            }
        }
    }

    /// What the display gets: nothing while no campaign is open.
    pub fn table_view(&self) -> Option<TableView> {
        let session = self.session.as_ref()?;
        let mut view = session.table_view();
        session.mark_fresh_roll(&mut view);
        view.invitation = self.invitation.as_ref().map(|shown| shown.view.clone());
        Some(view)
    }

    /// Carries out an action as whoever is holding the laptop. For `typing`, see [`Request`].
    pub fn act(&mut self, action: Action, typing: Option<String>) -> Result<(), Refusal> {
        self.act_at(action, typing, None)
    }

    /// The same as [`Desk::act`], for a move that holds only at this step of its game.
    pub fn act_at(
        &mut self,
        action: Action,
        typing: Option<String>,
        step: Option<String>,
    ) -> Result<(), Refusal> {
        let name: &str = (&action).into();
        self.carry_out(action, typing, step)
            .inspect_err(|why| log::info!("{name} is refused: {:?}", why.code))
    }

    fn carry_out(
        &mut self,
        action: Action,
        typing: Option<String>,
        step: Option<String>,
    ) -> Result<(), Refusal> {
        let (cover, has_chosen) = (self.cover(), chooses_display(&action));
        let session = self.session.as_mut().ok_or_else(none_open)?;
        let request = |actor, action| {
            SteppedRequest::new(Request { typing, ..Request::by(actor, action) }, step)
        };
        match (&cover, &mut self.table_mode) {
            (Some(cover), _) => self.laptop.act(session, cover, action, request)?,
            (None, Some(table_mode)) => table_mode.act(session, action)?,
            (None, None) => session.carry_out_stepped(request(Viewer::Gm, action))?,
        }
        self.tidy_invitation(has_chosen);
        if cover.is_some() != self.cover().is_some() {
            self.note_passed();
        }
        Ok(())
    }

    /// The open campaign, while the window is in the GM's hands.
    pub(crate) fn private_session(&mut self) -> Result<&mut OpenCampaign, Refusal> {
        self.must_be_private()?;
        self.session.as_mut().ok_or_else(none_open)
    }

    /// Refuses while the laptop is being passed round or is in table mode.
    pub fn must_be_private(&self) -> Result<(), Refusal> {
        match self.cover() {
            Some(_) => Err(laptop::is_passed_round()),
            None if self.table_mode.is_some() => Err(in_table_mode()),
            None => Ok(()),
        }
    }

    /// Turns the GM's own screen into the display, or back.
    pub fn set_table_mode(&mut self, on: bool) -> Result<(), Refusal> {
        if on && self.table_mode.is_none() {
            self.private_session()?;
        }
        self.table_mode = on.then(|| self.table_mode.take().unwrap_or_default());
        Ok(())
    }

    /// Answers a query, unless others can see the screen. Reading faces tells nothing secret.
    pub fn look_up(&mut self, query: Query) -> Result<Answer, Refusal> {
        if !matches!(query, Query::ReadFaces { .. }) {
            self.must_be_private()?;
        }
        self.session.as_mut().ok_or_else(none_open)?.look_up(query)
    }
}

fn none_open() -> Refusal {
    Code::WrongStep.because("No campaign is open. Open one from the library.")
}
