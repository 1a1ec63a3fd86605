//! What a page may call. A new command must also be listed in `permissions/commands.toml`.

use std::sync::Arc;

use obverse_rules::{Code, Refusal, TableView};
use obverse_table::{DisplayState, Host, LibraryRequest, Published, read_action};
use tauri::{
    State, Webview, WebviewWindow,
    ipc::{Channel, Invoke},
};
use tauri_plugin_dialog::DialogExt;
use tokio::sync::oneshot;

use crate::{MAIN, display::Display, feeds::Feeds};

/// Checks the window's label as well as its capability, so that one slip leaks nothing.
pub fn dispatch(invoke: Invoke) -> bool {
    let handle: fn(Invoke) -> bool = if invoke.message.webview_ref().label() == MAIN {
        tauri::generate_handler![
            watch_desk,
            act,
            manage,
            choose_file,
            watch_display,
            set_display
        ]
    } else {
        tauri::generate_handler![watch_table]
    };
    handle(invoke)
}

#[tauri::command]
fn watch_table(page: Webview, host: State<Host>, channel: Channel<Option<Arc<TableView>>>) {
    Feeds::start(&page, host.watch_table(), channel);
}

#[tauri::command]
fn watch_desk(page: Webview, host: State<Host>, channel: Channel<Published>) {
    Feeds::start(&page, host.watch_desk(), channel);
}

#[tauri::command]
fn watch_display(page: Webview, display: State<Display>, channel: Channel<DisplayState>) {
    Feeds::start(&page, display.watch(), channel);
}

#[tauri::command]
async fn act(
    host: State<'_, Host>,
    action: serde_json::Value,
    typing: Option<String>,
) -> Result<u32, Refusal> {
    host.act(read_action(action)?, typing).await
}

#[tauri::command]
async fn manage(host: State<'_, Host>, request: LibraryRequest) -> Result<u32, Refusal> {
    host.manage(request).await
}

/// Asks for a campaign file; null if the GM cancels.
#[tauri::command]
async fn choose_file(window: WebviewWindow) -> Option<String> {
    let (answer, answered) = oneshot::channel();
    (window.dialog().file().set_parent(&window))
        .set_title("Open a campaign")
        .add_filter("Obverse campaigns", &["obverse"])
        .add_filter("All files", &["*"])
        .pick_file(|file| drop(answer.send(file)));
    Some(
        answered
            .await
            .ok()??
            .into_path()
            .ok()?
            .display()
            .to_string(),
    )
}

/// Async, because making a window inside a synchronous command deadlocks on Windows.
/// With no state given, opens the display wherever suits the monitors.
#[tauri::command]
async fn set_display(
    window: WebviewWindow,
    display: State<'_, Display>,
    state: Option<DisplayState>,
) -> Result<(), Refusal> {
    display.set(&window, state).await.map_err(|error| {
        Code::Invalid.because(format!(
            "The display window failed ({error}). Try opening it again."
        ))
    })
}
