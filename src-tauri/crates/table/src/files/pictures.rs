//! Putting pictures into an open campaign, and handing them out.

use std::path::{Path, PathBuf};

use obverse_exchange::picture;
use obverse_rules::{
    Action, Audience, Id, Picture, Refusal, Viewer, apply, limits, prep::NoteEdit,
};

use super::imports::{bytes_of, name_of};
use crate::session::OpenCampaign;

impl OpenCampaign {
    /// Puts pictures at the end of a note, as one step.
    pub fn add_pictures(&mut self, note: Id, paths: &[PathBuf]) -> Result<(), Refusal> {
        let pictures = paths.iter().map(|path| read(path)).collect::<Result<Vec<_>, _>>()?;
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

    /// Puts the picture in this file behind the display.
    pub fn set_backdrop(&mut self, path: &Path) -> Result<(), Refusal> {
        let backdrop = read(path)?;
        let picture = Some(backdrop.id.clone());
        self.keep(vec![backdrop], "change the backdrop", Action::SetBackdrop { picture })
    }

    /// Makes a shared note of a picture, ready to be projected.
    pub fn share_picture(&mut self, note: Id, path: &Path) -> Result<(), Refusal> {
        let shared = read(path)?;
        let new = Action::AddNote(NoteEdit {
            id: note,
            title: None,
            body: Some(picture::in_markdown(&shared)),
            shared: Some(true),
        });
        self.keep(vec![shared], "share a picture", new)
    }

    fn keep(&mut self, pictures: Vec<Picture>, label: &str, action: Action) -> Result<(), Refusal> {
        let mut transition = apply(self.campaign(), &Viewer::Gm, action, &mut rand::rng())?;
        transition.record.label = label.into();
        transition.record.pictures = pictures;
        self.commit_without_request(transition)
    }

    /// A picture with its media type. Only the GM gets one that the table has not been shown.
    pub fn picture(&self, audience: Audience, id: &str) -> Option<(&'static str, Vec<u8>)> {
        let may_see = audience == Audience::Gm || self.campaign().shares_picture(id);
        let bytes = may_see.then(|| self.file().picture(id).ok())???;
        Some((picture::media_type(&bytes)?, bytes))
    }
}

fn read(path: &Path) -> Result<Picture, Refusal> {
    let read = picture::read(bytes_of(path, |_| limits::PICTURE)?);
    read.map_err(|why| why.within(format!("“{}”", name_of(path))))
}
