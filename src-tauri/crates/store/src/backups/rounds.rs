//! What the backup thread does each time that it wakes: first any purge, then any backup that is due.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use super::{BackupFolder, Source, owner::Owner, second, status::Failure, worker::SharedStatus};
use crate::{
    disk::{Fault, Tasks, draft},
    tables::{format, pictures, purges::Mark, snapshot::Snapshot, version::Version},
};

const EVERY: Duration = Duration::from_secs(10 * 60);
/// How soon to try again after a failure, which may itself be slow.
const RETRY: Duration = Duration::from_secs(20);
const LOCAL: usize = 0;
const SECOND: usize = 1;

/// A time of day in seconds since 1970, and the instant at which the clock said so.
type Moment = (i64, Instant);

/// When something is next to be tried.
#[derive(Clone, Copy, Default, PartialEq)]
enum Next {
    #[default]
    Never,
    Now,
    Retry(Instant),
}

impl Next {
    fn after(failure: &Failure) -> Self {
        match failure {
            None => Self::Never,
            // Looking for a disk is quick.
            Some((_, Fault::Missing)) => Self::Now,
            Some(_) => Self::Retry(Instant::now() + RETRY),
        }
    }

    fn has_come(self) -> bool {
        self == Self::Now || matches!(self, Self::Retry(at) if at <= Instant::now())
    }
}

pub(super) struct Rounds {
    source: Source,
    tasks: Tasks,
    status: SharedStatus,
    /// The latest save that it has been told of.
    saved: Option<(Version, Moment)>,
    /// When the latest round of backups was, and which save it kept unless it was put off.
    last: Option<(Option<Version>, Moment)>,
    marks: Vec<Mark>,
    scrubs: [Next; 2],
    backups: [Next; 2],
}

impl Rounds {
    pub fn new(source: Source, tasks: Tasks, status: SharedStatus) -> Self {
        let (scrubs, backups) = Default::default();
        Self { source, tasks, status, saved: None, last: None, marks: Vec::new(), scrubs, backups }
    }

    pub fn note_save(&mut self, version: Version, now: i64) {
        self.saved = Some((version, (now, Instant::now())));
    }

    pub fn hurry(&mut self) {
        self.last = None;
    }

    pub fn note_purges(&mut self, marks: Vec<Mark>) {
        (self.marks, self.scrubs) = (marks, [Next::Now; 2]);
    }

    pub fn run(&mut self) {
        for place in [LOCAL, SECOND] {
            if self.scrubs[place].has_come() {
                self.scrub(place);
            }
        }
        let Some((version, (said, at))) = self.saved else { return };
        let now = said.saturating_add_unsigned(at.elapsed().as_secs());
        // Either clock will do: the system's may be wrong, and the steady one may stop in sleep.
        let is_due = |(was, (then, since)): (Option<Version>, Moment)| {
            was != Some(version)
                && (since.elapsed() >= EVERY || then.abs_diff(now) >= EVERY.as_secs())
        };
        if self.last.is_none_or(is_due) {
            (self.last, self.backups) =
                (Some((Some(version), (now, Instant::now()))), [Next::Now; 2]);
        }
        if self.backups.iter().any(|next| next.has_come()) {
            self.back_up(version, now);
        }
        if self.last.is_some_and(|(kept, _)| kept == Some(version))
            && self.backups[LOCAL] == Next::Never
        {
            self.status.get().waiting_since = None;
        }
    }

    fn scrub(&mut self, place: usize) {
        let (backups, mut deleted) = (&self.source.backups, 0);
        let mut scrub = |folder: &BackupFolder| {
            let task = self.tasks.start_unstoppable("Removing the SECRETs from backups");
            folder
                .scrub(&backups.id, &self.marks, &task, &mut deleted)
                .err()
                .map(|fault| (folder.0.clone(), fault))
        };
        let (local, chosen) = (backups.local(), backups.data_dir.second_folder());
        let (mut failure, mut is_away) = (None, false);
        if place == LOCAL {
            failure = scrub(&local).or(self.sweep_drafts());
        } else {
            let mut roots = second::used(&local);
            roots.extend(
                chosen
                    .clone()
                    .filter(|root| !roots.contains_key(root))
                    .map(|root| (root, usize::MAX)),
            );
            for (root, purges) in roots {
                let failed = match second::find(&root, &backups.id) {
                    Some(folder) => scrub(&folder).or_else(|| {
                        second::note_used(&local, &root, self.marks.len());
                        None
                    }),
                    None if root.is_dir() => None,
                    None => (purges < self.marks.len()).then(|| (root.clone(), Fault::Missing)),
                };
                // A former folder is purged when it can be, but its disk may be gone for good.
                if Some(&root) == chosen.as_ref() {
                    (failure, is_away) = (failed, !root.is_dir());
                }
            }
        }
        self.scrubs[place] = if is_away { Next::Now } else { Next::after(&failure) };
        let mut status = self.status.get();
        status.deleted += deleted;
        status.purge[place] = failure.filter(|_| !self.marks.is_empty());
    }

