//! The desktop shell: windows, commands and monitors. It holds no rules.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod commands;
mod dialogs;
mod feeds;
mod graphics;
mod menu;
mod pictures;
mod windows;

use std::{error::Error, path::PathBuf, process::ExitCode};

use obverse_server::Phones;
use obverse_store::Home;
use obverse_table::{Desk, Host, Settings};
use tauri::{DragDropEvent, Manager, RunEvent, Window, WindowEvent, webview::PageLoadEvent};
use tokio::sync::watch;

use crate::{feeds::Feeds, windows::Windows};

const MAIN: &str = "main";
const USAGE: &str = "Usage: obverse [FILE]\n\nOpens the campaign in FILE, or the library.";

/// The files last dropped on the GM's window.
#[derive(Default)]
struct Drops(watch::Sender<Vec<PathBuf>>);

fn main() -> ExitCode {
    graphics::choose_renderer();
    let argument = std::env::args_os().nth(1);
    match argument.as_ref().and_then(|argument| argument.to_str()) {
        Some("--help" | "-h") => println!("{USAGE}"),
        Some("--version" | "-V") => println!("obverse {}", env!("CARGO_PKG_VERSION")),
        _ => {
            if let Err(error) = run(argument.map(PathBuf::from)) {
                eprintln!("obverse: {error}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

fn run(file: Option<PathBuf>) -> Result<(), Box<dyn Error>> {
    let home = Home::find()?;
    let host = Host::start(Desk::new(home.clone(), file.as_deref()))?;
    let settings = Settings::load(home);
    let phones = Phones::new(host.clone(), settings.clone());
    tauri::async_runtime::spawn(phones.clone().tend());
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .manage(host)
        .manage(settings)
        .manage(phones)
        .manage(Windows::default())
        .manage(menu::Chosen::default())
        .manage(Feeds::default())
        .manage(Drops::default())
        .register_asynchronous_uri_scheme_protocol(pictures::SCHEME, pictures::serve)
        .invoke_handler(commands::dispatch)
        .on_page_load(|page, load| {
            if load.event() == PageLoadEvent::Started {
                page.state::<Feeds>().stop(page.label());
            }
        })
        .on_window_event(on_window_event)
        .setup(|app| {
            let gm = app.get_webview_window(MAIN).ok_or("there is no window")?;
            menu::install(&gm)?;
            Ok(Windows::start(gm)?)
        })
        .build(tauri::generate_context!())?;
    app.run(|app, event| {
        if let RunEvent::Exit = event {
            tauri::async_runtime::block_on(app.state::<Host>().shut());
        }
    });
    Ok(())
}

fn on_window_event(window: &Window, event: &WindowEvent) {
    if let WindowEvent::Destroyed = event {
        window.state::<Feeds>().stop(window.label());
        // The app lives while any window does, and the display is no use alone.
        if window.label() == MAIN {
            window.app_handle().exit(0);
        }
    }
    if let (MAIN, WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. })) =
        (window.label(), event)
    {
        window.state::<Drops>().0.send_replace(paths.clone());
    }
    if let WindowEvent::Moved(_) | WindowEvent::Resized(_) | WindowEvent::Destroyed = event {
        window.state::<Windows>().nudge();
    }
}
