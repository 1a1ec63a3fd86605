use std::{
    path::Path,
    time::{SystemTime, UNIX_EPOCH},
};

use obverse_rules::{
    Action, Audience, Campaign, Chance, Circumstances, Code, GmView, ItemRef, Refusal, TableView,
    Transition, View, Viewer, apply_in, limits,
};
use obverse_store::{CampaignFile, DataDir, Direction, Stamp, StepExtras, StoreError, Tasks};
use rand::rngs::StdRng;

use super::{FittedPictures, Outcome, Request, SteppedRequest};

/// An open campaign. What it holds in memory changes only after the file has.
pub struct OpenCampaign {
    file: CampaignFile,
    campaign: Campaign,
    chance: Box<dyn Chance + Send>,
    now: fn() -> i64,
    /// The `typing` string of the request that made the latest step, if it had one.
    typing: Option<String>,
    /// Why the latest attempt to save failed, until one works.
    failure: Option<String>,
    /// Whether the tray's open roll got there by being rolled, and not by undo or with the file.
    just_rolled: bool,
    pub(crate) tasks: Tasks,
    pub(crate) fitted: FittedPictures,
}

impl OpenCampaign {
    /// Opens a campaign file for writing, and starts a backup of it.
    pub fn open(path: &Path, data_dir: &DataDir) -> Result<Self, Refusal> {
        Self::open_with(path, data_dir, &Tasks::default())
    }

    pub(crate) fn open_with(
        path: &Path,
        data_dir: &DataDir,
        tasks: &Tasks,
    ) -> Result<Self, Refusal> {
        let (mut file, campaign) = CampaignFile::open_with(path, data_dir, tasks)?;
        file.back_up(seconds_now());
        log::info!("a campaign is open");
        let chance = Box::new(rand::make_rng::<StdRng>());
        Ok(Self {
            file,
            campaign,
            chance,
            now: seconds_now,
            typing: None,
            failure: None,
            just_rolled: false,
            tasks: tasks.clone(),
            fitted: FittedPictures::default(),
        })
    }

    /// Opens a campaign file, or creates it with the file's name as its title.
    pub fn open_or_create(path: &Path, data_dir: &DataDir) -> Result<Self, Refusal> {
        if !path.exists() {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let title: String = stem.chars().take(limits::NAME).collect();
            let campaign = Campaign::new(&title).or_else(|_| Campaign::new("Campaign"))?;
            CampaignFile::create(path, &campaign)?;
        }
        Self::open(path, data_dir)
    }

    /// Replaces chance and the time of day, so that a run can be repeated byte for byte.
    pub fn repeatable(self, chance: impl Chance + Send + 'static) -> Self {
        Self { chance: Box::new(chance), now: || 0, ..self }
    }

    /// Where its file is.
    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// The campaign's id, which stays the same wherever its file is moved.
    pub fn id(&self) -> &str {
        self.file.id()
    }

    /// Replaces the time of day, in seconds since 1970.
    pub fn set_time(&mut self, now: fn() -> i64) {
        self.now = now;
    }

    pub(crate) fn file(&self) -> &CampaignFile {
        &self.file
    }

    pub(crate) fn file_mut(&mut self) -> &mut CampaignFile {
        &mut self.file
    }

    pub(super) fn campaign_and_chance(&mut self) -> (&Campaign, &mut dyn Chance) {
        (&self.campaign, &mut *self.chance)
    }

    /// What the GM gets.
    pub fn gm_view(&self) -> GmView {
        let view = GmView::of(&self.campaign, self.file.history(Audience::Gm).clone());
        GmView { trouble: self.file.trouble(), notices: self.file.notices(), ..view }
    }

    /// The campaign as it was last saved, secrets included.
    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// What this viewer gets. A player who is not at the table is refused.
    pub fn view(&self, viewer: &Viewer) -> Result<View, Refusal> {
        match viewer {
            Viewer::Gm => Ok(View::Gm(Box::new(self.gm_view()))),
            _ => View::of(&self.campaign, viewer, self.file.history(Audience::Table).clone()),
        }
    }

    /// What the display gets.
    pub fn table_view(&self) -> TableView {
        TableView::of(&self.campaign, self.file.history(Audience::Table).journal.clone())
    }

    /// Tells a view that is being watched whether its roll is one to show as new.
    pub(crate) fn mark_fresh_roll(&self, view: &mut TableView) {
        if let Some(roll) = &mut view.tray {
            roll.fresh = self.just_rolled.then_some(true);
        }
    }

    /// Carries out a script's request, and answers with the asker's view.
    pub fn answer(&mut self, request: Request) -> Outcome {
        self.answer_stepped(request.into())
    }

    /// The same as [`OpenCampaign::answer`], for a request that may name a step.
    pub fn answer_stepped(&mut self, mut stepped: SteppedRequest) -> Outcome {
        let request = &mut stepped.request;
        let (viewer, query) = (request.viewer.clone(), request.query.take());
        if query.is_some() && request.action.is_some() {
            return Code::BadRequest.refuse("A request may do or ask, but not both. Send two.");
        }
        let answer = query.map(|query| self.look_up_as(&viewer, query)).transpose()?;
        self.perform(stepped)?;
        Ok((self.view(&viewer)?, answer))
    }

    /// Carries out a request from a window or a phone, which may not use the actions that are only
    /// for scripts.
    pub fn carry_out(&mut self, request: Request) -> Result<(), Refusal> {
        self.carry_out_stepped(request.into())
    }

    pub(crate) fn carry_out_stepped(&mut self, stepped: SteppedRequest) -> Result<(), Refusal> {
        stepped.request.must_not_be_script_only()?;
        self.perform(stepped)
    }

