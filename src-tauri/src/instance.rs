//! Campaign files that the system hands over while the app is starting or running.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use obverse_store::DataDir;
use obverse_table::{DeskHandle, EarlyFile, LibraryRequest};
use tauri::{AppHandle, Manager, Wry, plugin::TauriPlugin};
use tauri_plugin_dialog::DialogExt;

use crate::MAIN;

/// A second `obverse` passes its file to the first, and ends. On Linux each data folder has its own.
pub fn single(data_dir: &DataDir) -> TauriPlugin<Wry> {
    let mut folder = DefaultHasher::new();
    data_dir.campaigns().hash(&mut folder);
    tauri_plugin_single_instance::Builder::new()
        .dbus_id(format!("app.obverse.desktop.h{:x}", folder.finish()))
        .callback(|app, arguments, folder| {
            raise(app, arguments.get(1).map(|file| Path::new(&folder).join(file)));
        })
        .build()
}

/// Raises the GM's window, on this file if one is given.
pub fn raise(app: &AppHandle, file: Option<PathBuf>) {
    let file = file.and_then(|file| app.state::<EarlyFile>().arrive(file));
    let app = app.clone();
    tauri::async_runtime::spawn(async move {
        let Some((gm, desk)) = app.get_webview_window(MAIN).zip(app.try_state::<DeskHandle>())
        else {
            return;
        };
        let _ = gm.unminimize().and_then(|()| gm.set_focus());
        if let Some(path) = file
            && let Err(why) = desk.manage(LibraryRequest::Open { path }).await
        {
            gm.dialog().message(why.message).title("Not opened").parent(&gm).show(drop);
        }
    });
}
