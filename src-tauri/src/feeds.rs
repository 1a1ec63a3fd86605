//! Sending views to a page. They go over a channel of that page's own, because an event meant
//! for one window can be heard in any other.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use serde::Serialize;
use tauri::{Manager, Webview, async_runtime::JoinHandle, ipc::Channel};
use tokio::sync::watch;

/// The running feeds, by window label.
#[derive(Default)]
pub struct Feeds(Mutex<HashMap<String, Vec<JoinHandle<()>>>>);

impl Feeds {
    /// Sends the present value and each later one, until the page is reloaded or closed.
    pub fn start<T>(page: &Webview, mut source: watch::Receiver<T>, channel: Channel<T>)
    where
        T: Clone + Serialize + Send + Sync + 'static,
    {
        let feed = tauri::async_runtime::spawn(async move {
            loop {
                let latest = source.borrow_and_update().clone();
                if channel.send(latest).is_err() || source.changed().await.is_err() {
                    break;
                }
            }
        });
        let feeds = page.state::<Self>();
        feeds.running().entry(page.label().into()).or_default().push(feed);
    }

    pub fn stop(&self, label: &str) {
        self.running().remove(label).iter().flatten().for_each(JoinHandle::abort);
    }

    fn running(&self) -> MutexGuard<'_, HashMap<String, Vec<JoinHandle<()>>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
