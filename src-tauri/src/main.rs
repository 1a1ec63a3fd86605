//! The desktop shell: windows, commands and monitors. It holds no rules.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod commands;
mod dialogs;
mod feeds;
mod instance;
mod menu;
mod pictures;
mod webkit_gtk;
mod windows;

use std::{error::Error, path::PathBuf, process::ExitCode};

use obverse_server::Phones;
use obverse_store::{DataDir, start_log};
use obverse_table::{Desk, DeskHandle, EarlyFile, Settings};
use tauri::{App, DragDropEvent, Manager, RunEvent, Window, WindowEvent, webview::PageLoadEvent};
use tokio::sync::watch;

use crate::{feeds::Feeds, windows::Windows};

const MAIN: &str = "main";
const USAGE: &str = "Usage: obverse [FILE]\n\nOpens the campaign in FILE, or the library.";

/// The files last dropped on the GM's window.
#[derive(Default)]
struct DroppedFiles(watch::Sender<Vec<PathBuf>>);

fn main() -> ExitCode {
    webkit_gtk::configure();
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
    let data_dir = DataDir::find()?;
    start_log(&data_dir, "obverse");
    let builder = tauri::Builder::default();
    #[cfg(target_os = "macos")]
    let builder = builder.on_web_content_process_terminate(|page| drop(page.reload()));
    let app = builder
        .plugin(instance::single(&data_dir))
        .plugin(tauri_plugin_dialog::init())
        .manage(EarlyFile::new(file))
        .manage(Windows::default())
        .manage(menu::MenuChoice::default())
        .manage(Feeds::default())
        .manage(DroppedFiles::default())
        .register_asynchronous_uri_scheme_protocol(pictures::SCHEME, pictures::serve)
        .invoke_handler(commands::dispatch)
        .on_page_load(|page, load| {
            if load.event() == PageLoadEvent::Started {
                page.state::<Feeds>().stop(page.label());
            }
        })
        .on_window_event(on_window_event)
        .setup(move |app| set_up(app, data_dir))
        .build(tauri::generate_context!())?;
    app.run(|app, event| match event {
        RunEvent::Exit => {
            tauri::async_runtime::block_on(app.state::<DeskHandle>().shut());
            log::info!("obverse ends");
        }
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => {
            instance::raise(app, urls.first().and_then(|url| url.to_file_path().ok()));
        }
        _ => {}
    });
    Ok(())
}

/// Starts the desk and the windows. It runs only once this is known to be the only running Obverse,
/// since it opens a campaign.
fn set_up(app: &App, data_dir: DataDir) -> Result<(), Box<dyn Error>> {
    let desk = app.state::<EarlyFile>().start(|file| {
        let started = DeskHandle::start(Desk::new(data_dir.clone(), file.as_deref()));
        started.inspect(|desk| _ = app.manage(desk.clone()))
    })?;
    let settings = Settings::load(data_dir);
    let phones = Phones::new(desk, settings.clone());
    tauri::async_runtime::spawn(phones.clone().run());
    app.manage(settings);
    app.manage(phones);
    let gm = app.get_webview_window(MAIN).ok_or("there is no window")?;
    menu::install(&gm)?;
    Ok(Windows::start(gm)?)
}

fn on_window_event(window: &Window, event: &WindowEvent) {
    if let WindowEvent::Destroyed = event {
        window.state::<Feeds>().stop(window.label());
        // Tauri keeps running while any window is open, and the display is no use alone.
        if window.label() == MAIN {
            window.app_handle().exit(0);
        }
    }
    if let (MAIN, WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. })) =
        (window.label(), event)
    {
        window.state::<DroppedFiles>().0.send_replace(paths.clone());
    }
    if let WindowEvent::Moved(_) | WindowEvent::Resized(_) | WindowEvent::Destroyed = event {
        window.state::<Windows>().check_now();
    }
}
