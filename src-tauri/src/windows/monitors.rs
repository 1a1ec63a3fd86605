//! Asking the system what is plugged in, and moving windows about on it.

use std::{process::Command, time::Duration};

use obverse_table::{Desktop, Monitor, ReportedMonitor, Units, WindowStep};
use tauri::{LogicalPosition, LogicalSize, PhysicalPosition, PhysicalSize, WebviewWindow};

fn read(monitor: &tauri::Monitor) -> ReportedMonitor {
    ReportedMonitor {
        name: monitor.name().cloned().unwrap_or("Monitor".into()),
        corner: (*monitor.position()).into(),
        size: (*monitor.size()).into(),
        scale: monitor.scale_factor(),
    }
}

pub fn desktop(window: &WebviewWindow) -> tauri::Result<Desktop> {
    Ok(Desktop::new(Units::HERE, window.available_monitors()?.iter().map(read).collect()))
}

pub fn under(window: &WebviewWindow, desktop: &Desktop) -> tauri::Result<Option<Monitor>> {
    Ok(window.current_monitor()?.and_then(|on| desktop.find(&read(&on)).cloned()))
}

/// Moves or resizes a window in the desktop's own units. Tauri would convert any others by the
/// window's present scale.
pub fn take_step(window: &WebviewWindow, step: WindowStep) -> tauri::Result<()> {
    match (Units::HERE, step) {
        (Units::Pixels, WindowStep::Move(to)) => {
            window.set_position(PhysicalPosition::<i32>::from(to))
        }
        (Units::Points, WindowStep::Move(to)) => {
            window.set_position(LogicalPosition::<i32>::from(to))
        }
        (Units::Pixels, WindowStep::Resize(to)) => window.set_size(PhysicalSize::<u32>::from(to)),
        (Units::Points, WindowStep::Resize(to)) => window.set_size(LogicalSize::<u32>::from(to)),
    }
}

/// An X server without a desktop environment learns of a new monitor only when asked to look.
pub async fn probe() -> bool {
    let ask = || cfg!(target_os = "linux") && Command::new("xrandr").output().is_ok();
    let asked = tauri::async_runtime::spawn_blocking(ask).await.unwrap_or(false);
    if asked {
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    asked
}
