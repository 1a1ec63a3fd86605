//! The system's file dialogs.

use obverse_table::FileDialog;
use tauri::WebviewWindow;
use tauri_plugin_dialog::{DialogExt, FilePath};
use tokio::sync::oneshot;

const PICTURES: &[&str] = &["png", "jpg", "jpeg", "gif", "webp", "PNG", "JPG"];

/// The paths that the GM chose; none if they cancelled.
pub async fn choose(window: &WebviewWindow, what: FileDialog) -> Vec<String> {
    let (answer, answered) = oneshot::channel();
    let several = move |files: Option<Vec<FilePath>>| drop(answer.send(files));
    let dialog = window.dialog().file().set_parent(window);
    match what {
        FileDialog::Campaign => dialog
            .set_title("Open a campaign")
            .add_filter("Obverse campaigns", &["obverse"])
            .add_filter("All files", &["*"])
            .pick_file(|file| several(file.map(|file| vec![file]))),
        FileDialog::Imports => dialog.set_title("Import").pick_files(several),
        FileDialog::Pictures => {
            dialog.set_title("Add pictures").add_filter("Pictures", PICTURES).pick_files(several)
        }
        FileDialog::Picture => dialog
            .set_title("Choose a picture")
            .add_filter("Pictures", PICTURES)
            .pick_file(|file| several(file.map(|file| vec![file]))),
        FileDialog::Folder => dialog
            .set_title("Choose a folder")
            .pick_folder(|folder| several(folder.map(|folder| vec![folder]))),
        FileDialog::Place { name, extension } => dialog
            .set_title("Save as")
            // Windows keeps the extension only if a filter names it.
            .add_filter(format!(".{extension} files"), &[&extension])
            .set_file_name(format!("{}.{extension}", obverse_store::safe_name(&name)))
            .save_file(|file| several(file.map(|file| vec![file]))),
    }
    let files = answered.await.ok().flatten().unwrap_or_default();
    let paths = files.into_iter().filter_map(|file| file.into_path().ok());
    paths.map(|path| path.display().to_string()).collect()
}
