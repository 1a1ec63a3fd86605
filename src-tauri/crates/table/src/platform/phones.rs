//! What crosses to a phone, and what the GM's window is told about phones.

use obverse_rules::{Id, InvitationView, View, Viewer};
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
    /// Opens joining, and puts its code on the display. If phones are off, it first switches them
    /// on, at this address or the likeliest.
    Invite {
        #[ts(optional)]
        address: Option<String>,
    },
    /// Ends the code, and turns away all who are waiting. Those who are seated stay.
    CloseJoining,
    /// Seats whoever made this request. A seat that is in use needs `replace`.
    Admit {
        request: u32,
        #[ts(optional)]
        replace: Option<bool>,
    },
    Refuse {
        request: u32,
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
    /// Present while joining is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub joining: Option<JoiningView>,
}

/// The joining code, and who is waiting to be let in.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct JoiningView {
    pub invitation: InvitationView,
    /// The oldest first.
    pub requests: Vec<JoinRequestView>,
}

/// One phone or television that has asked to join.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct JoinRequestView {
    pub id: u32,
    /// The player's name. Null for a display.
    pub name: Option<String>,
    /// The word that it is showing, for the GM to compare.
    pub word: String,
    pub claim: Claim,
}

/// What letting a request in would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    /// It gets the display's link, which any number of screens can share.
    Display,
    /// It adds a player.
    NewPlayer,
    /// It gets a seat that has no link.
    FreeSeat,
    /// It ends a link that has not been used since phones were switched on.
    OldSeat,
    /// It ends a link that has.
    TakenSeat,
}

/// What a phone or a television asks to join as.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum JoinAs {
    Player { name: String },
    Display,
}

/// All that is sent to a page that has not been seated.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum JoinState {
    Choosing {
        names: Vec<String>,
    },
    /// The ticket is what the page asks for news with.
    Waiting {
        ticket: String,
        word: String,
    },
    Refused,
    /// `link` is the path and fragment of the seat's page.
    Seated {
        link: String,
    },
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
