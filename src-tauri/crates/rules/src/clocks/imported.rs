//! A clock that is also kept in a folder's file.

use super::{Clock, Dial, NewClock};
use crate::base::digest;

fn digest_of(name: &str, dial: Dial, archived: bool, note: &str, is_linked: bool) -> String {
    let state = format!("{}/{} {archived} {is_linked}", dial.filled, dial.segments);
    digest(&[name, &state, note])
}

impl NewClock {
    /// Tells it from most others in the same file.
    pub(crate) fn full_name(&self) -> String {
        format!("{}/{}", self.group, self.name)
    }

    /// The same as [`Clock::digest`] of the clock that it would make.
    pub(crate) fn digest(&self) -> String {
        digest_of(&self.name, self.dial, self.archived, &self.note, false)
    }
}

impl Clock {
    /// A digest of all that a file could overwrite. A race or a link counts as a change, since an
    /// import must neither set one off nor pass it by.
    pub(crate) fn digest(&self) -> String {
        let is_linked = !self.race.is_empty() || !self.links.is_empty();
        digest_of(&self.name, self.dial, self.archived, &self.note, is_linked)
    }

    /// Takes a file's newer state.
    pub(crate) fn update_from(&mut self, new: &NewClock) {
        (self.dial, self.archived) = (new.dial, new.archived);
        self.note.clone_from(&new.note);
    }
}
