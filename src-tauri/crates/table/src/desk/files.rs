//! The desk's slow work on files. Each is prepared on the desk's thread, and can be done on another.

use obverse_rules::{Audience, Code, Refusal, Viewer};

use super::{Desk, none_open};
use crate::{
    files::{FileOutcome, FileRequest, FileWork, ImportBatch, Report, Source, SourcePreview},
    session::PictureOrder,
};

impl Desk {
    /// What importing these would bring, or why it would be refused.
    pub fn preview(&mut self, sources: &[Source]) -> Result<Vec<Report>, Refusal> {
        Ok(self.preview_import(sources)?.into_iter().map(|preview| preview.report).collect())
    }

    /// The same as [`Desk::preview`], with what would change and what the GM may choose.
    pub fn preview_import(&mut self, sources: &[Source]) -> Result<Vec<SourcePreview>, Refusal> {
        self.prepare_preview(sources.into())?()
    }

    pub(super) fn prepare_preview(
        &mut self,
        sources: Vec<Source>,
    ) -> Result<impl FnOnce() -> Result<Vec<SourcePreview>, Refusal> + use<>, Refusal> {
        let campaign = self.private_session()?.campaign().clone();
        let task = self.tasks.start("Reading the import");
        Ok(move || ImportBatch::read_as(&sources, &task, false)?.previews(&campaign))
    }

    /// Carries out an import, export or copy, unless others can see the screen.
    pub fn run_file_request(&mut self, request: FileRequest) -> Result<(), Refusal> {
        let (campaign, work) = self.prepare_file_request(request)?;
        self.finish_file_request(&campaign, work()?)
    }

    /// Returns the id of the campaign that the work is for, too.
    pub(super) fn prepare_file_request(
        &mut self,
        request: FileRequest,
    ) -> Result<(String, FileWork), Refusal> {
        self.must_be_private()?;
        let session = self.session.as_mut().ok_or_else(none_open)?;
        Ok((session.id().into(), request.prepare(session, &self.library)?))
    }

    pub(super) fn finish_file_request(
        &mut self,
        campaign: &str,
        outcome: FileOutcome,
    ) -> Result<(), Refusal> {
        let closed = || {
            Code::WrongStep
                .because("The campaign was closed before that was done, so nothing changed.")
        };
        let session =
            self.session.as_mut().filter(|session| session.id() == campaign).ok_or_else(closed);
        match outcome {
            FileOutcome::Done => Ok(()),
            FileOutcome::Change(change) => change(session?),
            // If the GM has moved on meanwhile, the new campaign waits in the library.
            FileOutcome::Open(path) => match session.is_ok() && self.must_be_private().is_ok() {
                true => self.open(&path),
                false => Ok(()),
            },
            FileOutcome::Rescue(path) => {
                let session = session?;
                session.file().rescue(session.campaign(), &path)?;
                self.switch_to(&path)
            }
        }
    }

    /// A picture that is fitted for a screen, with its media type. While others can see the screen,
    /// only a public one.
    pub fn picture(&self, asker: Audience, id: &str) -> Option<(&'static str, Vec<u8>)> {
        let (media_type, bytes) = self.order_picture(asker, id)?.fill()?;
        Some((media_type, bytes.to_vec()))
    }

    pub(super) fn order_picture(&self, asker: Audience, id: &str) -> Option<PictureOrder> {
        let is_gm = asker == Audience::Gm && self.must_be_private().is_ok();
        self.session.as_ref()?.order_picture(if is_gm { &Viewer::Gm } else { &Viewer::Table }, id)
    }
}
