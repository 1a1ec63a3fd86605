//! `cargo xtask`: one command each to run, develop, check and package Obverse on a fresh machine.

mod bindings;
mod case;
mod cross;
mod layers;
mod package;
mod public_api;
mod system;

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use crate::{cross::Route, system::Need};

const USAGE: &str = "\
cargo xtask run [FILE]        build and start the app
cargo xtask dev [FILE]        start it with hot reload of the UI
cargo xtask test              run every check and test
cargo xtask cross [FILTER]    lint for Windows and macOS, and run the core's tests under Wine
                              (with --without-rustup first, the toolchains are conda-forge's)
cargo xtask semver            check the crates' public items against the latest release
cargo xtask package [TARGET]  build this platform's installer
cargo xtask bench             measure release builds beside their baselines
cargo xtask fmt               format all code
cargo xtask bindings          write the UI's types and the JSON Schema from the Rust types
cargo xtask screenshots       retake the pictures in docs/";

/// Picks the two programs that users get.
const PROGRAMS: &[&str] = &["--package=obverse", "--package=obverse-cli"];
/// Picks all but xtask, which Windows could not replace while it runs.
const PRODUCT: &[&str] = &["--workspace", "--exclude=xtask"];

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> ExitCode {
    match perform() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform() -> Result<()> {
    let mut arguments = env::args().skip(1);
    let task = arguments.next().unwrap_or_default();
    let options: Vec<String> = arguments.collect();
    let file = options.first().map(std::path::absolute).transpose()?;
    let sh = Shell::new()?;
    // Read at run time, since one build of xtask may serve several checkouts.
    sh.change_dir(Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(".."));
    match task.as_str() {
        "run" => {
            set_up(&sh, Need::Build)?;
            cmd!(sh, "cargo run --release -- {file...}").run()?;
        }
        "dev" => dev(&sh, file.as_deref())?,
        "test" => test(&sh)?,
        "cross" => match options.split_first() {
            Some((first, rest)) if first == "--without-rustup" => {
                cross::check(&sh, Route::CondaOnly, rest)?
            }
            _ => cross::check(&sh, Route::RustupFirst, &options)?,
        },
        "semver" => public_api::check_semver(&sh)?,
        "package" => {
            set_up(&sh, Need::Build)?;
            package::build(&sh, options.first().map(String::as_str))?;
        }
        "bench" => {
            set_up(&sh, Need::Test)?;
            cmd!(sh, "cargo build --release {PROGRAMS...} --package obverse-store --bins --example empty --example bare_commit --example bridge").run()?;
            for part in ["main", "memory", "year", "notes"] {
                cmd!(sh, "node tests/bench/{part}.js").run()?;
            }
        }
        "fmt" => {
            npm(&sh, "setup")?;
            cmd!(sh, "cargo fmt --all").run()?;
            npm(&sh, "format")?;
        }
        "bindings" => bindings::write(&sh)?,
        "screenshots" => {
            set_up(&sh, Need::Test)?;
            cmd!(sh, "cargo build {PROGRAMS...}").run()?;
            cmd!(sh, "node tests/e2e/screenshots.js").run()?;
        }
        _ => bail!("there is no task “{task}”. The tasks are:\n\n{USAGE}"),
    }
    Ok(())
}

fn set_up(sh: &Shell, need: Need) -> Result<()> {
    system::provide(sh, need)?;
    npm(sh, "setup")
}

fn target_dir(sh: &Shell) -> PathBuf {
    sh.current_dir().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

fn npm(sh: &Shell, script: &str) -> Result<()> {
    Ok(cmd!(sh, "{NPM} --prefix ui run {script}").run()?)
}

fn dev(sh: &Shell, file: Option<&Path>) -> Result<()> {
    set_up(sh, Need::Build)?;
    // Started without npm in between, so that killing it really stops the server.
    let mut vite = Command::new("node")
        .arg("node_modules/vite/bin/vite.js")
        .current_dir(sh.current_dir().join("ui"))
        .spawn()?;
    let serving = (0..300).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        std::net::TcpStream::connect("localhost:5173").is_ok()
    });
    let app = serving.then(|| cmd!(sh, "cargo run --no-default-features -- {file...}").run());
    vite.kill()?;
    vite.wait()?;
    match app {
        Some(result) => Ok(result?),
        None => bail!("Vite did not start serving on port 5173"),
    }
}

/// The quick checks come first.
fn test(sh: &Shell) -> Result<()> {
    set_up(sh, Need::Test)?;
    case::check(sh)?;
    layers::check(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    for script in ["format:check", "lint", "check", "test"] {
        npm(sh, script)?;
    }
    cmd!(sh, "cargo clippy --workspace --all-targets --locked -- -D warnings").run()?;
    public_api::check_docs(sh)?;
    // Each choice of packages has features of its own, and would compile the crates again.
    cmd!(sh, "cargo build --locked {PRODUCT...} --bins --examples").run()?;
    bindings::check(sh)?;
    cmd!(sh, "cargo test --locked {PRODUCT...}").run()?;
    cmd!(sh, "cargo test --locked --package xtask").run()?;
    npm(sh, "build:testing")?;
    let mut tests = sh.read_dir("tests/e2e")?;
    tests.retain(|path| path.to_string_lossy().ends_with(".test.js"));
    // A test spends much of its time waiting. Node starts the files in the order of their names.
    Ok(cmd!(sh, "node --test --test-concurrency=2 {tests...}").run()?)
}
