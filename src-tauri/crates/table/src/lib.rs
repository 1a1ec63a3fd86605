//! The one owner of an open campaign: a request comes in, is checked by the rules and saved by
//! the store, and only then answered.

mod desk;
mod desktop;
mod early_file;
mod errands;
mod exports;
mod host;
mod imports;
mod laptop;
mod menu;
mod monitors;
mod phones;
mod pictures;
mod protocol;
mod publisher;
mod questions;
mod sample;
mod settings;
mod table;

pub use desk::{Desk, DeskView, LibraryRequest};
pub use desktop::{Desktop, ReportedMonitor, Units, WindowStep};
pub use early_file::EarlyFile;
pub use errands::{Choosing, Errand};
pub use exports::Format;
pub use host::Host;
pub use imports::{Report, Shipment, Source};
pub use menu::MenuCommand;
pub use monitors::{DisplayState, DisplayView, Monitor, Monitors};
pub use phones::{Attendance, Frame, Network, PhonesRequest, PhonesView, Seat, SeatLink};
pub use protocol::{Outcome, Reply, Request, read_action};
pub use publisher::{Latest, Published, send_if_new};
pub use questions::{Answer, Query};
pub use settings::{Setting, Settings};
pub use table::{Table, seconds_now};
