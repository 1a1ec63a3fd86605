//! Builds the UI, so that a plain `cargo build` yields the whole app, and declares which window
//! may call which command.

use std::{env, error::Error, process::Command};

use tauri_build::{AppManifest, Attributes};

fn main() -> Result<(), Box<dyn Error>> {
    if env::var_os("CARGO_FEATURE_EMBEDDED_UI").is_some() {
        build_ui()?;
    }
    println!("cargo:rerun-if-changed=src-tauri/capabilities");
    println!("cargo:rerun-if-changed=src-tauri/permissions");
    // Without a manifest, every window may call every command.
    let manifest = AppManifest::new().permissions_path_pattern("src-tauri/permissions/*.toml");
    let attributes = Attributes::new()
        .app_manifest(manifest)
        .capabilities_path_pattern("src-tauri/capabilities/*.json");
    Ok(tauri_build::try_build(attributes)?)
}

fn build_ui() -> Result<(), Box<dyn Error>> {
    for input in [
        "src",
        "index.html",
        "display.html",
        "package-lock.json",
        "vite.config.ts",
    ] {
        println!("cargo:rerun-if-changed=ui/{input}");
    }
    // Embedding reads `ui/dist` when the crate compiles, which a rerun of this script forces.
    for script in ["setup", "build"] {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        let status = Command::new(npm)
            .args(["run", script])
            .current_dir("ui")
            .status();
        let status =
            status.map_err(|e| format!("npm did not start ({e}). Install Node 20 or later."))?;
        if !status.success() {
            return Err(format!("`npm run {script}` failed in ui/").into());
        }
    }
    Ok(())
}
