use std::{
    path::Path,
    time::{SystemTime, UNIX_EPOCH},
};

use obverse_rules::{
    Action, Audience, Campaign, Chance, Code, Refusal, TableView, Transition, View, Viewer, apply,
    limits,
};
use obverse_store::{CampaignFile, Direction, Home, Stamp, StoreError};
use rand::rngs::StdRng;

use crate::Request;

/// An open campaign. What it holds in memory changes only after the file has.
pub struct Table {
    file: CampaignFile,
    campaign: Campaign,
    chance: Box<dyn Chance + Send>,
    now: fn() -> i64,
    /// The spell of typing that made the latest step, if one did.
    typing: Option<String>,
}

impl Table {
    pub fn open(path: &Path, home: &Home) -> Result<Self, Refusal> {
        let (file, campaign) = CampaignFile::open(path, home)?;
        let chance = Box::new(rand::make_rng::<StdRng>());
        Ok(Self {
            file,
            campaign,
            chance,
            now: seconds_now,
            typing: None,
        })
    }

    /// A new campaign is titled after its file.
    pub fn open_or_create(path: &Path, home: &Home) -> Result<Self, Refusal> {
        if !path.exists() {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let title: String = stem.chars().take(limits::NAME).collect();
            let campaign = Campaign::new(&title).or_else(|_| Campaign::new("Campaign"))?;
            CampaignFile::create(path, &campaign)?;
        }
        Self::open(path, home)
    }

    /// Replaces chance and the time of day, so that a run can be repeated byte for byte.
    pub fn repeatable(self, chance: impl Chance + Send + 'static) -> Self {
        Self {
            chance: Box::new(chance),
            now: || 0,
            ..self
        }
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    pub fn view(&self, viewer: &Viewer) -> Result<View, Refusal> {
        View::of(
            &self.campaign,
            viewer,
            self.file.history(viewer.audience()).clone(),
        )
    }

    /// What the display gets.
    pub fn table_view(&self) -> TableView {
        TableView::of(
            &self.campaign,
            self.file.history(Audience::Table).journal.clone(),
        )
    }

    /// Carries out a script's request, and answers with the asker's view.
    pub fn answer(&mut self, request: Request) -> Result<View, Refusal> {
        let viewer = request.viewer.clone();
        self.obey(request)?;
        self.view(&viewer)
    }

    /// Carries out the request of someone at the table.
    pub fn carry_out(&mut self, request: Request) -> Result<(), Refusal> {
        if request
            .action
            .as_ref()
            .is_some_and(Action::is_for_scripts_only)
        {
            return Code::Forbidden.refuse(
                "Only obverse-cli may give a cup's faces. Roll it, or type a real cup's two highest numbers.",
            );
        }
        self.obey(request)
    }

    fn obey(&mut self, request: Request) -> Result<(), Refusal> {
        let Request {
            viewer: actor,
            action,
            request,
            typing,
        } = request;
        let request = request.as_deref();
        let resent = request
            .map(|request| self.file.remembers(request))
            .transpose()?;
        let continues = typing.is_some() && typing == self.typing;
        let stamp = Stamp {
            at: (self.now)(),
            request,
            continues,
        };
        match action.filter(|_| resent != Some(true)) {
            None => Ok(()),
            Some(Action::Undo) => self.travel(&actor, Direction::Undo, stamp),
            Some(Action::Redo) => self.travel(&actor, Direction::Redo, stamp),
            Some(action) => {
                let Transition {
                    after,
                    changes,
                    record,
                } = apply(&self.campaign, &actor, action, &mut *self.chance)?;
                self.file
                    .commit(&changes, &record, stamp)
                    .map_err(not_saved)?;
                self.campaign = after;
                if changes.iter().any(|change| change.kind.is_undoable()) {
                    self.typing = typing;
                }
                Ok(())
            }
        }
    }

    fn travel(
        &mut self,
        actor: &Viewer,
        direction: Direction,
        stamp: Stamp,
    ) -> Result<(), Refusal> {
        actor.must_be_gm()?;
        let history = self.file.history(Audience::Gm);
        match direction {
            Direction::Undo if history.undo.is_none() => {
                return Code::NothingToUndo.refuse("There is nothing to undo.");
            }
            Direction::Redo if history.redo.is_none() => {
                return Code::NothingToRedo.refuse("There is nothing to redo.");
            }
            _ => {}
        }
        let changes = self.file.travel(direction, stamp).map_err(not_saved)?;
        self.campaign.replay(&changes);
        self.typing = None;
        Ok(())
    }
}

fn not_saved(error: StoreError) -> Refusal {
    Code::NotSaved.because(format!("Not saved, so nothing changed. {error}"))
}

fn seconds_now() -> i64 {
    let since = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default();
    since.as_secs().try_into().unwrap_or(i64::MAX)
}
