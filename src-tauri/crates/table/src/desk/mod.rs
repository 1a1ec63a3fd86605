//! What the GM's window shows and may ask for: the library, or one open campaign.

mod library;
mod network;

use std::{path::Path, sync::Arc};

use obverse_rules::{
    Action, Audience, Code, CoverView, GmView, Refusal, SeatView, TableView, Viewer,
};
use obverse_store::{Home, Library, Listing, Trouble};
use serde::Serialize;
use ts_rs::TS;

pub use self::library::LibraryRequest;
use crate::{
    Answer, Errand, Latest, Query, Report, Request, Shipment, Source, Table,
    laptop::{self, Laptop},
};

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

pub struct Desk {
    library: Library,
    table: Option<Table>,
    laptop: Laptop,
    table_mode: bool,
    trouble: Option<Trouble>,
}

impl Desk {
    /// Starts on `file`, or on a campaign whose laptop was never taken back, or in the library.
    pub fn new(home: Home, file: Option<&Path>) -> Self {
        let mut desk = Self::empty(home);
        let passed = desk.library.passed();
        if let Some(file) = file.or(passed.as_deref()) {
            let _ = desk.open_or_explain(file);
        }
        desk
    }

    /// For a program with no window, and so no library.
    pub fn on(home: Home, table: Table) -> Self {
        Self { table: Some(table), ..Self::empty(home) }
    }

    fn empty(home: Home) -> Self {
        Self {
            library: Library::new(home),
            table: None,
            laptop: Laptop::default(),
            table_mode: false,
            trouble: None,
        }
    }

    fn cover(&self) -> Option<CoverView> {
        self.table.as_ref()?.campaign().cover()
    }

    /// So that restarting the app does not lead to the library, and to other copies of the secrets.
    fn note_passed(&self) {
        let passed = self.cover().and(self.table.as_ref());
        self.library.note_passed(passed.map(Table::path));
    }

    pub fn view(&self) -> DeskView {
        self.view_beside(self.table_view().map(Arc::new))
    }

    /// Given the display's view, so that it is built once.
    pub(crate) fn view_beside(&self, display: Latest<TableView>) -> DeskView {
        if let Some((table, cover)) = self.table.as_ref().zip(self.cover()) {
            let seat = self.laptop.seat(table, &cover).map(Box::new);
            return DeskView::Passed { cover, seat };
        }
        match self.table.as_ref().zip(display) {
            Some((_, view)) if self.table_mode => DeskView::TableMode { view },
            Some((table, display)) => DeskView::Campaign {
                path: table.path().display().to_string(),
                failure: table.failure().map(String::from),
                view: Box::new(table.gm_view()),
                display,
            },
            None => {
                DeskView::Library { listing: self.library.list(), trouble: self.trouble.clone() }
            }
        }
    }

    /// What the display gets: nothing while no campaign is open.
    pub fn table_view(&self) -> Option<TableView> {
        self.table.as_ref().map(Table::table_view)
    }

    pub fn act(&mut self, action: Action, typing: Option<String>) -> Result<(), Refusal> {
        let name: &str = (&action).into();
        self.carry_out(action, typing)
            .inspect_err(|why| log::info!("{name} is refused: {:?}", why.code))
    }

    fn carry_out(&mut self, action: Action, typing: Option<String>) -> Result<(), Refusal> {
        let cover = self.cover();
        let table = self.table.as_mut().ok_or_else(none_open)?;
        match &cover {
            Some(cover) => self.laptop.act(table, cover, action)?,
            None if self.table_mode && !is_public(&action, table) => return Err(in_table_mode()),
            None => table.carry_out(Request { typing, ..Request::by(Viewer::Gm, action) })?,
        }
        if cover.is_some() != self.cover().is_some() {
            self.note_passed();
        }
        Ok(())
    }

    /// The open campaign, while the window is in the GM's hands.
    pub(crate) fn gms_table(&mut self) -> Result<&mut Table, Refusal> {
        self.must_be_private()?;
        self.table.as_mut().ok_or_else(none_open)
    }

    pub fn must_be_private(&self) -> Result<(), Refusal> {
        match self.cover() {
            Some(_) => Err(laptop::passed()),
            None if self.table_mode => Err(in_table_mode()),
            None => Ok(()),
        }
    }

    pub fn set_table_mode(&mut self, on: bool) -> Result<(), Refusal> {
        if on && !self.table_mode {
            self.gms_table()?;
        }
        self.table_mode = on;
        Ok(())
    }

    pub fn look_up(&mut self, query: Query) -> Result<Answer, Refusal> {
        self.gms_table()?.look_up(query)
    }

    /// What importing these would bring, or why it would be refused.
    pub fn preview(&mut self, sources: &[Source]) -> Result<Vec<Report>, Refusal> {
        let table = self.gms_table()?;
        let shipment = Shipment::read(sources)?;
        shipment.land_in(table.campaign())?;
        shipment.reports()
    }

    pub fn run(&mut self, errand: Errand) -> Result<(), Refusal> {
        self.must_be_private()?;
        let made = errand.run(self.table.as_mut().ok_or_else(none_open)?, &self.library)?;
        made.map_or(Ok(()), |path| self.open(&path))
    }

    pub fn picture(&self, asker: Audience, id: &str) -> Option<(&'static str, Vec<u8>)> {
        let audience = self.must_be_private().map_or(Audience::Table, |()| asker);
        self.table.as_ref()?.picture(audience, id)
    }
}

/// Whether the table may watch this being done, and whoever is nearest may do it.
fn is_public(action: &Action, table: &Table) -> bool {
    match action {
        Action::TickClock { id, .. } => {
            table.table_view().clocks.iter().any(|clock| clock.id == *id && clock.filled.is_some())
        }
        Action::Blackout { .. } | Action::Pause | Action::Resume => true,
        _ => false,
    }
}

fn in_table_mode() -> Refusal {
    Code::Forbidden.because("The table can see this screen. Leave table mode first.")
}

fn none_open() -> Refusal {
    Code::WrongStep.because("No campaign is open. Open one from the library.")
}
