//! The native package, with both programs in it.

use std::{env::consts::EXE_SUFFIX, path::Path};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::{PROGRAMS, target_dir};

const LARGEST_DEB: u64 = 16_000_000;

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
    cmd!(sh, "node {tauri} bundle --config src-tauri/package/with-cli.json {options...}").run()?;
    if cfg!(target_os = "linux") {
        let files = sh.read_dir(built.join("bundle/deb"))?;
        for deb in files.iter().filter(|file| file.extension().is_some_and(|it| it == "deb")) {
            recompress(sh, deb)?;
        }
    }
    Ok(())
}

/// Tauri compresses only with gzip. With xz the package is over a quarter smaller.
fn recompress(sh: &Shell, deb: &Path) -> Result<()> {
    let folder = sh.create_temp_dir()?;
    let unpacked = folder.path().join("package");
    cmd!(sh, "dpkg-deb --raw-extract {deb} {unpacked}").run()?;
    cmd!(sh, "dpkg-deb --root-owner-group -Zxz --build {unpacked} {deb}").run()?;
    let bytes = deb.metadata()?.len();
    ensure!(bytes <= LARGEST_DEB, "The package has {bytes} bytes, and may have {LARGEST_DEB}.");
    Ok(())
}
