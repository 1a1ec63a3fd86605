//! A clock that is also kept in a folder's file.

use super::{Clock, Dial, NewClock, Shape};
use crate::base::digest;

fn face(shape: Shape, dial: Dial, count: i64) -> String {
    match shape {
        Shape::Clock => format!("{}/{}", dial.filled, dial.segments),
        Shape::Track => format!("track {}/{}", dial.filled, dial.segments),
        Shape::Counter => format!("counter {count}"),
    }
}

fn digest_of(name: &str, face: &str, archived: bool, note: &str, is_linked: bool) -> String {
    digest(&[name, &format!("{face} {archived} {is_linked}"), note])
}

impl NewClock {
    /// Tells it from most others in the same file.
    pub(crate) fn full_name(&self) -> String {
        format!("{}/{}", self.group, self.name)
    }

    /// The same as [`Clock::digest`] of the clock that it would make.
    pub(crate) fn digest(&self) -> String {
        let face = face(self.shape, self.dial, self.count);
        digest_of(&self.name, &face, self.archived, &self.note, false)
    }
}

impl Clock {
    /// A digest of all that a file could overwrite. A race or a link counts as a change, since an
    /// import must neither set one off nor pass it by.
    pub(crate) fn digest(&self) -> String {
        let is_linked = !self.race.is_empty() || !self.links.is_empty();
        let face = face(self.shape, self.dial, self.count);
        digest_of(&self.name, &face, self.archived, &self.note, is_linked)
    }

    /// Takes a file's newer state.
    pub(crate) fn update_from(&mut self, new: &NewClock) {
        (self.dial, self.archived) = (new.dial, new.archived);
        (self.shape, self.count) = (new.shape, new.count);
        self.note.clone_from(&new.note);
    }
}
