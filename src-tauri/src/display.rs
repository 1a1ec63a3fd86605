//! The projector's window.

use std::{process::Command, time::Duration};

use obverse_table::DisplayState;
use tauri::{
    Manager, Monitor, WebviewUrl, WebviewWindow, WebviewWindowBuilder, Window, WindowEvent,
    window::Color,
};
use tokio::sync::{Mutex, watch};

pub const LABEL: &str = "display";

#[derive(Default)]
pub struct Display {
    state: watch::Sender<DisplayState>,
    /// Held while the window is being changed, so that a double click opens one window.
    changing: Mutex<()>,
}

impl Display {
    pub fn watch(&self) -> watch::Receiver<DisplayState> {
        self.state.subscribe()
    }

    /// Keeps the state true when the window is closed or resized by hand.
    pub fn follow(&self, window: &Window, event: &WindowEvent) {
        match event {
            WindowEvent::Destroyed => self.report(DisplayState::Closed),
            WindowEvent::Resized(_) | WindowEvent::Moved(_) => self.report(open_state(window)),
            _ => {}
        }
    }

    fn report(&self, now: DisplayState) {
        self.state
            .send_if_modified(|state| std::mem::replace(state, now) != now);
    }

    pub async fn set(&self, gm: &WebviewWindow, wanted: Option<DisplayState>) -> tauri::Result<()> {
        let _changing = self.changing.lock().await;
        let mut other = other_monitor(gm)?;
        if other.is_none() && wanted.is_none() && reprobe().await {
            other = other_monitor(gm)?;
        }
        let window = match (gm.get_webview_window(LABEL), wanted) {
            (open, Some(DisplayState::Closed)) => {
                return open.map_or(Ok(()), |open| open.destroy());
            }
            (Some(open), _) => open,
            (None, _) => create(gm)?,
        };
        window.unminimize()?;
        match (wanted, other) {
            (Some(DisplayState::Window), _) => window.set_fullscreen(false)?,
            (_, Some(monitor)) => {
                project(&window, &monitor).await?;
                gm.set_focus()?;
            }
            (Some(_), None) => window.set_fullscreen(true)?,
            (None, None) => window.set_focus()?,
        }
        self.report(open_state(&window.as_ref().window()));
        Ok(())
    }
}

/// Judged by size first: the page's own fullscreen (F11) does not pass through Tauri, and on
/// Linux Tauri remembers only what it last asked for.
fn open_state(window: &Window) -> DisplayState {
    match (window.inner_size(), window.current_monitor()) {
        (Ok(size), Ok(Some(monitor))) if size == *monitor.size() => DisplayState::Fullscreen,
        _ if window.is_fullscreen().unwrap_or(false) && !cfg!(target_os = "linux") => {
            DisplayState::Fullscreen
        }
        _ => DisplayState::Window,
    }
}

fn create(gm: &WebviewWindow) -> tauri::Result<WebviewWindow> {
    WebviewWindowBuilder::new(gm, LABEL, WebviewUrl::App("display.html".into()))
        .title("Obverse display")
        .inner_size(960.0, 540.0)
        .min_inner_size(480.0, 270.0)
        .background_color(Color(0x0e, 0x0d, 0x12, 0xff))
        .build()
}

/// The largest monitor that the GM's window is not on. Monitors are told apart by position:
/// names repeat, and a mirrored pair shares one position.
fn other_monitor(gm: &WebviewWindow) -> tauri::Result<Option<Monitor>> {
    let Some(own) = gm.current_monitor()? else {
        return Ok(None);
    };
    let others = gm
        .available_monitors()?
        .into_iter()
        .filter(|m| m.position() != own.position());
    Ok(others.max_by_key(|m| u64::from(m.size().width) * u64::from(m.size().height)))
}

/// An X server without a desktop environment learns of a new monitor only when asked to look.
async fn reprobe() -> bool {
    let probe = || cfg!(target_os = "linux") && Command::new("xrandr").output().is_ok();
    let probed = tauri::async_runtime::spawn_blocking(probe)
        .await
        .unwrap_or(false);
    if probed {
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    probed
}

/// Fills `monitor`. A system that puts the window elsewhere gets a plain window instead, so
/// that the display never covers the GM's screen.
async fn project(window: &WebviewWindow, monitor: &Monitor) -> tauri::Result<()> {
    window.set_position(*monitor.position())?;
    window.set_fullscreen_on_monitor(monitor.position().cast())?;
    for _ in 0..40 {
        tokio::time::sleep(Duration::from_millis(50)).await;
        let arrived = window
            .current_monitor()?
            .is_some_and(|on| on.position() == monitor.position());
        if arrived {
            return Ok(());
        }
    }
    window.set_fullscreen(false)
}
