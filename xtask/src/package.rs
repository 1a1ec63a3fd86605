//! The native package, with both programs in it.

use std::env::consts::EXE_SUFFIX;

use anyhow::Result;
use xshell::{Shell, cmd};

pub fn build(sh: &Shell) -> Result<()> {
    cmd!(
        sh,
        "cargo build --release --workspace --exclude xtask --locked"
    )
    .run()?;
    // Tauri wants a second program named for its platform. That is set only here, since otherwise
    // every build would need the file.
    let platform = cmd!(sh, "rustc --print host-tuple").read()?;
    let target = sh.var("CARGO_TARGET_DIR").unwrap_or("target".into());
    sh.create_dir("target/sidecar")?;
    sh.copy_file(
        format!("{target}/release/obverse-cli{EXE_SUFFIX}"),
        format!("target/sidecar/obverse-cli-{platform}{EXE_SUFFIX}"),
    )?;
    let tauri = "ui/node_modules/@tauri-apps/cli/tauri.js";
    Ok(cmd!(
        sh,
        "node {tauri} bundle --config src-tauri/package/with-cli.json"
    )
    .run()?)
}
