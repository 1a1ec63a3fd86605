//! The benchmark's baseline: a Tauri window with one button and one command.

fn main() -> tauri::Result<()> {
    tauri::Builder::default()
        .invoke_handler(tauri::generate_handler![act])
        .run(tauri::generate_context!("src-tauri/bench/tauri.conf.json"))
}

/// It has the name of one of the app's, because the two share their permissions.
#[tauri::command]
async fn act(count: u32) -> u32 {
    count + 1
}
