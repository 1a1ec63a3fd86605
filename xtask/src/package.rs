//! The native package, with both programs in it.

use std::env::consts::EXE_SUFFIX;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{PROGRAMS, target_dir};

/// With a `target`, builds for another processor on this system, such as an Intel Mac.
pub fn build(sh: &Shell, target: Option<&str>) -> Result<()> {
    let mut options = Vec::new();
    if let Some(target) = target {
        cmd!(sh, "rustup target add {target}").run()?;
        options = vec!["--target", target];
    }
    let options = &options;
    cmd!(sh, "cargo build --release --locked {PROGRAMS...} {options...}").run()?;
    // Tauri wants a second program named for its platform. That is set only here, since otherwise
    // every build would need the file.
    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    let built = target_dir(sh).join(target.unwrap_or_default()).join("release");
    sh.create_dir("target/sidecar")?;
    sh.copy_file(
        built.join(format!("obverse-cli{EXE_SUFFIX}")),
        format!("target/sidecar/obverse-cli-{}{EXE_SUFFIX}", target.unwrap_or(&host)),
    )?;
    let tauri = "ui/node_modules/@tauri-apps/cli/tauri.js";
    Ok(cmd!(sh, "node {tauri} bundle --config src-tauri/package/with-cli.json {options...}")
        .run()?)
}