    fn perform(&mut self, stepped: SteppedRequest) -> Result<(), Refusal> {
        let result = self.try_to_perform(stepped);
        if result.as_ref().is_err_and(|why| why.code == Code::File) {
            // A file that cannot be read has failed, just as one that cannot be written has.
            self.save(false, |_| Ok(()))?;
        }
        result
    }

    fn try_to_perform(
        &mut self,
        SteppedRequest { request, step }: SteppedRequest,
    ) -> Result<(), Refusal> {
        let Request { viewer: actor, action, request, typing, query: _ } = request;
        let request = request.as_deref();
        let resent = request.map(|request| self.file.remembers(request)).transpose()?;
        let continues = typing.is_some() && typing == self.typing;
        let stamp = Stamp { at: (self.now)(), request, continues };
        let action = match action.filter(|_| resent != Some(true)) {
            // Anyone else is refused by the rules, and must learn nothing of the journal first.
            Some(action) if actor == Viewer::Gm => self.check_line(action)?,
            action => action,
        };
        match action {
            None => Ok(()),
            Some(Action::Undo) => self.undo_or_redo(&actor, Direction::Undo, stamp),
            Some(Action::Redo) => self.undo_or_redo(&actor, Direction::Redo, stamp),
            Some(action) => {
                let given = Circumstances { step: step.as_deref(), continues_typing: continues };
                let (transition, journal) =
                    apply_in(given, &self.campaign, &actor, action, &mut *self.chance)?;
                let lines = &transition.record.lines;
                let rolls = lines.iter().any(|line| line.about == Some(ItemRef::Tray));
                let mut extras = StepExtras::default();
                (extras.journal, extras.by_player) = (journal, actor != Viewer::Gm);
                self.commit(transition, extras, stamp, typing)?;
                self.just_rolled |= rolls;
                Ok(())
            }
        }
    }

    fn commit(
        &mut self,
        transition: Transition,
        extras: StepExtras,
        stamp: Stamp,
        typing: Option<String>,
    ) -> Result<(), Refusal> {
        let Transition { after, changes, record } = transition;
        let touches_journal = !record.is_silent() || !extras.journal.revisions.is_empty();
        self.save(touches_journal || !changes.is_empty(), |file| {
            file.commit_with(&changes, &record, extras, stamp)
        })?;
        self.just_rolled &= after.open_roll() == self.campaign.open_roll();
        self.campaign = after;
        if touches_journal || changes.iter().any(|change| change.kind.is_undoable()) {
            self.typing = typing;
        }
        Ok(())
    }

    /// Saves an undo step that no request asked for.
    pub(crate) fn commit_without_request(
        &mut self,
        transition: Transition,
        extras: StepExtras,
    ) -> Result<(), Refusal> {
        self.commit(transition, extras, self.stamp(), None)
    }

    fn stamp(&self) -> Stamp<'static> {
        Stamp { at: (self.now)(), request: None, continues: false }
    }

    /// Forgets the undo history, which frees the space of all that has been deleted.
    pub fn forget_history(&mut self) -> Result<(), Refusal> {
        let stamp = self.stamp();
        self.typing = None;
        self.save(false, |file| file.forget_history(stamp))
    }

    /// Clears the notices in the GM's view.
    pub fn dismiss_notices(&mut self) -> Result<(), Refusal> {
        self.save(false, CampaignFile::dismiss_notices)
    }

    /// Starts a backup without waiting for one to be due.
    pub fn back_up_now(&mut self) {
        self.file.back_up_now((self.now)());
    }

    /// Backs up the campaign before it is closed. Refuses if the copy in memory is the only one, and cannot
    /// be kept.
    pub(crate) fn prepare_to_close(&mut self) -> Result<(), Refusal> {
        self.file.keep_safe(&self.campaign, (self.now)()).map_err(|error| {
   Code::NotSaved.because(format!("The campaign stays open, because its file has failed and {error} Carry on in a copy first."))
 })?;
        self.back_up_now();
        Ok(())
    }

    fn undo_or_redo(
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
        let changes = self.save(true, |file| file.undo_or_redo(direction, stamp))?;
        let roll = self.campaign.open_roll().cloned();
        self.campaign.replay(&changes);
        self.just_rolled &= self.campaign.open_roll() == roll.as_ref();
        self.typing = None;
        Ok(())
    }

    /// Writes to the file. An empty write may succeed on a full disk, so only one that
    /// `proves_saving_works` clears an earlier failure.
    fn save<T>(
        &mut self,
        proves_saving_works: bool,
        write: impl FnOnce(&mut CampaignFile) -> Result<T, StoreError>,
    ) -> Result<T, Refusal> {
        let saved = self.file.check_unchanged(&self.campaign).and_then(|()| write(&mut self.file));
        match &saved {
            Err(error) => {
                // If the file is lost, a crash must not take the copy in memory too.
                let error = error.to_string();
                if self.failure.replace(error.clone()) != Some(error) {
                    let _ = self.file.keep_safe(&self.campaign, (self.now)());
                }
            }
            Ok(_) if proves_saving_works => self.failure = None,
            Ok(_) => {}
        }
        saved.map_err(not_saved)
    }

    /// Why the latest attempt to save failed, until one works.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }
}

fn not_saved(error: StoreError) -> Refusal {
    Code::NotSaved.because(format!("Not saved, so nothing changed. {error}"))
}

/// The present time, in seconds since 1970.
pub fn seconds_now() -> i64 {
    let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    since.as_secs().try_into().unwrap_or(i64::MAX)
}
