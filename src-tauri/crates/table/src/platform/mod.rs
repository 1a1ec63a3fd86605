//! The computer around the app: monitors, menus, settings and the types that phones use.
//!
//! The shell asks the system and moves the windows. The deciding is here, where tests can reach it.

mod desktop;
mod early_file;
mod menu;
mod monitors;
mod phones;
mod settings;

pub use desktop::{Desktop, ReportedMonitor, Units, WindowStep};
pub use early_file::EarlyFile;
pub use menu::MenuCommand;
pub use monitors::{DisplayState, DisplayView, Monitor, Monitors};
pub use phones::{
    Attendance, Claim, Frame, JoinAs, JoinRequestView, JoinState, JoiningView, Network,
    PhonesRequest, PhonesView, Seat, SeatLink,
};
pub use settings::{Setting, Settings};
