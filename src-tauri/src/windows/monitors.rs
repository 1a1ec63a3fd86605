//! Asking the system what is plugged in.

use std::{process::Command, time::Duration};

use obverse_table::{Monitor, Monitors};
use tauri::WebviewWindow;

pub fn all(window: &WebviewWindow) -> tauri::Result<Monitors> {
    let read = |monitor: &tauri::Monitor| Monitor {
        name: monitor.name().cloned().unwrap_or("Monitor".into()),
        x: monitor.position().x,
        y: monitor.position().y,
        width: monitor.size().width,
        height: monitor.size().height,
    };
    Ok(Monitors::new(
        window.available_monitors()?.iter().map(read).collect(),
    ))
}

pub fn under(window: &WebviewWindow, all: &Monitors) -> tauri::Result<Option<Monitor>> {
    let find = |on: tauri::Monitor| {
        all.at((*on.position()).into(), (*on.size()).into())
            .cloned()
    };
    Ok(window.current_monitor()?.and_then(find))
}

/// An X server without a desktop environment learns of a new monitor only when asked to look.
pub async fn probe() -> bool {
    let ask = || cfg!(target_os = "linux") && Command::new("xrandr").output().is_ok();
    let asked = (tauri::async_runtime::spawn_blocking(ask).await).unwrap_or(false);
    if asked {
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    asked
}
