//! What programs written against a release rely on. `tests/released` has a folder for each release.

mod schema;

use std::{fs, panic::UnwindSafe, path::PathBuf};

use crate::support::*;

fn releases() -> Vec<PathBuf> {
    let folders = fs::read_dir(fixture("released")).unwrap();
    folders.map(|folder| folder.unwrap().path()).collect()
}

#[test]
fn released_playthroughs_still_play() {
    let files = releases().into_iter().flat_map(|release| fs::read_dir(release).unwrap());
    let mut files: Vec<PathBuf> = files.map(|file| file.unwrap().path()).collect();
    files.retain(|file| file.extension().unwrap() == "jsonl");
    assert!(files.len() >= 6);
    for file in files {
        let mut table = TestCampaign::new();
        for request in requests_in(&file) {
            table.accepts(&request);
        }
        // Flip's example stops in the middle of its second scene.
        let status = if file.ends_with("flip.jsonl") { "playing" } else { "finished" };
        assert_eq!(table.view("gm")["games"][0]["status"], status, "{file:?}");
    }
}

/// The UI's type check shows that each of these files resolves.
#[test]
fn released_binding_paths_are_still_there() {
    for release in releases() {
        for name in fs::read_to_string(release.join("bindings.txt")).unwrap().lines() {
            let file = fs::read_to_string(fixture(&format!("../ui/src/bindings/{name}.ts")));
            assert!(file.is_ok_and(|text| text.contains(&format!(" {name} }}"))), "{name}");
        }
    }
}

/// A private field can take these traits away, and the compiler says nothing.
#[test]
fn released_handles_still_cross_threads_and_panics() {
    fn crosses<T: Send + Sync + UnwindSafe>() {}
    crosses::<obverse_table::DeskHandle>();
    crosses::<&obverse_table::DeskHandle>();
    crosses::<obverse_server::Server>();
    crosses::<&obverse_server::Server>();
    crosses::<obverse_server::Phones>();
}
