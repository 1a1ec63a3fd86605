//! What the GM is told of the backups.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use crate::disk::Fault;

/// How long a change may go without a backup before the GM is told.
const OVERDUE: Duration = Duration::from_secs(30 * 60);

/// A folder, and what is wrong with it.
pub(super) type Failure = Option<(PathBuf, Fault)>;

#[derive(Default)]
pub(super) struct Status {
    /// In the data folder, and in the second folder.
    pub backup: [Failure; 2],
    pub purge: [Failure; 2],
    /// Since when some change has been in no backup.
    pub waiting_since: Option<Instant>,
    /// How many backups a purge has deleted, since the GM last dismissed the notice.
    pub deleted: usize,
    /// Whether the GM has read that the second folder is failing. A disk that was left at home must not
    /// warn all evening.
    pub knows_of_second: bool,
}

impl Status {
    pub fn purge_trouble(&self) -> Option<String> {
        let (folder, fault) = self.purge.iter().flatten().next()?;
        Some(format!(
            "Traces of the destroyed SECRETs may remain in backups, because “{}” {fault} Obverse keeps trying while this campaign is open.",
            folder.display()
        ))
    }

    pub fn trouble(&self, now: Instant) -> Option<String> {
        let is_overdue =
            self.waiting_since.is_some_and(|since| now.duration_since(since) > OVERDUE);
        self.purge_trouble().or(match &self.backup {
            [Some((folder, fault)), _] => Some(format!("The campaign is saved, but not backed up: “{}” {fault}", folder.display())),
            _ if is_overdue => Some("The campaign is saved, but no backup has finished for half an hour. Save a copy from the Files page.".into()),
            _ => None,
        })
    }

    pub fn notices(&self) -> Vec<String> {
        let deleted = match self.deleted {
            0 => None,
            1 => Some("One backup was".into()),
            more => Some(format!("{more} backups were")),
        };
        let deleted = deleted.map(|how_many| {
            format!("{how_many} too damaged to have the SECRETs removed, and had to be deleted.")
        });
        let second =
            self.backup[1].as_ref().filter(|_| !self.knows_of_second && self.purge[1].is_none());
        let second = second.map(|(folder, fault)| {
            format!("The second folder is not getting backups: “{}” {fault}", folder.display())
        });
        deleted.into_iter().chain(second).collect()
    }

    pub fn dismiss_notices(&mut self) {
        (self.deleted, self.knows_of_second) = (0, self.backup[1].is_some());
    }
}

#[test]
fn half_an_hour_without_a_backup_is_told() {
    let since = Instant::now();
    let status = Status { waiting_since: Some(since), ..Status::default() };
    let after = |minutes: u64| status.trouble(since + Duration::from_secs(minutes * 60));
    assert_eq!(after(29), None);
    assert!(after(31).is_some_and(|trouble| trouble.contains("no backup has finished")));
}
