//! The projector's window. It holds no state, so when its monitor goes it is simply closed, and
//! made again when that returns.

use std::time::Duration;

use obverse_table::{Desktop, DisplayState, Monitor, Settings, WindowStep};
use tauri::{
    Manager, PhysicalPosition, WebviewUrl, WebviewWindow, WebviewWindowBuilder, window::Color,
};

use super::{crash, monitors};

const LABEL: &str = "display";

#[derive(Clone, Default)]
pub enum DisplayWindow {
    #[default]
    Closed,
    /// On the GM's own monitor, at their wish.
    Beside,
    On(String),
    WaitingFor(String),
}

impl DisplayWindow {
    pub fn is_on(&self, monitor: &Monitor) -> bool {
        matches!(self, Self::On(name) | Self::WaitingFor(name) if *name == monitor.name)
    }

    pub async fn set(
        &mut self,
        gm: &WebviewWindow,
        desktop: &Desktop,
        wanted: Option<DisplayState>,
        monitor: Option<&Monitor>,
    ) -> tauri::Result<()> {
        *self = Self::Closed;
        if let Some(DisplayState::Closed | DisplayState::Waiting) = wanted {
            return close(gm).await;
        }
        let window = gm.get_webview_window(LABEL).map_or_else(|| create(gm), Ok)?;
        *self = Self::Beside;
        match (wanted, monitor) {
            (Some(DisplayState::Window), _) => window.set_fullscreen(false)?,
            (_, Some(monitor)) => return self.project(gm, &window, desktop, monitor).await,
            (Some(_), None) => window.set_fullscreen(true)?,
            (None, None) => {}
        }
        window.unminimize()?;
        window.show()?;
        window.set_focus()
    }

    /// Returns its state, and its size if it is open.
    pub async fn update(
        &mut self,
        gm: &WebviewWindow,
        desktop: &Desktop,
        before: &Desktop,
        own: &Monitor,
    ) -> tauri::Result<(DisplayState, Option<[u32; 2]>)> {
        let all = desktop.monitors();
        if let Self::WaitingFor(lost) = self {
            let Some(monitor) = all.replacement(own, lost, before.monitors()) else {
                return Ok((DisplayState::Waiting, None));
            };
            self.set(gm, desktop, None, Some(monitor)).await?;
        }
        let Some(window) = gm.get_webview_window(LABEL) else {
            if matches!(self, Self::WaitingFor(_)) {
                return Ok((DisplayState::Waiting, None));
            }
            *self = Self::Closed;
            return Ok((DisplayState::Closed, None));
        };
        let on = monitors::under(&window, desktop)?;
        let size: [u32; 2] = window.inner_size()?.into();
        // Judged by size first: the page's own fullscreen (F11) does not pass through Tauri, and on
        // Linux Tauri remembers only what it last asked for.
        let fills = on.as_ref().is_some_and(|on| desktop.size_in_pixels(on) == size)
            || (!cfg!(target_os = "linux") && window.is_fullscreen()?);
        let away = on.filter(|on| all.apart_from(own).any(|other| other == on));
        match (self.clone(), away) {
            (Self::On(name), away) => match all.apart_from(own).find(|m| m.name == name) {
                None => {
                    *self = Self::WaitingFor(name);
                    close(gm).await?;
                    return Ok((DisplayState::Waiting, None));
                }
                Some(monitor) if desktop != before || (fills && away.is_none()) => {
                    self.project(gm, &window, desktop, monitor).await?;
                }
                Some(_) => *self = away.map_or(Self::On(name), |on| Self::On(on.name)),
            },
            (_, Some(on)) => *self = Self::On(on.name),
            (_, None) => {}
        }
        let state = if fills { DisplayState::Fullscreen } else { DisplayState::Window };
        Ok((state, Some(size)))
    }

    /// Fills `monitor`. A system that puts the window elsewhere gets a plain window instead, so
    /// that the display never covers the GM's screen.
    async fn project(
        &mut self,
        gm: &WebviewWindow,
        window: &WebviewWindow,
        desktop: &Desktop,
        monitor: &Monitor,
    ) -> tauri::Result<()> {
        if fill(window, desktop, monitor).await? {
            *self = Self::On(monitor.name.clone());
            let settings = gm.state::<Settings>();
            let _ = settings.change(|all| all.projector = Some(monitor.name.clone()));
        } else if monitors::desktop(gm)? != *desktop {
            // A loose cable has dropped out again while the window was on its way.
            *self = Self::WaitingFor(monitor.name.clone());
            close(gm).await?;
        } else {
            log::warn!("the display did not reach its monitor");
            *self = Self::Beside;
            window.set_fullscreen(false)?;
        }
        gm.set_focus()
    }
}

/// Whether the window has arrived on `monitor`.
async fn fill(window: &WebviewWindow, desktop: &Desktop, monitor: &Monitor) -> tauri::Result<bool> {
    let go = || monitors::take_step(window, WindowStep::Move([monitor.x, monitor.y]));
    let arrived = || Ok(monitors::under(window, desktop)?.as_ref() == Some(monitor));
    go()?;
    window.unminimize()?;
    window.show()?;
    if !cfg!(target_os = "macos") {
        let corner = PhysicalPosition::<i32>::from(desktop.corner_in_pixels(monitor));
        window.set_fullscreen_on_monitor(corner.cast())?;
        return within_two_seconds(arrived).await;
    }
    // On macOS that call can pick a Retina laptop, whose pixels seem to cover the projector's corner.
    if !arrived()? {
        window.set_fullscreen(false)?;
    }
    // A window cannot be moved while it is leaving fullscreen, so the move is repeated.
    let there = arrived()? || within_two_seconds(|| go().and_then(|()| arrived())).await?;
    window.set_fullscreen(there)?;
    Ok(there)
}

fn create(gm: &WebviewWindow) -> tauri::Result<WebviewWindow> {
    WebviewWindowBuilder::new(gm, LABEL, WebviewUrl::App("display.html".into()))
        .title("Obverse display")
        .inner_size(960.0, 540.0)
        .min_inner_size(480.0, 270.0)
        .background_color(Color(0x0e, 0x0d, 0x12, 0xff))
        .visible(false)
        .browser_accelerator_keys(false)
        .general_autofill_enabled(false)
        .build()
        .and_then(|window| crash::reload_on_crash(&window).map(|()| window))
}

async fn close(gm: &WebviewWindow) -> tauri::Result<()> {
    if let Some(window) = gm.get_webview_window(LABEL) {
        window.destroy()?;
        within_two_seconds(|| Ok(gm.get_webview_window(LABEL).is_none())).await?;
    }
    Ok(())
}

/// Whether the system does as it was asked within two seconds.
async fn within_two_seconds(done: impl Fn() -> tauri::Result<bool>) -> tauri::Result<bool> {
    for _ in 0..40 {
        tokio::time::sleep(Duration::from_millis(50)).await;
        if done()? {
            return Ok(true);
        }
    }
    Ok(false)
}
