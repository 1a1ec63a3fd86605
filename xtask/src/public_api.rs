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
    let check = cmd!(sh, "cargo semver-checks --color=never {LIBRARIES...} {against...}");
    let output = check.ignore_status().output()?;
    let report = String::from_utf8_lossy(&output.stdout);
    eprintln!("{report}{}", String::from_utf8_lossy(&output.stderr));
    ensure!(output.status.success(), "The check against the release failed.");
    let fields = new_fields_outside_views(&report);
    ensure!(fields.is_empty(), "Callers may build these structs:\n  {}", fields.join("\n  "));
    Ok(())
}

/// `TrayRoll` is part of a view, though its name does not say so.
fn new_fields_outside_views(report: &str) -> Vec<&str> {
    let is_view = |owner: &str| owner.ends_with("View") || owner == "TrayRoll";
    (report.lines().filter_map(|line| line.trim().strip_prefix("field ")))
        .filter(|field| !field.split('.').next().is_some_and(is_view))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_view_may_gain_a_field() {
        let report = "Failed in:\n  field GmView.notices in a.rs:1\n  field Request.step in b.rs:2";
        assert_eq!(new_fields_outside_views(report), ["Request.step in b.rs:2"]);
    }
}
