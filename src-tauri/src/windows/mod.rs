//! Keeping each window on its own monitor. Unplugging one sends no event, so this keeps looking.

mod awake;
mod crash;
mod desk;
mod display;
mod monitors;

use std::{sync::Arc, time::Duration};

use obverse_server::Phones;
use obverse_table::{DeskView, Desktop, DisplayState, DisplayView, Host, Settings};
use tauri::{Manager, WebviewWindow};
use tokio::sync::{Mutex, Notify, watch};

pub use self::desk::dress;
use self::{awake::Awake, desk::DeskWindow, display::DisplayWindow};

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// A drag sends a stream of events, and one look serves for several.
const REST: Duration = Duration::from_millis(40);

#[derive(Default)]
pub struct Windows {
    view: watch::Sender<DisplayView>,
    nudged: Notify,
    /// Held while a window is being changed, so that a double click opens one display.
    kept: Mutex<Kept>,
}

#[derive(Default)]
struct Kept {
    seen: Desktop,
    desk: DeskWindow,
    display: DisplayWindow,
    awake: Awake,
}

impl Windows {
    /// Shows the GM's window where it belongs, and looks after both from then on.
    pub fn start(gm: WebviewWindow) -> tauri::Result<()> {
        // A window in the wrong place is better than none.
        let desk = DeskWindow::restore(&gm).unwrap_or_default();
        crash::reload_on_crash(&gm)?;
        gm.show()?;
        tauri::async_runtime::spawn(async move {
            let windows = gm.state::<Self>();
            windows.kept.lock().await.desk = desk;
            if monitors::desktop(&gm).is_ok_and(|desktop| desktop.monitors().is_single()) {
                monitors::probe().await;
            }
            loop {
                // A window may close between two questions about it. The next look will do.
                let _ = windows.tend(&gm, &mut *windows.kept.lock().await).await;
                tokio::time::sleep(REST).await;
                let _ = tokio::time::timeout(LOOK_EVERY, windows.nudged.notified()).await;
            }
        });
        Ok(())
    }

    pub fn watch(&self) -> watch::Receiver<DisplayView> {
        self.view.subscribe()
    }

    /// Has it look now, because something has moved.
    pub fn nudge(&self) {
        self.nudged.notify_one();
    }

    /// With no state, opens the display wherever suits the monitors.
    pub async fn set_display(
        &self,
        gm: &WebviewWindow,
        state: Option<DisplayState>,
    ) -> tauri::Result<()> {
        let mut kept = self.kept.lock().await;
        self.tend(gm, &mut kept).await?;
        let alone = self.view.borrow().monitors.is_empty();
        if alone && state.is_none() && monitors::probe().await {
            self.tend(gm, &mut kept).await?;
        }
        let chosen = self.view.borrow().chosen.clone();
        let desktop = kept.seen.clone();
        let monitor = chosen.and_then(|name| desktop.monitors().named(&name));
        kept.display.set(gm, &desktop, state, monitor).await?;
        self.tend(gm, &mut kept).await
    }

    async fn tend(&self, gm: &WebviewWindow, kept: &mut Kept) -> tauri::Result<()> {
        let host = gm.state::<Host>();
        let before = std::mem::replace(&mut kept.seen, monitors::desktop(gm)?);
        let (desktop, now) = (&kept.seen, kept.seen.monitors());
        if before != *desktop {
            log::info!("monitors: {:?}", now.sizes());
        }
        let Some(own) = kept.desk.tend(gm, desktop, before != *desktop)? else {
            return Ok(());
        };
        // With the lid shut, the system has nowhere else to put the GM's window.
        if kept.desk.is_stranded(now) && kept.display.is_on(&own) {
            kept.desk.wait_for_its_monitor();
            let _ = host.set_table_mode(true).await;
        }
        let table_mode = matches!(*host.watch_desk().borrow().desk, DeskView::TableMode { .. });
        kept.desk.fill_screen(gm, table_mode)?;

        let (state, size) = kept.display.tend(gm, desktop, &before, &own).await?;
        let phones_on = gm.state::<Arc<Phones>>().watch().borrow().listening.is_some();
        kept.awake.hold(table_mode || size.is_some() || phones_on);
        let chosen = now.projector(&own, gm.state::<Settings>().now().projector.as_deref());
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
