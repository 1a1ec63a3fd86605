//! Keeping each window on its own monitor. Unplugging a monitor sends no event, so this polls.

mod awake;
mod crash;
mod display;
mod gm;
mod monitors;

use std::{sync::Arc, time::Duration};

use obverse_server::Phones;
use obverse_table::{DeskHandle, DeskView, Desktop, DisplayState, DisplayView, Settings};
use tauri::{Manager, WebviewWindow};
use tokio::sync::{Mutex, Notify, watch};

pub use self::gm::apply_preferences;
use self::{awake::Awake, display::DisplayWindow, gm::GmWindow};

const CHECK_EVERY: Duration = Duration::from_secs(1);
/// The least time between two checks, since a drag sends a stream of events.
const REST: Duration = Duration::from_millis(40);

#[derive(Default)]
pub struct Windows {
    view: watch::Sender<DisplayView>,
    check_requested: Notify,
    /// Held while a window is being changed, so that a double click opens one display.
    tracked: Mutex<Tracked>,
}

#[derive(Default)]
struct Tracked {
    seen: Desktop,
    gm: GmWindow,
    display: DisplayWindow,
    awake: Awake,
}

impl Windows {
    /// Shows the GM's window where it belongs, and looks after both from then on.
    pub fn start(gm: WebviewWindow) -> tauri::Result<()> {
        // If it cannot be put back in its place, the window is shown where it is.
        let restored = GmWindow::restore(&gm).unwrap_or_default();
        crash::reload_on_crash(&gm)?;
        gm.show()?;
        tauri::async_runtime::spawn(async move {
            let windows = gm.state::<Self>();
            windows.tracked.lock().await.gm = restored;
            if monitors::desktop(&gm).is_ok_and(|desktop| desktop.monitors().is_single()) {
                monitors::probe().await;
            }
            loop {
                // This fails if a window closes in the middle of it. The next check puts that
                // right.
                let _ = windows.update(&gm, &mut *windows.tracked.lock().await).await;
                tokio::time::sleep(REST).await;
                let _ = tokio::time::timeout(CHECK_EVERY, windows.check_requested.notified()).await;
            }
        });
        Ok(())
    }

    pub fn watch(&self) -> watch::Receiver<DisplayView> {
        self.view.subscribe()
    }

    /// Checks the windows without waiting for the next poll, because something has moved.
    pub fn check_now(&self) {
        self.check_requested.notify_one();
    }

    /// With no state, opens the display wherever suits the monitors.
    pub async fn set_display(
        &self,
        gm: &WebviewWindow,
        state: Option<DisplayState>,
    ) -> tauri::Result<()> {
        let mut tracked = self.tracked.lock().await;
        self.update(gm, &mut tracked).await?;
        let alone = self.view.borrow().monitors.is_empty();
        if alone && state.is_none() && monitors::probe().await {
            self.update(gm, &mut tracked).await?;
        }
        let chosen = self.view.borrow().chosen.clone();
        let desktop = tracked.seen.clone();
        let monitor = chosen.and_then(|name| desktop.monitors().named(&name));
        tracked.display.set(gm, &desktop, state, monitor).await?;
        self.update(gm, &mut tracked).await
    }

    async fn update(&self, gm: &WebviewWindow, tracked: &mut Tracked) -> tauri::Result<()> {
        let desk = gm.state::<DeskHandle>();
        let before = std::mem::replace(&mut tracked.seen, monitors::desktop(gm)?);
        let (desktop, now) = (&tracked.seen, tracked.seen.monitors());
        if before != *desktop {
            log::info!("monitors: {:?}", now.sizes());
        }
        let Some(own) = tracked.gm.update(gm, desktop, before != *desktop)? else {
            return Ok(());
        };
        // With the lid shut, the system has nowhere else to put the GM's window.
        if tracked.gm.is_stranded(now) && tracked.display.is_on(&own) {
            tracked.gm.wait_for_its_monitor();
            let _ = desk.set_table_mode(true).await;
        }
        let table_mode = matches!(*desk.watch_desk().borrow().desk, DeskView::TableMode { .. });
        tracked.gm.fill_screen(gm, table_mode)?;

        let (state, size) = tracked.display.update(gm, desktop, &before, &own).await?;
        let phones_on = gm.state::<Arc<Phones>>().watch().borrow().listening.is_some();
        tracked.awake.hold(table_mode || size.is_some() || phones_on);
        let chosen = now.projector(&own, gm.state::<Settings>().current().projector.as_deref());
        let view = DisplayView {
            state,
            size: size.or(chosen.map(|monitor| desktop.size_in_pixels(monitor))),
            monitors: now.apart_from(&own).cloned().collect(),
            chosen: chosen.map(|monitor| monitor.name.clone()),
            mirrored: now.mirror(&own),
        };
        self.view.send_if_modified(|sent| std::mem::replace(sent, view.clone()) != view);
        Ok(())
    }
}
