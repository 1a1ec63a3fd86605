//! Which monitor each window belongs on. The shell looks and moves; the choosing is here.

use obverse_store::Placement;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Where the display window is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DisplayState {
    #[default]
    Closed,
    Window,
    Fullscreen,
    /// Its monitor has gone. It opens again when that comes back.
    Waiting,
}

/// What the GM's window is told of the display.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct DisplayView {
    pub state: DisplayState,
    /// Its size if it is open, or else that of the monitor that it would fill.
    pub size: Option<[u32; 2]>,
    /// The monitors that it could fill, and the one that it does or would.
    pub monitors: Vec<Monitor>,
    pub chosen: Option<String>,
    /// Whether the GM's screen is known to be copied onto another.
    pub mirrored: bool,
}

/// A monitor's place on the desktop: in pixels on Windows, and in points elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Monitor {
    /// Unique among those plugged in.
    pub name: String,
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
}

impl Monitor {
    fn overlaps(&self, other: &Self) -> bool {
        let meet = |a: i32, a_long: u32, b: i32, b_long: u32| {
            i64::from(a) < i64::from(b) + i64::from(b_long)
                && i64::from(b) < i64::from(a) + i64::from(a_long)
        };
        meet(self.x, self.width, other.x, other.width)
            && meet(self.y, self.height, other.y, other.height)
    }

    /// The place on this monitor nearest to a remembered one, as a corner and a size.
    pub fn fit(&self, placement: &Placement) -> ([i32; 2], [u32; 2]) {
        let size = [placement.width.min(self.width), placement.height.min(self.height)];
        let along = |start: i32, offset: i32, slack: u32| {
            start.saturating_add_unsigned(offset.max(0).unsigned_abs().min(slack))
        };
        let corner = [
            along(self.x, placement.x, self.width - size[0]),
            along(self.y, placement.y, self.height - size[1]),
        ];
        (corner, size)
    }
}

/// The monitors plugged in at one moment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Monitors(Vec<Monitor>);

impl Monitors {
    /// Takes the system's list. Two monitors of one model report the same name, so later ones are
    /// numbered.
    pub fn new(mut all: Vec<Monitor>) -> Self {
        for place in (0..all.len()).rev() {
            let twins = all[..place].iter().filter(|m| m.name == all[place].name);
            if let earlier @ 1.. = twins.count() {
                all[place].name += &format!(" ({})", earlier + 1);
            }
        }
        Self(all)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Monitor> {
        self.0.iter()
    }

    /// Whether exactly one is plugged in.
    pub fn is_single(&self) -> bool {
        self.0.len() == 1
    }

    /// Each one's width and height.
    pub fn sizes(&self) -> Vec<[u32; 2]> {
        self.0.iter().map(|m| [m.width, m.height]).collect()
    }

    /// The monitor of this name, if it is plugged in.
    pub fn named(&self, name: &str) -> Option<&Monitor> {
        self.0.iter().find(|monitor| monitor.name == name)
    }

    /// The monitor with exactly this corner and size.
    pub fn at(&self, corner: [i32; 2], size: [u32; 2]) -> Option<&Monitor> {
        self.0.iter().find(|m| [m.x, m.y] == corner && [m.width, m.height] == size)
    }

    /// The monitors that do not overlap `own`, and so do not mirror it.
    pub fn apart_from(&self, own: &Monitor) -> impl Iterator<Item = &Monitor> {
        self.0.iter().filter(|monitor| !monitor.overlaps(own))
    }

    /// Whether another monitor shows any of `own`.
    pub fn mirror(&self, own: &Monitor) -> bool {
        self.0.iter().filter(|m| m.overlaps(own)).count() > 1
    }

    /// The remembered monitor, or else the largest, but never the GM's.
    pub fn projector(&self, own: &Monitor, remembered: Option<&str>) -> Option<&Monitor> {
        self.apart_from(own).max_by_key(|monitor| {
            let area = u64::from(monitor.width) * u64::from(monitor.height);
            (Some(monitor.name.as_str()) == remembered, area)
        })
    }

    /// Where a display that lost its monitor may return: to that one, or to one just plugged in.
    /// It never takes over a monitor that the GM was using for something else.
    pub fn replacement(&self, own: &Monitor, lost: &str, before: &Self) -> Option<&Monitor> {
        let new = |monitor: &&Monitor| before.named(&monitor.name).is_none();
        self.apart_from(own)
            .find(|monitor| monitor.name == lost)
            .or_else(|| self.apart_from(own).find(new))
    }

    /// Where the GM's window starts: where it was, unless that has gone or is the projector.
    pub fn for_gm_window(
        &self,
        liked: &[Option<&str>],
        projector: Option<&str>,
    ) -> Option<&Monitor> {
        let liked = liked.iter().flatten().filter_map(|name| self.named(name));
        let mut in_order = liked.chain(&self.0);
        in_order.find(|monitor| Some(monitor.name.as_str()) != projector).or(self.0.first())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plugged(all: &[(&str, i32, u32)]) -> Monitors {
        let monitor = |&(name, x, width): &(&str, i32, u32)| Monitor {
            name: name.into(),
            x,
            y: 0,
            width,
            height: 800,
        };
        Monitors::new(all.iter().map(monitor).collect())
    }

    fn name(monitor: Option<&Monitor>) -> Option<&str> {
        monitor.map(|monitor| monitor.name.as_str())
    }

    #[test]
    fn the_display_takes_the_remembered_monitor_and_never_a_mirror_of_the_gms() {
        let all = plugged(&[("lid", 0, 1280), ("tv", 1280, 1920), ("tv", 3200, 1024)]);
        let own = &all.0[0];
        assert_eq!(name(all.projector(own, None)), Some("tv"));
        assert_eq!(name(all.projector(own, Some("tv (2)"))), Some("tv (2)"));
        assert_eq!(name(all.projector(own, Some("lid"))), Some("tv"));
        assert!(!all.mirror(own));

        let mirrored = plugged(&[("lid", 0, 1280), ("tv", 0, 1920)]);
        assert_eq!(mirrored.projector(own, Some("tv")), None);
        assert!(mirrored.mirror(own));
    }

    #[test]
    fn a_waiting_display_leaves_the_gms_second_monitor_alone() {
        let before = plugged(&[("lid", 0, 1280), ("notes", 1280, 1920)]);
        let own = &before.0[0];
        assert_eq!(before.replacement(own, "tv", &before), None);
        let after = plugged(&[("lid", 0, 1280), ("notes", 1280, 1920), ("new", 3200, 800)]);
        assert_eq!(name(after.replacement(own, "tv", &before)), Some("new"));
    }

    #[test]
    fn the_gms_window_starts_whole_on_a_monitor_that_is_not_the_projector() {
        let all = plugged(&[("tv", 0, 1920), ("lid", 1920, 1280)]);
        assert_eq!(name(all.for_gm_window(&[Some("tv")], None)), Some("tv"));
        assert_eq!(name(all.for_gm_window(&[Some("tv")], Some("tv"))), Some("lid"));
        assert_eq!(name(all.for_gm_window(&[Some("gone"), Some("lid")], None)), Some("lid"));
        let placement = Placement {
            monitor: "gone".into(),
            x: i32::MAX,
            y: -40,
            width: 1100,
            height: 1400,
            maximised: false,
        };
        assert_eq!(all.0[1].fit(&placement), ([2100, 0], [1100, 800]));
    }
}
