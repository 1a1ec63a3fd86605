//! Writes every type that the UI sends or receives into the folder given, with one file for each
//! Rust folder that they come from. Run it with `cargo xtask bindings`.

use std::{
    any::type_name,
    collections::{BTreeMap, BTreeSet},
    fs,
    path::PathBuf,
};

use obverse_rules::{Action, Refusal};
use obverse_store::{Preferences, TaskView};
use obverse_table::{
    Answer, DisplayView, FileDialog, FileRequest, Frame, JoinAs, JoinState, LibraryRequest,
    MenuCommand, Network, PhonesRequest, PhonesView, Published, Query, Report, SeatLink, Setting,
    SourcePreview,
};
use ts_rs::{Config, TS, TypeVisitor};

const HEADER: &str = "// Generated from the Rust types by `cargo xtask bindings`. Do not edit.\n";

/// Every type met so far, by its TypeScript name.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, Declaration>,
}

struct Declaration {
    topic: &'static str,
    text: String,
    uses: Vec<String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // A number or a list has no declaration of its own.
        if T::output_path().is_none() || self.by_name.contains_key(&T::ident(&self.config)) {
            return;
        }
        let uses = T::WithoutGenerics::dependencies(&self.config);
        let declaration = Declaration {
            topic: folder_of(type_name::<T>()),
            text: format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config)),
            uses: uses.into_iter().map(|used| used.ts_name).collect(),
        };
        self.by_name.insert(T::ident(&self.config), declaration);
        T::visit_dependencies(self);
    }
}

/// The folder in a type's path: its crate's layer, or within `games` the game's own.
fn folder_of(path: &str) -> &str {
    match path.split("::").collect::<Vec<_>>()[..] {
        [_, "games", "common" | "saved", ..] | [_, "games", _] => "games",
        [_, "games", game, ..] => game,
        [_, layer, ..] => layer,
        _ => path,
    }
}

impl Declarations {
    fn file(&self, topic: &str) -> String {
        let own = || self.by_name.values().filter(|declared| declared.topic == topic);
        let mut imports: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for name in own().flat_map(|declared| &declared.uses) {
            imports.entry(self.by_name[name].topic).or_default().insert(name);
        }
        imports.remove(topic);
        let imports = imports.into_iter().map(|(from, names)| {
            format!("import type {{ {} }} from './{from}';\n", Vec::from_iter(names).join(", "))
        });
        let declarations = own().map(|declared| declared.text.clone());
        HEADER.to_owned() + &imports.chain(declarations).collect::<String>()
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name the folder to write")?);
    // JSON carries every integer as a number, whatever its size in Rust.
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, by_name: BTreeMap::new() };
    all.visit::<Action>();
    all.visit::<Answer>();
    all.visit::<DisplayView>();
    all.visit::<FileDialog>();
    all.visit::<FileRequest>();
    all.visit::<Frame>();
    all.visit::<JoinAs>();
    all.visit::<JoinState>();
    all.visit::<LibraryRequest>();
    all.visit::<MenuCommand>();
    all.visit::<Network>();
    all.visit::<PhonesRequest>();
    all.visit::<PhonesView>();
    all.visit::<Preferences>();
    all.visit::<Published>();
    all.visit::<Query>();
    all.visit::<Refusal>();
    all.visit::<Report>();
    all.visit::<SourcePreview>();
    all.visit::<TaskView>();
    all.visit::<SeatLink>();
    all.visit::<Setting>();

    fs::create_dir_all(&folder)?;
    let mut index = HEADER.to_owned();
    for topic in all.by_name.values().map(|declared| declared.topic).collect::<BTreeSet<_>>() {
        fs::write(folder.join(format!("{topic}.ts")), all.file(topic))?;
        index += &format!("export type * from './{topic}';\n");
    }
    Ok(fs::write(folder.join("index.ts"), index)?)
}
