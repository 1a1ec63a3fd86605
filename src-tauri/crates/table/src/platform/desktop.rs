//! The desktop as the system reports it, brought into one set of coordinates.
//!
//! Tauri gives each monitor's corner and size in that monitor's own pixels. On Windows those fit
//! together. macOS and GTK lay monitors out in points, and each is then multiplied by its own
//! scale, so that a Retina laptop (0 to 2880) seems to overlap the projector beside it (from 1440).

use obverse_store::Placement;

use super::{Monitor, Monitors};

/// The GM's window at its smallest, at 100%. `tauri.conf.json` has the same numbers.
const SMALLEST_WINDOW: [f64; 2] = [1024.0, 640.0];

/// What a system measures its desktop in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Units {
    /// Windows.
    Pixels,
    /// macOS and GTK.
    Points,
}

impl Units {
    /// Those of the system that this was built for.
    pub const HERE: Self = if cfg!(windows) { Self::Pixels } else { Self::Points };
}

/// A monitor as Tauri reports it.
#[derive(Clone, Debug, PartialEq)]
pub struct ReportedMonitor {
    /// Two of one model may share a name.
    pub name: String,
    /// Its top left, in its own pixels.
    pub corner: [i32; 2],
    /// In its own pixels.
    pub size: [u32; 2],
    /// 1.5 for 150%.
    pub scale: f64,
}

/// One thing to do to a window, in the desktop's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowStep {
    /// Puts its top left here.
    Move([i32; 2]),
    /// Gives its contents this size.
    Resize([u32; 2]),
}

/// The monitors plugged in at one moment, with their scales.
#[derive(Clone, Debug, PartialEq)]
pub struct Desktop {
    units: Units,
    /// In the order of `monitors`.
    reported: Vec<ReportedMonitor>,
    monitors: Monitors,
}

impl Default for Desktop {
    fn default() -> Self {
        Self::new(Units::HERE, Vec::new())
    }
}

impl Desktop {
    /// Takes the monitors in the order that the system lists them.
    pub fn new(units: Units, reported: Vec<ReportedMonitor>) -> Self {
        let convert = |monitor: &ReportedMonitor| {
            let factor = 1.0 / pixels_per_unit(units, monitor.scale);
            let [x, y] = scaled(monitor.corner, factor);
            let [width, height] = scaled_size(monitor.size, factor);
            Monitor { name: monitor.name.clone(), x, y, width, height }
        };
        let monitors = Monitors::new(reported.iter().map(convert).collect());
        Self { units, reported, monitors }
    }

    /// The monitors, in the desktop's units.
    pub fn monitors(&self) -> &Monitors {
        &self.monitors
    }

    /// The monitor that Tauri says a window is on.
    pub fn find(&self, report: &ReportedMonitor) -> Option<&Monitor> {
        self.pairs().find(|(_, reported)| *reported == report).map(|(monitor, _)| monitor)
    }

    /// A monitor's top left as Tauri reports it.
    pub fn corner_in_pixels(&self, monitor: &Monitor) -> [i32; 2] {
        scaled([monitor.x, monitor.y], self.pixels_per_unit(monitor))
    }

    /// The size that Tauri reports for a window which fills this monitor.
    pub fn size_in_pixels(&self, monitor: &Monitor) -> [u32; 2] {
        scaled_size([monitor.width, monitor.height], self.pixels_per_unit(monitor))
    }

    /// The place of a window on `monitor`, from the corner and size that Tauri reports for it.
    pub fn placement(
        &self,
        monitor: &Monitor,
        [x, y]: [i32; 2],
        [width, height]: [u32; 2],
    ) -> Placement {
        let [left, top] = self.corner_in_pixels(monitor);
        let (x, y) = (x.saturating_sub(left), y.saturating_sub(top));
        Placement { monitor: monitor.name.clone(), x, y, width, height, maximised: false }
    }

    /// How to put a window on `monitor`, as near as fits to a remembered place.
    ///
    /// It moves before it is sized, because arriving on a monitor of another scale resizes it. It
    /// moves again afterwards, because at its old size it may have been pushed aside.
    pub fn steps_to(&self, monitor: &Monitor, place: &Placement) -> [WindowStep; 3] {
        let factor = 1.0 / self.pixels_per_unit(monitor);
        // The place may have been on a monitor of a lower scale, and would be too small here.
        let [least_width, least_height] = scaled_size(SMALLEST_WINDOW, self.scale(monitor));
        let size = [place.width.max(least_width), place.height.max(least_height)];
        let ([x, y], [width, height]) =
            (scaled([place.x, place.y], factor), scaled_size(size, factor));
        let (corner, size) = monitor.fit(&Placement { x, y, width, height, ..place.clone() });
        [WindowStep::Move(corner), WindowStep::Resize(size), WindowStep::Move(corner)]
    }

    fn pairs(&self) -> impl Iterator<Item = (&Monitor, &ReportedMonitor)> {
        self.monitors.iter().zip(&self.reported)
    }

    fn scale(&self, of: &Monitor) -> f64 {
        self.pairs().find(|(monitor, _)| *monitor == of).map_or(1.0, |(_, reported)| reported.scale)
    }

    fn pixels_per_unit(&self, monitor: &Monitor) -> f64 {
        pixels_per_unit(self.units, self.scale(monitor))
    }
}

fn pixels_per_unit(units: Units, scale: f64) -> f64 {
    match units {
        Units::Pixels => 1.0,
        Units::Points => scale,
    }
}

fn scaled(pair: [i32; 2], factor: f64) -> [i32; 2] {
    pair.map(|number| (f64::from(number) * factor).round() as i32)
}

fn scaled_size(pair: [impl Into<f64>; 2], factor: f64) -> [u32; 2] {
    pair.map(|number| (number.into() * factor).round() as u32)
}
