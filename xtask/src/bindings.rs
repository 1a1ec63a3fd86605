//! The copies of the Rust wire types: the UI's, and the JSON Schema.

use std::{collections::BTreeMap, ffi::OsString, path::Path};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

const FOLDER: &str = "ui/src/protocol";
const SCHEMA: &str = "docs/schema.json";

fn schema(sh: &Shell) -> Result<String> {
    Ok(cmd!(sh, "cargo run --quiet --package obverse-table --example schema").read()? + "\n")
}

fn generate(sh: &Shell, folder: &Path) -> Result<()> {
    Ok(cmd!(sh, "cargo run --quiet --package obverse-table --example bindings -- {folder}")
        .run()?)
}

pub fn write(sh: &Shell) -> Result<()> {
    sh.write_file(SCHEMA, schema(sh)?)?;
    sh.remove_path(FOLDER)?;
    generate(sh, Path::new(FOLDER))
}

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
