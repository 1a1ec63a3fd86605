//! `cargo xtask cross`: checking Windows and macOS from Linux.

mod toolchains;
mod wine;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

pub use self::toolchains::Route;
use crate::system::Need;

/// Picks the crates that build without a webview or Node.
const CORE: &[&str] = &[
    "--workspace",
    "--no-default-features",
    "--exclude=obverse",
    "--exclude=obverse-cli",
    "--exclude=obverse-pages",
    "--exclude=xtask",
];

/// What releases are built for. Intel Macs compile the same code as Apple silicon.
const LINTED: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];
/// Linking for MSVC takes Microsoft's SDK, so the tests that are run use MinGW.
const RUN: &str = "x86_64-pc-windows-gnu";

/// `test_options` go to the tests, as after `cargo test --`.
pub fn check(sh: &Shell, route: Route, test_options: &[String]) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "This runs on Linux. Here, run `cargo xtask test`.");
    crate::set_up(sh, Need::Cross)?;
    lint(sh, route)?;
    let sh = sh.clone();
    let options = toolchains::to_run(&sh, route)?;
    wine::set_up(&sh)?;
    Ok(cmd!(sh, "cargo test --locked --no-fail-fast {CORE...} --target {RUN} {options...} -- {test_options...}").run()?)
}

fn lint(sh: &Shell, route: Route) -> Result<()> {
    let sh = sh.clone();
    toolchains::to_lint(&sh, route)?;
    // Nothing is linked, so these keep build scripts from compiling C with an SDK that we lack.
    for switch in ["DOCS_RS", "LIBSQLITE3_SYS_USE_PKG_CONFIG", "SQLITE3_NO_PKG_CONFIG"] {
        sh.set_var(switch, "1");
    }
    for target in LINTED {
        cmd!(
            sh,
            "cargo clippy --workspace --all-targets --locked --target {target} -- -D warnings"
        )
        .run()?;
    }
    Ok(())
}

/// Where the tools that this fetches are kept.
fn tools(sh: &Shell) -> PathBuf {
    crate::target_dir(sh).join("cross")
}
