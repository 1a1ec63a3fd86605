//! What crosses to a phone, and what the GM's window is told about phones.

use obverse_rules::{Id, View, Viewer};
use obverse_store::Look;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A phone or a browser display. A seat belongs to one campaign, and gets nothing from any other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seat {
    pub campaign: String,
    /// With no player, it is a display.
    pub player: Option<Id>,
}

impl Seat {
    /// Whose view this seat gets.
    pub fn viewer(&self) -> Viewer {
        self.player.clone().map_or(Viewer::Table, Viewer::Player)
    }
}

/// All that a phone or a browser display is sent.
#[derive(Serialize, TS)]
pub struct Frame<'a> {
    pub view: &'a View,
    pub look: Look,
    /// A picture's address is this, then its id.
    pub pictures: &'a str,
}

/// Something that the GM asks of the phone server.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum PhonesRequest {
    SwitchOn {
        address: String,
    },
    SwitchOff,
    /// Ends a player's link, or with no player the display's.
    Revoke {
        player: Option<Id>,
    },
}

/// What the GM's window is told about phones. It holds no link, since those are asked for one at a
/// time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct PhonesView {
    /// The address being listened on; null while phones are off.
    pub listening: Option<String>,
    /// Those who have joined.
    pub seats: Vec<Attendance>,
    /// Why phones that were on did not come back on.
    pub trouble: Option<String>,
}

/// A link that has been used lately.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Attendance {
    /// Null for the display's link.
    pub player: Option<Id>,
    /// False while the phone is locked, or out of reach.
    pub awake: bool,
}

/// One of this computer's addresses.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Network {
    pub address: String,
    pub interface: String,
    /// Why phones probably cannot reach it.
    pub doubt: Option<String>,
}

/// The link that seats one player, or a display.
#[derive(Clone, Debug, Serialize, TS)]
pub struct SeatLink {
    pub url: String,
    /// Its QR code, row by row. True is dark.
    pub code: Vec<Vec<bool>>,
}
