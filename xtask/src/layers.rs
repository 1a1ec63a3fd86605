//! Each crate's folders are layers, and a folder may use only those listed before it. That rules
//! out any cycle between folders.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use proc_macro2::{TokenStream, TokenTree};
use xshell::{Shell, cmd};

/// `games/*` stands for each game's folder, so one game cannot use another.
const LAYERS: &[(&str, &[&str])] = &[
    (
        "src-tauri/crates/rules/src",
        &[
            "base",
            "players",
            "dice",
            "clocks",
            "notebook",
            "prep",
            "games/common",
            "games/*",
            "games",
            "campaign",
            "engine",
            "folder_import",
            "views",
            "recap",
        ],
    ),
    (
        "src-tauri/crates/store/src",
        &["disk", "tables", "data_dir", "backups", "campaign_file", "library"],
    ),
    ("src-tauri/crates/exchange/src", &["formats", "import", "folder", "recap"]),
    ("src-tauri/crates/table/src", &["platform", "session", "files", "desk"]),
    ("src-tauri/src", &["windows"]),
];

pub fn check(sh: &Shell) -> Result<()> {
    let mut faults = Vec::new();
    for (root, layers) in LAYERS {
        let listed = cmd!(sh, "git -C {root} ls-files --cached --others --exclude-standard *.rs")
            .quiet()
            .read()?;
        let files: Vec<&str> =
            listed.lines().filter(|file| sh.path_exists(Path::new(root).join(file))).collect();
        for file in &files {
            let source = sh.read_file(Path::new(root).join(file))?;
            let found = Crate { layers, files: &files }.faults(file, &source)?;
            faults.extend(found.into_iter().map(|fault| format!("{root}/{file} {fault}")));
        }
    }
    ensure!(
        faults.is_empty(),
        "A folder may use only the layers before it in xtask/src/layers.rs, each by its own path:\n  {}",
        faults.join("\n  ")
    );
    Ok(())
}

struct Crate<'a> {
    layers: &'a [&'a str],
    files: &'a [&'a str],
}

impl Crate<'_> {
    fn faults(&self, file: &str, source: &str) -> Result<Vec<String>> {
        let module = file.trim_end_matches(".rs").trim_end_matches("/mod");
        let module: Vec<String> = module.split('/').map(String::from).collect();
        // The files at a crate's root put the layers together, and may use them all.
        let Some(own) = self.folder(&module) else { return Ok(Vec::new()) };
        let Some(own_rank) = self.rank(&own) else {
            return Ok(vec!["is in a folder that is not listed".into()]);
        };
        let is_allowed = |path: &Vec<String>| {
            self.folder(path).is_some_and(|used| {
                used == own || self.rank(&used).is_some_and(|rank| rank < own_rank)
            })
        };
        let mut paths = Vec::new();
        find_paths(
            source.parse().map_err(|error| anyhow!("{file}: {error}"))?,
            &module,
            &mut paths,
        );
        paths.retain(|path| !is_allowed(path));
        Ok(paths.iter().map(|path| format!("uses crate::{}", path.join("::"))).collect())
    }

    /// The deepest folder that a path from the crate's root leads into.
    fn folder(&self, path: &[String]) -> Option<String> {
        let holds_files =
            |folder: &String| self.files.iter().any(|file| file.starts_with(&format!("{folder}/")));
        (1..=path.len()).rev().map(|depth| path[..depth].join("/")).find(holds_files)
    }

    fn rank(&self, folder: &str) -> Option<usize> {
        let place = |name: &str| self.layers.iter().position(|layer| *layer == name);
        place(folder).or_else(|| place(&format!("{}/*", folder.rsplit_once('/')?.0)))
    }
}

/// Collects each path that starts with `crate` or `super`, as a path from the crate's root. It reads
/// tokens, so that paths inside macros count too.
fn find_paths(tokens: TokenStream, module: &[String], found: &mut Vec<Vec<String>>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut at = 0;
    while at < tokens.len() {
        at += match &tokens[at..] {
            [TokenTree::Ident(word), TokenTree::Ident(name), TokenTree::Group(body), ..]
                if word == "mod" =>
            {
                find_paths(body.stream(), &[module, &[name.to_string()]].concat(), found);
                3
            }
            path @ [TokenTree::Ident(word), TokenTree::Punct(_), ..]
                if word == "crate" || word == "super" =>
            {
                read_path(path, module.to_vec(), found)
            }
            [TokenTree::Group(group), ..] => {
                find_paths(group.stream(), module, found);
                1
            }
            _ => 1,
        };
    }
}

/// Reads one path, or a tree of them in braces. Returns how many tokens that took.
fn read_path(tokens: &[TokenTree], mut path: Vec<String>, found: &mut Vec<Vec<String>>) -> usize {
    let is =
        |token: &TokenTree, mark| matches!(token, TokenTree::Punct(it) if it.as_char() == mark);
    match tokens.first() {
        Some(TokenTree::Ident(word)) if word == "crate" => path.clear(),
        Some(TokenTree::Ident(word)) if word == "super" => drop(path.pop()),
        Some(TokenTree::Ident(word)) => path.push(word.to_string()),
        Some(TokenTree::Group(branches)) => {
            let branches: Vec<TokenTree> = branches.stream().into_iter().collect();
            for branch in branches.split(|token| is(token, ',')).filter(|it| !it.is_empty()) {
                read_path(branch, path.clone(), found);
            }
            return 1;
        }
        _ => {}
    }
    match tokens {
        [_, one, two, rest @ ..] if is(one, ':') && is(two, ':') => {
            3 + read_path(rest, path, found)
        }
        _ => {
            found.push(path);
            1
        }
    }
}

#[test]
fn only_earlier_layers_may_be_used() {
    let layers = &["base", "games/common", "games/*", "games", "views"];
    let files = &[
        "base/id.rs",
        "games/mod.rs",
        "games/common/mod.rs",
        "games/a/mod.rs",
        "games/b/mod.rs",
        "views/mod.rs",
        "new/mod.rs",
    ];
    let faults = |file, source| Crate { layers, files }.faults(file, source).unwrap();
    let fine = "use crate::{base::{self, Id}, games::common::Game}; mod tests { use super::*; }";
    assert_eq!(faults("games/a/mod.rs", fine), [""; 0]);
    assert_eq!(faults("games/mod.rs", "use crate::games::a::A;"), [""; 0]);
    for (file, source, used) in [
        ("base/id.rs", "use crate::{base::Code, views::View};", "views::View"),
        ("base/id.rs", "fn f() { m!(super::super::views::of()) }", "views::of"),
        ("games/a/mod.rs", "use super::b::B;", "games::b::B"),
        ("games/a/mod.rs", "use crate::games::Kind;", "games::Kind"),
        ("views/mod.rs", "use crate::Id;", "Id"),
    ] {
        assert_eq!(faults(file, source), [format!("uses crate::{used}")]);
    }
    assert_eq!(faults("new/mod.rs", ""), ["is in a folder that is not listed"]);
}
