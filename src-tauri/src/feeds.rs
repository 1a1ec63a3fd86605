//! Sending views to a page. They go over a channel of that page's own, because an event meant
//! for one window can be heard in any other.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use json_patch::{Patch, PatchOperation, ReplaceOperation};
use serde::Serialize;
use serde_json::Value;
use tauri::{Manager, Webview, async_runtime::JoinHandle, ipc::Channel};
use tokio::sync::watch;

/// Past this, sending the whole view is quicker than having the page apply each change.
const MOST_CHANGES: usize = 400;

/// The running feeds, by window label.
#[derive(Default)]
pub struct Feeds(Mutex<HashMap<String, Vec<JoinHandle<()>>>>);

impl Feeds {
    /// Sends the present value and each later one, until the page is reloaded or closed.
    pub fn start<T>(page: &Webview, source: watch::Receiver<T>, channel: Channel<T>)
    where
        T: Clone + Serialize + Send + Sync + 'static,
    {
        Self::run(page, source, move |latest| channel.send(latest));
    }

    /// The same for a view. With `as_patches`, each goes as a JSON Patch to the one before.
    pub fn start_view<T>(
        page: &Webview,
        source: watch::Receiver<T>,
        channel: Channel<Value>,
        as_patches: bool,
    ) where
        T: Clone + Serialize + Send + Sync + 'static,
    {
        let mut sent = None;
        Self::run(page, source, move |latest| {
            let latest = serde_json::to_value(latest)?;
            if !as_patches {
                return channel.send(latest);
            }
            let changes = sent.as_ref().map(|sent| json_patch::diff(sent, &latest));
            let patch = changes.filter(|it| it.len() <= MOST_CHANGES).unwrap_or_else(|| {
                let whole = ReplaceOperation { path: Default::default(), value: latest.clone() };
                Patch(vec![PatchOperation::Replace(whole)])
            });
            sent = Some(latest);
            channel.send(serde_json::to_value(patch)?)
        });
    }

    fn run<T: Clone + Send + Sync + 'static>(
        page: &Webview,
        mut source: watch::Receiver<T>,
        mut send: impl FnMut(T) -> tauri::Result<()> + Send + 'static,
    ) {
        let feed = tauri::async_runtime::spawn(async move {
            loop {
                let latest = source.borrow_and_update().clone();
                if send(latest).is_err() || source.changed().await.is_err() {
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
