//! Names that differ only by case. Windows and macOS take them for one file.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

/// An import may leave these endings off.
const IMPLIED: &[&str] = &[".ts", ".js", ".mts", ".mjs", ".json", ".rs"];

pub fn check(sh: &Shell) -> Result<()> {
    let files = cmd!(sh, "git ls-files -z --cached --others --exclude-standard").read()?;
    let found = clashes(files.split('\0'));
    ensure!(
        found.is_empty(),
        "These paths or import targets differ only by case, which Windows and macOS ignore. \
         Rename one of each:\n  {}",
        found.join("\n  ")
    );
    Ok(())
}

fn clashes<'a>(files: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut spellings: BTreeMap<String, BTreeSet<&str>> = BTreeMap::new();
    for file in files {
        let folders = file.match_indices('/').map(|(end, _)| &file[..end]);
        let imported_as = IMPLIED.iter().filter_map(|ending| file.strip_suffix(ending));
        for name in folders.chain(imported_as).chain([file]) {
            spellings.entry(name.to_lowercase()).or_default().insert(name);
        }
    }
    let clashing = spellings.into_values().filter(|names| names.len() > 1);
    clashing.map(|names| Vec::from_iter(names).join(" and ")).collect()
}

#[test]
fn files_folders_and_import_targets_all_clash() {
    let found = |files: &[&str]| clashes(files.iter().copied());
    assert_eq!(
        found(&["ui/Tray.svelte", "ui/tray.svelte.ts"]),
        ["ui/Tray.svelte and ui/tray.svelte"]
    );
    assert_eq!(found(&["README.md", "readme.md"]), ["README.md and readme.md"]);
    assert_eq!(found(&["ui/Gm/a.ts", "ui/gm/b.ts"]), ["ui/Gm and ui/gm"]);
    assert_eq!(found(&["Keys.ts", "keys/index.ts"]), ["Keys and keys"]);
    assert_eq!(found(&["Clock.svelte", "clock.ts", "clock/mod.rs"]), [""; 0]);
}
