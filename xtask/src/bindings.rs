//! The copies of the Rust wire types: the UI's, and the JSON Schema.

use std::{collections::BTreeMap, ffi::OsString, path::Path};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::target_dir;

const FOLDER: &str = "ui/src/protocol";
const SCHEMA: &str = "docs/schema.json";

/// Runs one of obverse-table's examples, which has been built.
fn example<'a>(sh: &'a Shell, name: &str) -> Cmd<'a> {
    sh.cmd(target_dir(sh).join("debug/examples").join(name))
}

fn schema(sh: &Shell) -> Result<String> {
    Ok(example(sh, "schema").read()? + "\n")
}

fn generate(sh: &Shell, folder: &Path) -> Result<()> {
    Ok(example(sh, "bindings").arg(folder).run()?)
}

pub fn write(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo build --quiet --package obverse-table --examples").run()?;
    sh.write_file(SCHEMA, schema(sh)?)?;
    sh.remove_path(FOLDER)?;
    generate(sh, Path::new(FOLDER))
}

/// Call it once the workspace's examples are built.
pub fn check(sh: &Shell) -> Result<()> {
    let fresh = sh.create_temp_dir()?;
    generate(sh, fresh.path())?;
    ensure!(
        contents(sh, fresh.path())? == contents(sh, Path::new(FOLDER))?
            && schema(sh)? == sh.read_file(SCHEMA)?,
        "{FOLDER} or {SCHEMA} is stale. Run `cargo xtask bindings` and commit the result."
    );
    Ok(())
}

fn contents(sh: &Shell, folder: &Path) -> Result<BTreeMap<Option<OsString>, String>> {
    let read = |path: &Path| Ok((path.file_name().map(Into::into), sh.read_file(path)?));
    sh.read_dir(folder)?.iter().map(|path| read(path)).collect()
}
