//! What a page may call. A new command must also be listed in `permissions/commands.toml`.

use std::{path::PathBuf, sync::Arc};

use obverse_rules::{Code, Id, Refusal, notebook::is_web_address};
use obverse_server::{Phones, networks};
use obverse_store::{Look, Preferences, TaskView};
use obverse_table::{
    Answer, DeskHandle, DisplayState, DisplayView, FileDialog, FileRequest, LibraryRequest,
    MenuCommand, Network, PhonesRequest, PhonesView, Query, SeatLink, Setting, Settings, Source,
    SourcePreview, read_action,
};
use serde_json::Value;
use tauri::{
    AppHandle, State, Webview, WebviewWindow,
    ipc::{Channel, Invoke},
};

use crate::{
    DroppedFiles, MAIN, dialogs,
    feeds::Feeds,
    menu::MenuChoice,
    windows::{self, Windows},
};

/// Routes a page's call. It checks the window's label as well as its capability, so that a mistake
/// in one leaks nothing.
pub fn dispatch(invoke: Invoke) -> bool {
    let handle: fn(Invoke) -> bool = if invoke.message.webview_ref().label() == MAIN {
        tauri::generate_handler![
            watch_desk,
            act,
            manage,
            run_errand,
            look_up,
            preview,
            watch_tasks,
            cancel_task,
            choose,
            watch_drops,
            watch_display,
            set_display,
            set_table_mode,
            watch_preferences,
            prefer,
            watch_menu,
            watch_phones,
            ask_phones,
            seat_link,
            list_networks,
            find_log,
            open_link,
            log_fault,
            quit
        ]
    } else {
        tauri::generate_handler![watch_table, watch_look]
    };
    handle(invoke)
}

#[tauri::command]
fn watch_table(
    page: Webview,
    desk: State<DeskHandle>,
    channel: Channel<Value>,
    patches: Option<bool>,
) {
    Feeds::start_view(&page, desk.watch_table(), channel, patches == Some(true));
}

#[tauri::command]
fn watch_desk(
    page: Webview,
    desk: State<DeskHandle>,
    channel: Channel<Value>,
    patches: Option<bool>,
) {
    Feeds::start_view(&page, desk.watch_desk(), channel, patches == Some(true));
}

#[tauri::command]
fn watch_display(page: Webview, windows: State<Windows>, channel: Channel<DisplayView>) {
    Feeds::start(&page, windows.watch(), channel);
}

#[tauri::command]
fn watch_look(page: Webview, settings: State<Settings>, channel: Channel<Look>) {
    Feeds::start(&page, settings.watch_look(), channel);
}

#[tauri::command]
fn watch_preferences(page: Webview, settings: State<Settings>, channel: Channel<Preferences>) {
    Feeds::start(&page, settings.watch(), channel);
}

#[tauri::command]
fn watch_menu(page: Webview, chosen: State<MenuChoice>, channel: Channel<Option<MenuCommand>>) {
    // A page that has been reloaded is not handed the last choice again.
    chosen.0.send_replace(None);
    Feeds::start(&page, chosen.0.subscribe(), channel);
}

#[tauri::command]
async fn prefer(
    window: WebviewWindow,
    settings: State<'_, Settings>,
    setting: Setting,
) -> Result<(), Refusal> {
    let saved = settings.set(setting);
    let _ = windows::apply_preferences(&window, &settings.current());
    saved
}

#[tauri::command]
async fn set_table_mode(
    desk: State<'_, DeskHandle>,
    windows: State<'_, Windows>,
    on: bool,
) -> Result<u32, Refusal> {
    let revision = desk.set_table_mode(on).await;
    windows.check_now();
    revision
}

#[tauri::command]
async fn act(
    desk: State<'_, DeskHandle>,
    action: Value,
    typing: Option<String>,
    step: Option<String>,
) -> Result<u32, Refusal> {
    desk.act_at(read_action(action)?, typing, step).await
}

#[tauri::command]
async fn manage(desk: State<'_, DeskHandle>, request: LibraryRequest) -> Result<u32, Refusal> {
    desk.manage(request).await
}

#[tauri::command]
async fn run_errand(desk: State<'_, DeskHandle>, errand: FileRequest) -> Result<u32, Refusal> {
    desk.run_file_request(errand).await
}

#[tauri::command]
async fn look_up(desk: State<'_, DeskHandle>, query: Query) -> Result<Answer, Refusal> {
    desk.look_up(query).await
}

#[tauri::command]
async fn preview(
    desk: State<'_, DeskHandle>,
    sources: Vec<Source>,
) -> Result<Vec<SourcePreview>, Refusal> {
    desk.preview_import(sources).await
}

#[tauri::command]
fn watch_tasks(page: Webview, desk: State<DeskHandle>, channel: Channel<Vec<TaskView>>) {
    Feeds::start(&page, desk.watch_tasks(), channel);
}

#[tauri::command]
fn cancel_task(desk: State<DeskHandle>, id: u32) {
    desk.cancel_task(id);
}

#[tauri::command]
async fn choose(window: WebviewWindow, what: FileDialog) -> Vec<String> {
    dialogs::choose(&window, what).await
}

#[tauri::command]
fn watch_drops(page: Webview, drops: State<DroppedFiles>, channel: Channel<Vec<PathBuf>>) {
    // A page that has been reloaded is not handed the last drop again.
    drops.0.send_replace(Vec::new());
    Feeds::start(&page, drops.0.subscribe(), channel);
}

/// Async, because making a window inside a synchronous command deadlocks on Windows.
/// With no state given, opens the display wherever suits the monitors.
#[tauri::command]
async fn set_display(
    window: WebviewWindow,
    windows: State<'_, Windows>,
    settings: State<'_, Settings>,
    state: Option<DisplayState>,
    monitor: Option<String>,
) -> Result<(), Refusal> {
    if monitor.is_some() {
        let _ = settings.change(|all| all.projector = monitor);
    }
    windows.set_display(&window, state).await.map_err(|error| {
        Code::Invalid.because(format!("The display window failed ({error}). Try opening it again."))
    })
}

#[tauri::command]
fn watch_phones(page: Webview, phones: State<Arc<Phones>>, channel: Channel<PhonesView>) {
    Feeds::start(&page, phones.watch(), channel);
}

#[tauri::command]
async fn ask_phones(phones: State<'_, Arc<Phones>>, request: PhonesRequest) -> Result<(), Refusal> {
    phones.ask(request).await
}

#[tauri::command]
async fn seat_link(
    phones: State<'_, Arc<Phones>>,
    player: Option<Id>,
) -> Result<SeatLink, Refusal> {
    phones.link(player).await
}

#[tauri::command]
async fn list_networks() -> Vec<Network> {
    networks()
}

#[tauri::command]
fn find_log(settings: State<Settings>) -> String {
    settings.data_dir().log().display().to_string()
}

#[tauri::command]
async fn open_link(url: String) -> Result<(), Refusal> {
    if !is_web_address(&url) {
        return Code::Invalid.refuse("Only web and mail addresses can be opened.");
    }
    open::that_detached(url)
        .map_err(|_| Code::File.because("No browser would open. Copy the address from the note."))
}

/// Takes only numbers, since a script error's words may quote the campaign.
#[tauri::command]
fn log_fault(line: u32, column: u32) {
    log::error!("a script failed in the GM's window, at {line}:{column}");
}

#[tauri::command]
fn quit(app: AppHandle) {
    app.exit(0);
}
