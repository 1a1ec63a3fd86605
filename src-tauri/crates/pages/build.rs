//! Builds the whole UI, so that a plain `cargo build` or `cargo install` yields the whole app. The
//! shell depends on this crate, and so embeds the GM's pages only after they are fresh.

use std::{error::Error, process::Command};

const UI: &str = "../../../ui";
const INPUTS: &[&str] = &[
    "src",
    "tools",
    "index.html",
    "display.html",
    "seat.html",
    "screen.html",
    "join.html",
    "package-lock.json",
    "vite.config.ts",
];

fn main() -> Result<(), Box<dyn Error>> {
    for input in INPUTS {
        println!("cargo:rerun-if-changed={UI}/{input}");
    }
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    for script in ["setup", "build"] {
        let status = Command::new(npm).args(["run", script]).current_dir(UI).status();
        let status =
            status.map_err(|e| format!("npm did not start ({e}). Install Node 20 or later."))?;
        if !status.success() {
            return Err(format!("`npm run {script}` failed in ui/").into());
        }
    }
    Ok(())
}
