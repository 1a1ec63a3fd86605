//! The standard libraries of other systems: rustup's where it has them, or else conda-forge's.

use std::{env, path::PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::{LINTED, RUN, tools};

/// The oldest Rust that builds Obverse. conda-forge has it for both linted targets.
const CONDA_RUST: &str = "1.94.0";

#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    RustupFirst,
    CondaOnly,
}

/// Makes `sh`'s cargo able to check the linted targets.
pub fn to_lint(sh: &Shell, route: Route) -> Result<()> {
    if rustup_has(sh, route, &LINTED) {
        return Ok(());
    }
    let mut packages = vec![format!("rust={CONDA_RUST}")];
    packages.extend(LINTED.map(|target| format!("rust-std-{target}={CONDA_RUST}")));
    let bin = from_conda(sh, &format!("rust-{CONDA_RUST}"), &packages)?.join("bin");
    let path = sh.var_os("PATH").unwrap_or_default();
    sh.set_var("PATH", env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&path)))?);
    // Cargo looks for `cargo clippy` in its own folder first, unless that is on the PATH.
    sh.set_var("CARGO", bin.join("cargo"));
    sh.set_var("RUSTC", bin.join("rustc"));
    sh.set_var("CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER", "cc");
    sh.set_var("CARGO_TARGET_DIR", tools(sh).join("target"));
    Ok(())
}

/// Makes `sh`'s cargo able to build the tests for Wine. Returns any options that it then needs.
pub fn to_run(sh: &Shell, route: Route) -> Result<Vec<&'static str>> {
    if rustup_has(sh, route, &[RUN]) {
        return Ok(Vec::new());
    }
    // conda-forge has no MinGW standard library, so this compiler builds one from its source.
    let version = cmd!(sh, "rustc --version").read()?;
    let version = version.split(' ').nth(1).context("rustc gave no version")?;
    let source = ["--no-deps".into(), format!("rust-src={version}")];
    let library = from_conda(sh, &format!("rust-src-{version}"), &source)?
        .join("lib/rustlib/src/rust/library");
    sh.set_var("RUSTC_BOOTSTRAP", "1");
    sh.set_var("__CARGO_TESTS_ONLY_SRC_ROOT", &library);
    // Cargo does not build the two objects that begin and end every MinGW program.
    let objects = sh.create_dir(tools(sh).join(format!("startup-{version}")))?;
    for name in ["rsbegin", "rsend"] {
        let (from, to) =
            (library.join(format!("rtstartup/{name}.rs")), objects.join(format!("{name}.o")));
        cmd!(sh, "rustc --emit=obj --crate-type lib -Cpanic=abort --target {RUN} {from} -o {to}")
            .run()?;
    }
    sh.set_var("CARGO_ENCODED_RUSTFLAGS", format!("-L{}", objects.display()));
    Ok(vec!["-Zbuild-std"])
}

fn rustup_has(sh: &Shell, route: Route, targets: &[&str]) -> bool {
    route == Route::RustupFirst && cmd!(sh, "rustup target add {targets...}").run().is_ok()
}

/// Installs packages in a folder of their own, once, and returns it.
fn from_conda(sh: &Shell, name: &str, packages: &[String]) -> Result<PathBuf> {
    let folder = tools(sh).join(name);
    let done = folder.join("complete");
    if !done.exists() {
        sh.remove_path(&folder)?;
        cmd!(
            sh,
            "micromamba create --yes --quiet --prefix {folder} --channel conda-forge {packages...}"
        )
        .run()
        .context("This needs either rustup's targets or micromamba. Install one of them")?;
        sh.write_file(done, "")?;
    }
    Ok(folder)
}
