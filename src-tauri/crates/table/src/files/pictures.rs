//! Putting pictures into an open campaign, and handing them out.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use obverse_exchange::picture;
use obverse_rules::{
    Action, Audience, Circumstances, Id, Picture, Refusal, Viewer, apply_in, limits, prep::NoteEdit,
};

use obverse_store::{StepExtras, Task};

use super::reading::{bytes_of, go_on, name_of, unreadable};
use crate::session::OpenCampaign;

impl OpenCampaign {
    /// Puts pictures at the end of a note, as one step.
    pub fn add_pictures(&mut self, note: Id, paths: &[PathBuf]) -> Result<(), Refusal> {
        self.append_pictures(note, read_all(paths, &Task::unwatched())?)
    }

    pub(super) fn append_pictures(
        &mut self,
        note: Id,
        pictures: Vec<Picture>,
    ) -> Result<(), Refusal> {
        let mut body = self.campaign().note(&note)?.body;
        for added in &pictures {
            body = format!("{body}\n\n{}", picture::in_markdown(added));
        }
        let edit = Action::EditNote(NoteEdit {
            id: note,
            title: None,
            body: Some(body.trim_start_matches('\n').into()),
            shared: None,
        });
        self.keep(pictures, "add a picture", edit)
    }

    /// Adds no new line, so that a picture put into a secret callout stays inside it.
    pub(super) fn insert_pictures(
        &mut self,
        note: Id,
        at: usize,
        pictures: Vec<Picture>,
    ) -> Result<(), Refusal> {
        let mut body = self.campaign().note(&note)?.body;
        let mut units = 0;
        let after = body.char_indices().find(|(_, c)| {
            units += c.len_utf16();
            units > at
        });
        let added: Vec<String> = pictures.iter().map(picture::in_markdown).collect();
        body.insert_str(after.map_or(body.len(), |(at, _)| at), &added.join(" "));
        let edit = NoteEdit { id: note, title: None, body: Some(body), shared: None };
        self.keep(pictures, "add a picture", Action::EditNote(edit))
    }

    /// Puts the picture in this file behind the display.
    pub fn set_backdrop(&mut self, path: &Path) -> Result<(), Refusal> {
        self.put_behind(read(path)?)
    }

    pub(super) fn put_behind(&mut self, backdrop: Picture) -> Result<(), Refusal> {
        let picture = Some(backdrop.id.clone());
        self.keep(vec![backdrop], "change the backdrop", Action::SetBackdrop { picture })
    }

    /// Makes a shared note of a picture, ready to be projected.
    pub fn share_picture(&mut self, note: Id, path: &Path) -> Result<(), Refusal> {
        self.share(note, read(path)?)
    }

    pub(super) fn share(&mut self, note: Id, shared: Picture) -> Result<(), Refusal> {
        let new = Action::AddNote(NoteEdit {
            id: note,
            title: None,
            body: Some(picture::in_markdown(&shared)),
            shared: Some(true),
        });
        self.keep(vec![shared], "share a picture", new)
    }

    fn keep(&mut self, pictures: Vec<Picture>, label: &str, action: Action) -> Result<(), Refusal> {
        let mut extras = StepExtras::default();
        let (mut transition, journal) = apply_in(
            Circumstances::default(),
            self.campaign(),
            &Viewer::Gm,
            action,
            &mut rand::rng(),
        )?;
        extras.journal = journal;
        transition.record.label = label.into();
        transition.record.pictures = pictures;
        self.commit_without_request(transition, extras)
    }

    /// A picture as it was added, with its media type. Only the GM gets one that the table has not been shown.
    pub fn picture(&self, audience: Audience, id: &str) -> Option<(&'static str, Vec<u8>)> {
        let may_see = audience == Audience::Gm || self.campaign().shares_picture(id);
        let bytes = may_see.then(|| self.file().picture(id).ok())???;
        Some((picture::media_type(&bytes)?, bytes))
    }
}

pub(super) fn read_all(paths: &[PathBuf], task: &Task) -> Result<Vec<Picture>, Refusal> {
    let one = |(done, path): (usize, &PathBuf)| {
        read(path).and_then(|picture| go_on(task, done + 1, paths.len()).map(|()| picture))
    };
    paths.iter().enumerate().map(one).collect()
}

pub(super) fn read(path: &Path) -> Result<Picture, Refusal> {
    let bytes = File::open(path).and_then(|file| bytes_of(file, limits::PICTURE));
    let read = picture::read(bytes.map_err(|error| unreadable(path, &error))?);
    read.map_err(|why| why.within(format!("“{}”", name_of(path))))
}
