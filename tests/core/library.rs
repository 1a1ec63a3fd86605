use std::{fs, path::PathBuf};

use obverse_store::{DataDir, Entry, Listing};
use obverse_table::{Desk, DeskView, LibraryRequest as Ask};

use crate::support::*;

struct Shelf {
    desk: Desk,
    _folder: tempfile::TempDir,
}

impl Shelf {
    fn with(titles: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut shelf = Self { desk: Desk::new(DataDir::at(folder.path()), None), _folder: folder };
        for title in titles {
            shelf.ask(Ask::Create { title: (*title).into() });
        }
        shelf
    }

    /// Carries out a request, then goes back to the library.
    fn ask(&mut self, request: Ask) -> Listing {
        self.desk.manage(request).unwrap();
        self.desk.manage(Ask::Close).unwrap();
        match self.desk.view() {
            DeskView::Library { listing, .. } => listing,
            other => panic!("{other:?}"),
        }
    }

    fn path(&mut self, title: &str) -> PathBuf {
        let listing = self.ask(Ask::Close);
        let mut all = listing.campaigns.into_iter().chain(listing.deleted);
        all.find(|entry| entry.title == title).unwrap().path.into()
    }
}

fn titles(entries: &[Entry]) -> Vec<&str> {
    let mut titles: Vec<&str> = entries.iter().map(|entry| entry.title.as_str()).collect();
    titles.sort_unstable();
    titles
}

#[test]
fn any_title_is_kept_under_a_safe_file_name() {
    let long = "強".repeat(200);
    for (title, file) in [
        ("Face/Off: \"Troy\"?", "Face Off Troy"),
        ("CON", "Campaign"),
        ("nul?", "Campaign"),
        ("../..", "Campaign"),
        (".hidden.", "hidden"),
        (&long, &"強".repeat(40)),
    ] {
        let path = Shelf::with(&[title]).path(title);
        assert_eq!(path.file_name().unwrap().to_str(), Some(&*format!("{file}.obverse")));
    }
}

#[test]
fn campaigns_are_renamed_duplicated_deleted_and_restored() {
    let mut shelf = Shelf::with(&["Harbour", "Harbour"]);
    let path = shelf.path("Harbour");
    shelf.ask(Ask::Rename { path, title: "Docks".into() });
    let path = shelf.path("Docks");
    assert!(path.ends_with("Docks.obverse"));
    shelf.ask(Ask::Duplicate { path: path.clone() });
    let bytes = fs::read(&path).unwrap();

    let listing = shelf.ask(Ask::Delete { path: path.clone() });
    assert_eq!(titles(&listing.campaigns), ["Docks (copy)", "Harbour"]);
    let deleted = shelf.path("Docks");
    let listing = shelf.ask(Ask::Restore { path: deleted });
    assert_eq!(titles(&listing.campaigns), ["Docks", "Docks (copy)", "Harbour"]);
    assert!(listing.deleted.is_empty() && fs::read(&path).unwrap() == bytes);

    assert_eq!(shelf.desk.manage(Ask::Erase { path: path.clone() }).unwrap_err().code, NotFound);
    shelf.ask(Ask::Delete { path });
    let deleted = shelf.path("Docks");
    assert!(shelf.ask(Ask::Erase { path: deleted }).deleted.is_empty());
}

#[test]
fn a_file_opened_from_elsewhere_comes_first_and_is_restored_to_its_place() {
    let mut shelf = Shelf::with(&["Old"]);
    let mut outside = TestCampaign::with(&["North", "South"]);
    shelf.ask(Ask::Open { path: outside.path() });
    let said = serde_json::to_value(shelf.desk.view()).unwrap()["trouble"].to_string();
    assert!(said.contains("open in another"), "{said}");
    outside.close();

    let first = shelf.ask(Ask::Open { path: outside.path() }).campaigns.remove(0);
    assert_eq!((&*first.title, first.elsewhere), ("Harbour", true));
    assert_eq!(first.players, ["North", "South"]);
    shelf.ask(Ask::Delete { path: first.path.into() });
    assert!(!outside.path().exists());
    let deleted = shelf.path("Harbour");
    shelf.ask(Ask::Restore { path: deleted });
    assert!(outside.path().exists());
}
