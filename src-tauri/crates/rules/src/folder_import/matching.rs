//! Which note or clock a file was last time, and which side has changed since.

use std::collections::{BTreeMap, BTreeSet};

use super::FolderContents;
use crate::{
    base::{Id, Origin, digest},
    campaign::Campaign,
};

/// A note or a clock, as the folder has it now.
pub(super) struct File {
    pub path: String,
    pub digest: String,
}

/// An item of the campaign that a file of this folder has been.
pub(super) struct Known {
    pub id: Id,
    pub origin: Origin,
    /// Its digest now.
    pub now: String,
    /// Whether only an export's record says so.
    pub is_from_export: bool,
}

pub(super) enum Verdict {
    New,
    Unchanged(Id),
    Update(Id),
    KeepBoth,
}

pub(super) struct Matcher {
    /// By path. There are several once both sides of a change have been kept.
    known: BTreeMap<String, Vec<Known>>,
    /// The paths that are no longer in the folder, by what their files held.
    gone: BTreeMap<String, Vec<String>>,
}

impl Matcher {
    pub fn new(all: Vec<Known>, files: &[File]) -> Self {
        let present: BTreeSet<&str> = files.iter().map(|file| file.path.as_str()).collect();
        let (mut known, mut gone) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        for one in all {
            let Origin { path, file, .. } = &one.origin;
            if !present.contains(path.as_str()) && *file != digest(&[""]) {
                gone.entry(file.clone()).or_default().push(path.clone());
            }
            known.entry(path.clone()).or_default().push(one);
        }
        Self { known, gone }
    }

    /// Judges a file, and gives up the items that it has been. One that was only moved or renamed is
    /// known by what it holds.
    pub fn take(&mut self, file: &File) -> (Verdict, Vec<Known>) {
        let moved = |Self { known, gone }: &mut Self| {
            let paths = gone.get_mut(&file.digest)?;
            std::iter::from_fn(|| paths.pop()).find_map(|path| known.remove(&path))
        };
        let items = self.known.remove(&file.path).or_else(|| moved(self)).unwrap_or_default();
        let agrees = |item: &&Known| item.origin.file == file.digest || item.now == file.digest;
        let untouched = items.iter().rfind(|item| item.now == item.origin.own);
        let verdict = match (items.iter().rfind(agrees), untouched) {
            (Some(item), _) => Verdict::Unchanged(item.id.clone()),
            (_, Some(item)) => Verdict::Update(item.id.clone()),
            _ if items.is_empty() => Verdict::New,
            _ => Verdict::KeepBoth,
        };
        (verdict, items)
    }

    /// Those of these items that no file of this folder has been.
    pub fn strangers<'a>(&self, all: impl Iterator<Item = &'a Id>) -> BTreeSet<&'a Id> {
        let known: BTreeSet<&Id> = self.known.values().flatten().map(|item| &item.id).collect();
        all.filter(|id| !known.contains(id)).collect()
    }

    /// How many items no file has taken.
    pub fn left(&self) -> usize {
        self.known.values().map(Vec::len).sum()
    }
}

impl FolderContents {
    /// The origin of an item that agrees with this file.
    pub(super) fn origin(&self, file: &File) -> Origin {
        Origin {
            place: digest(&[&self.place]),
            folder: self.name.clone(),
            path: file.path.clone(),
            file: file.digest.clone(),
            own: file.digest.clone(),
        }
    }

    /// Records among a known item's origins that its file has been read again. `written` is the
    /// item's new digest, if it has just been updated.
    pub(super) fn record_reading(
        &self,
        file: &File,
        item: &Known,
        written: Option<String>,
        all: &mut Vec<Origin>,
    ) {
        let was = &item.origin;
        // The export's own record goes on serving.
        if item.is_from_export && (&was.path, &was.file) == (&file.path, &file.digest) {
            return;
        }
        let own = if item.now == file.digest { &item.now } else { &was.own };
        let origin = Origin { own: written.unwrap_or_else(|| own.clone()), ..self.origin(file) };
        match all.iter_mut().find(|earlier| *earlier == was) {
            Some(earlier) => *earlier = origin,
            None => all.push(origin),
        }
    }
}

/// The place by which the campaign knows this folder. One that was moved or copied is known if most
/// of its files are unchanged, or if it has kept its name and most of its paths. Any other is another
/// folder, whatever paths it shares.
pub(super) fn earlier_place<'a>(
    campaign: &Campaign,
    folder: &FolderContents,
    files: impl Iterator<Item = &'a File>,
) -> String {
    #[derive(Default)]
    struct Likeness {
        paths: usize,
        named_alike: usize,
        unchanged: usize,
    }
    let (here, empty) = (digest(&[&folder.place]), digest(&[""]));
    let files: BTreeMap<&str, &str> = files.map(|file| (&*file.path, &*file.digest)).collect();
    let (mut places, mut seen) = (BTreeMap::<&str, Likeness>::new(), BTreeSet::new());
    for origin in campaign.origins().filter(|origin| seen.insert((&origin.place, &origin.path))) {
        let (likeness, now) = (places.entry(&origin.place).or_default(), files.get(&*origin.path));
        likeness.paths += 1;
        likeness.named_alike += usize::from(now.is_some() && origin.folder == folder.name);
        likeness.unchanged += usize::from(now == Some(&&*origin.file) && origin.file != empty);
    }
    let is_own_export = folder.exported.values().any(|note| campaign.exported(note).is_some());
    if is_own_export || places.contains_key(&*here) {
        return here;
    }
    let alike =
        places.into_iter().filter(|(_, it)| 2 * it.named_alike.max(it.unchanged) > it.paths);
    let best = alike.max_by_key(|(_, it)| (it.unchanged, it.named_alike));
    best.map_or(here, |(place, _)| place.into())
}
