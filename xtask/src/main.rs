//! `cargo xtask`: one command each to run, develop, check and package Obverse on a fresh machine.

mod bindings;
mod package;
mod system;

use std::{
    env,
    path::Path,
    process::{Command, ExitCode},
};

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use crate::system::Need;

const USAGE: &str = "\
cargo xtask run [FILE]    build and start the app
cargo xtask dev [FILE]    start it with hot reload of the UI
cargo xtask test          run every check and test
cargo xtask package       build this platform's installer
cargo xtask bench         measure release builds beside their baselines
cargo xtask fmt           format all code
cargo xtask bindings      write the UI's types and the JSON Schema from the Rust types
cargo xtask screenshots   retake the pictures in docs/";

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
    let file = arguments.next().map(std::path::absolute).transpose()?;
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
        "package" => {
            set_up(&sh, Need::Build)?;
            package::build(&sh)?;
        }
        "bench" => {
            set_up(&sh, Need::Test)?;
            cmd!(sh, "cargo build --release --workspace --exclude xtask --bins --example empty --example bare_commit").run()?;
            cmd!(sh, "node tests/bench/main.js").run()?;
        }
        "fmt" => {
            npm(&sh, "setup")?;
            cmd!(sh, "cargo fmt --all").run()?;
            npm(&sh, "format")?;
        }
        "bindings" => bindings::write(&sh)?,
        "screenshots" => {
            set_up(&sh, Need::Test)?;
            cmd!(sh, "cargo build --workspace --exclude xtask").run()?;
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
    cmd!(sh, "cargo fmt --all --check").run()?;
    bindings::check(sh)?;
    for script in ["format:check", "lint", "check", "test"] {
        npm(sh, script)?;
    }
    cmd!(
        sh,
        "cargo clippy --workspace --all-targets --locked -- -D warnings"
    )
    .run()?;
    // Windows cannot rebuild xtask while it is running.
    cmd!(sh, "cargo test --workspace --exclude xtask --locked").run()?;
    if !cfg!(target_os = "linux") {
        println!("Skipped: the tests of the real windows, which need Linux's WebKitWebDriver.");
        return Ok(());
    }
    cmd!(sh, "cargo build --workspace --exclude xtask --locked").run()?;
    let mut tests = sh.read_dir("tests/e2e")?;
    tests.retain(|path| path.to_string_lossy().ends_with(".test.js"));
    Ok(cmd!(sh, "node --test --test-concurrency=1 {tests...}").run()?)
}
