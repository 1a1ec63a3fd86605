//! The GM's window: it stays on its monitor, and comes back to its place at the next start.

use std::time::{Duration, Instant};

use obverse_store::{Placement, Preferences, Theme};
use obverse_table::{Desktop, Monitor, Monitors, Settings};
use tauri::{Manager, WebviewWindow, window::Color};

use super::monitors;

/// For this long after the monitors change, a move is the system's doing and not the GM's.
const UNSETTLED: Duration = Duration::from_secs(3);
/// A place is remembered only once the window has stayed there this long, since the system may move
/// it just before the monitors change.
const RESTED: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct GmWindow {
    /// Where the GM last put it.
    own_place: Option<Placement>,
    latest: Option<(Placement, Instant)>,
    monitors_changed: Option<Instant>,
    /// Whether its own monitor has gone. The monitor that it is on meanwhile is not remembered.
    displaced: bool,
    fullscreen: bool,
}

impl GmWindow {
    pub fn restore(gm: &WebviewWindow) -> tauri::Result<Self> {
        let remembered = gm.state::<Settings>().current();
        apply_preferences(gm, &remembered)?;
        let desktop = monitors::desktop(gm)?;
        let primary = gm.primary_monitor()?;
        let liked = [
            remembered.window.as_ref().map(|was| was.monitor.as_str()),
            primary.as_ref().and_then(|one| Some(one.name()?.as_str())),
        ];
        let monitor = desktop.monitors().for_gm_window(&liked, remembered.projector.as_deref());
        let Some((monitor, was)) = monitor.zip(remembered.window) else {
            return Ok(Self::default());
        };
        put(gm, &desktop, monitor, &was)?;
        let monitor = monitor.name.clone();
        Ok(Self { own_place: Some(Placement { monitor, ..was }), ..Self::default() })
    }

    /// Returns the monitor that it is on, or is being sent back to.
    pub fn update(
        &mut self,
        gm: &WebviewWindow,
        desktop: &Desktop,
        changed: bool,
    ) -> tauri::Result<Option<Monitor>> {
        if changed && self.latest.is_some() {
            self.monitors_changed = Some(Instant::now());
        }
        let Some(on) = monitors::under(gm, desktop)? else {
            return Ok(None);
        };
        let monitors_changed = self.monitors_changed.is_some_and(|at| at.elapsed() < UNSETTLED);
        match self
            .own_place
            .as_ref()
            .and_then(|own_place| desktop.monitors().named(&own_place.monitor).zip(Some(own_place)))
        {
            Some((monitor, own_place)) if monitors_changed && *monitor != on => {
                put(gm, desktop, monitor, own_place)?;
                self.fullscreen = false;
                return Ok(Some(monitor.clone()));
            }
            Some(_) => self.displaced = false,
            None => {}
        }
        if !monitors_changed && !self.displaced && !self.fullscreen && !gm.is_minimized()? {
            self.remember(gm, desktop, &on)?;
        }
        Ok(Some(on))
    }

    fn remember(
        &mut self,
        gm: &WebviewWindow,
        desktop: &Desktop,
        on: &Monitor,
    ) -> tauri::Result<()> {
        let (corner, size) = (gm.outer_position()?, gm.inner_size()?);
        let (monitor, maximised) = (on.name.clone(), gm.is_maximized()?);
        let now = match self.own_place.clone() {
            Some(own_place) if maximised => Placement { monitor, maximised, ..own_place },
            _ => Placement { maximised, ..desktop.placement(on, corner.into(), size.into()) },
        };
        match &self.latest {
            Some((latest, since)) if *latest == now && since.elapsed() < RESTED => return Ok(()),
            Some((latest, _)) if *latest == now => {}
            _ => {
                self.latest = Some((now.clone(), Instant::now()));
                if self.own_place.is_some() {
                    return Ok(());
                }
            }
        }
        self.own_place = Some(now.clone());
        let _ = gm.state::<Settings>().change(|all| all.window = Some(now));
        Ok(())
    }

    /// Whether its monitor has just gone from under it.
    pub fn is_stranded(&self, all: &Monitors) -> bool {
        !self.displaced
            && self
                .own_place
                .as_ref()
                .is_some_and(|own_place| all.named(&own_place.monitor).is_none())
    }

    pub fn wait_for_its_monitor(&mut self) {
        self.displaced = true;
    }

    pub fn fill_screen(&mut self, gm: &WebviewWindow, fill: bool) -> tauri::Result<()> {
        if std::mem::replace(&mut self.fullscreen, fill) == fill {
            return Ok(());
        }
        gm.set_fullscreen(fill)?;
        if fill { gm.hide_menu() } else { gm.show_menu() }
    }
}

/// Scales the page, and gives the frame and menus its theme.
pub fn apply_preferences(gm: &WebviewWindow, preferences: &Preferences) -> tauri::Result<()> {
    let (frame, ground) = match preferences.theme {
        Theme::Dark => (tauri::Theme::Dark, Color(0x14, 0x12, 0x1a, 0xff)),
        Theme::Light => (tauri::Theme::Light, Color(0xf7, 0xf5, 0xf1, 0xff)),
        Theme::Contrast => (tauri::Theme::Dark, Color(0, 0, 0, 0xff)),
    };
    gm.set_zoom(f64::from(preferences.scale) / 100.0)?;
    gm.set_theme(Some(frame))?;
    gm.set_background_color(Some(ground))
}

fn put(
    gm: &WebviewWindow,
    desktop: &Desktop,
    monitor: &Monitor,
    placement: &Placement,
) -> tauri::Result<()> {
    gm.set_fullscreen(false)?;
    gm.unmaximize()?;
    for step in desktop.steps_to(monitor, placement) {
        monitors::take_step(gm, step)?;
    }
    if placement.maximised {
        gm.maximize()?;
    }
    Ok(())
}
