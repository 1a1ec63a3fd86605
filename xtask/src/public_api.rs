//! The library crates' public items: each is documented, and none that was released is lost.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

const LATEST_RELEASE: &str = "9091a30";
const LIBRARIES: &[&str] = &[
    "--package=obverse-exchange",
    "--package=obverse-rules",
    "--package=obverse-server",
    "--package=obverse-store",
    "--package=obverse-table",
];

/// The lint also asks for a comment on every field and variant, where one would mostly repeat the
/// name. A deprecated alias already says what replaces it.
const EXEMPT: &[&str] = &["for a struct field", "for a variant", "compat.rs"];

pub fn check_docs(sh: &Shell) -> Result<()> {
    let lint = cmd!(
        sh,
        "cargo clippy --quiet --locked --no-default-features --message-format=short {LIBRARIES...} -- -W missing_docs"
    );
    let warnings = lint.read_stderr()?;
    let missing: Vec<&str> = warnings
        .lines()
        .filter(|line| line.contains("missing documentation"))
        .filter(|line| !EXEMPT.iter().any(|exempt| line.contains(exempt)))
        .collect();
    ensure!(missing.is_empty(), "Document these public items:\n  {}", missing.join("\n  "));
    Ok(())
}

/// This needs the git history and a tool that is slow to build, so `cargo xtask test` leaves it out.
pub fn check_semver(sh: &Shell) -> Result<()> {
    if cmd!(sh, "cargo semver-checks --version").quiet().output().is_err() {
        cmd!(sh, "cargo install --locked --debug cargo-semver-checks").run()?;
    }
    let against = ["--baseline-rev", LATEST_RELEASE, "--release-type", "minor"];
    Ok(cmd!(sh, "cargo semver-checks {LIBRARIES...} {against...}").run()?)
}