    fn sweep_drafts(&self) -> Failure {
        let Source { path, backups, .. } = &self.source;
        let usual = [backups.data_dir.campaigns(), path.with_file_name("")];
        let folders = usual.into_iter().chain(Owner::load(backups).draft_folders);
        let failures =
            folders.map(|folder| draft::sweep(&folder).err().map(|fault| (folder, fault)));
        // One that fails must not hold up the others.
        failures.fold(None, Option::or)
    }

    fn back_up(&mut self, version: Version, now: i64) {
        let (name, mut snapshot) = (self.source.backups.next_name(now), None);

        for place in [LOCAL, SECOND] {
            if !self.backups[place].has_come() {
                continue;
            }
            let root = match place {
                LOCAL => Some(self.source.backups.local().0),
                _ => self.source.backups.data_dir.second_folder(),
            };
            let failure = root.and_then(|root| {
                let fault = self.write(place, &root, (&name, version), &mut snapshot).err()?;
                Some((root, fault))
            });
            let is_cancelled = matches!(failure, Some((_, Fault::Cancelled)));
            // A backup that is cancelled, or whose campaign is away, waits for the next round.
            let is_put_off = is_cancelled || matches!(failure, Some((_, Fault::Replaced)));
            let failure = failure.filter(|_| !is_put_off);
            self.backups[place] = Next::after(&failure);
            if is_put_off {
                self.last = self.last.map(|(_, moment)| (None, moment));
            }
            let mut status = self.status.get();
            status.knows_of_second &= place == LOCAL || failure.is_some();
            status.backup[place] = failure;
        }
    }

    fn write(
        &self,
        place: usize,
        root: &Path,
        (name, version): (&str, Version),
        snapshot: &mut Option<Snapshot>,
    ) -> Result<(), Fault> {
        let Source { path, backups, .. } = &self.source;
        let found =
            if place == LOCAL { Some(backups.local()) } else { second::find(root, &backups.id) };
        if found.as_ref().is_some_and(|folder| folder.is_up_to(version)) {
            return Ok(());
        }
        if place == SECOND && !root.is_dir() {
            return Err(Fault::Missing);
        }
        let task = self.tasks.start("Backing up");
        let snapshot = match snapshot {
            Some(snapshot) => snapshot,
            None => snapshot.insert(self.read(version)?),
        };
        let folder = match found {
            Some(folder) => folder,
            None => second::find_or_make(root, &backups.id, snapshot.campaign()?.title())?,
        };
        if place == SECOND && !second::used(&backups.local()).contains_key(root) {
            second::note_used(&backups.local(), root, self.marks.len());
        }
        // A picture that is damaged in the campaign must not stop the rest being backed up.
        let source =
            |id: &str| match format::open_to_read(path).and_then(|db| pictures::read(&db, id)) {
                Err(Fault::Damaged(_)) => Ok(backups.picture(id, None, None)),
                read => Ok(backups.picture(id, read?, None)),
            };
        folder.write(name, snapshot, &source, &task)?;
        folder.prune()
    }

    /// Reads the campaign, unless something else has taken its place. It is parsed as well, so that
    /// unnoticed damage does not push out the last good backups.
    fn read(&self, version: Version) -> Result<Snapshot, Fault> {
        let Source { path, backups, writer } = &self.source;
        let snapshot = Snapshot::read(path).map_err(|fault| match fault {
            Fault::Missing => Fault::Replaced,
            Fault::Damaged(_) => Fault::Other("the campaign fails its integrity check".into()),
            fault => fault,
        })?;
        if format::id(&snapshot.db)? != backups.id
            || !Version::read(&snapshot.db)?.continues(version, *writer)
        {
            return Err(Fault::Replaced);
        }
        snapshot.campaign()?;
        snapshot.purged(&self.marks)
    }
}
