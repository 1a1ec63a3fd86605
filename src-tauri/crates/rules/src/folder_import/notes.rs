//! A folder's notes: adding them, updating them, and keeping both sides of a change.

use std::collections::BTreeSet;

use super::{
    FolderContents, Importer,
    filing::{Filing, Titles},
    matching::{File, Known, Matcher, Verdict},
};
use crate::{
    base::{Collection, Id, Origin, Refusal, Revision, Stored},
    campaign::Campaign,
    notebook::{Note, NoteEdit, NoteFile, markdown, text_digest, without_clock_marks},
};

/// What became of one file.
pub(super) struct Taken<'a> {
    pub file: &'a File,
    filing: Filing,
    /// The notes that it had been before.
    pub earlier: Vec<Known>,
    /// The note that has its latest text, as far as any has.
    pub note: Id,
    is_written: bool,
}

pub(super) fn files(folder: &FolderContents) -> Vec<File> {
    let file =
        |(path, body): &(String, String)| File { path: path.clone(), digest: text_digest(body) };
    folder.notes.iter().map(file).collect()
}

pub(super) fn known(campaign: &Campaign, folder: &FolderContents, place: &str) -> Vec<Known> {
    let known = |note: &Note, origin, is_from_export| Known {
        id: note.id().clone(),
        origin,
        now: text_digest(note.body()),
        is_from_export,
    };
    let is_here = |origin: &&Origin| origin.place == place;
    let exported = folder.exported.iter().filter_map(|(path, record)| {
        let note =
            campaign.exported(record).filter(|it| !it.origins.iter().any(|it| is_here(&it)))?;
        let file = File { path: path.clone(), digest: record.file.clone() };
        Some(known(note, Origin { own: record.own.clone(), ..folder.origin(&file) }, true))
    });
    let imported = campaign.notes.iter().flat_map(|note| {
        note.origins.iter().filter(is_here).map(|origin| known(note, origin.clone(), false))
    });
    exported.chain(imported).collect()
}

impl Importer<'_> {
    pub(super) fn notes<'f>(
        &mut self,
        files: &'f [File],
        mut matcher: Matcher,
    ) -> Result<Vec<Taken<'f>>, Refusal> {
        let before = self.campaign.notes.clone();
        let mut titles = Titles::of(&before);
        let mut strangers = matcher.strangers(before.untied().map(Note::id));
        let (mut taken, mut added) = (Vec::new(), Vec::new());
        for (file, (_, body)) in files.iter().zip(&self.folder.notes) {
            let named = |why: Refusal| why.within(&file.path);
            let filing = self.folder.filing(&file.path).map_err(named)?;
            let (mut verdict, mut earlier) = matcher.take(file);
            if earlier.is_empty() {
                let namesakes =
                    titles.namesakes(&filing).iter().filter(|id| strangers.contains(id));
                let namesakes: Vec<&Note> =
                    namesakes.filter_map(|id| before.get(id).ok()).collect();
                (verdict, earlier) = self.meet(file, &namesakes);
                for item in &earlier {
                    strangers.remove(&item.id);
                }
            }
            let is_written = !matches!(verdict, Verdict::Unchanged(_));
            let note = match verdict {
                Verdict::New => self.add_note(&filing, body).inspect(|id| added.push(id.clone())),
                Verdict::Unchanged(id) => self.follow_move(file, &earlier, &filing).map(|()| id),
                Verdict::Update(id) => self.update_note(&id, body).map(|()| id),
                Verdict::KeepBoth => {
                    let beside = titles.beside(&filing, &self.folder.name);
                    self.add_version(&earlier, &filing.title, &beside, body)
                }
            };
            taken.push(Taken { file, filing, earlier, note: note.map_err(named)?, is_written });
        }
        // In a campaign that had no notes, each is filed just as its file is.
        if before.len() > 0 && self.summary.notes.unchanged < files.len() {
            self.keep_links(&taken, &before)?;
        }
        taken.iter().try_for_each(|taken| self.finish(taken, &before))?;
        self.count(&added, matcher.left())?;
        Ok(taken)
    }

    /// Judges a file that is new to the campaign, beside the notes that have its folder and title.
    fn meet(&self, file: &File, namesakes: &[&Note]) -> (Verdict, Vec<Known>) {
        let known = |note: &Note| {
            let (origin, now) = (self.folder.origin(file), text_digest(note.body()));
            vec![Known { id: note.id().clone(), origin, now, is_from_export: false }]
        };
        let twin = namesakes.iter().find(|note| text_digest(note.body()) == file.digest);
        let blank =
            namesakes.iter().find(|it| it.origins.is_empty() && it.body().trim().is_empty());
        match (twin, blank) {
            (Some(note), _) => (Verdict::Unchanged(note.id().clone()), known(note)),
            (_, Some(note)) => (Verdict::Update(note.id().clone()), known(note)),
            _ if namesakes.is_empty() => (Verdict::New, Vec::new()),
            _ => (Verdict::KeepBoth, Vec::new()),
        }
    }

    fn add_note(&mut self, filing: &Filing, body: &str) -> Result<Id, Refusal> {
        let (id, body) = (Id::random(self.chance), Some(without_clock_marks(body)));
        let new = NoteEdit { id: id.clone(), title: None, body, shared: None };
        self.campaign.notes.create(self.effects, new)?;
        self.campaign.notes.edit(&id)?.file_as(&filing.folder, &filing.name, &filing.title);
        Ok(id)
    }

    fn update_note(&mut self, id: &Id, body: &str) -> Result<(), Refusal> {
        let note = self.campaign.notes.edit(id)?;
        self.summary.notes.updated.push(note.listed_title().into());
        note.update_from(body)
    }

    /// Adds the file's text as a second note, beside the one that has changed here.
    fn add_version(
        &mut self,
        earlier: &[Known],
        title: &str,
        beside: &Filing,
        body: &str,
    ) -> Result<Id, Refusal> {
        let id = self.add_note(beside, body)?;
        let notes = &self.campaign.notes;
        let game = earlier.iter().find_map(|item| notes.get(&item.id).ok()?.tied_to.clone());
        self.summary.notes.kept_both.push(match &game {
            Some(_) => "A face-down note. The folder's version is face down too".into(),
            None => format!("{title}. The folder's version is “{}”", beside.title),
        });
        // It would give the same SECRETs away, so it is destroyed with them too.
        if game.is_some() {
            self.campaign.tie_note(self.effects, &id, game)?;
        }
        Ok(id)
    }

    /// A note follows its file to another name or folder, unless the GM has filed it otherwise.
    fn follow_move(&mut self, file: &File, earlier: &[Known], to: &Filing) -> Result<(), Refusal> {
        let Some(item) = earlier.first().filter(|item| item.origin.path != file.path) else {
            self.summary.notes.unchanged += 1;
            return Ok(());
        };
        let (from, note) =
            (self.folder.filing(&item.origin.path)?, self.campaign.notes.edit(&item.id)?);
        if (&from.folder, &from.title) == (&note.folder, &note.title) {
            note.file_as(&to.folder, &to.name, &to.title);
        }
        self.summary.notes.updated.push(note.listed_title().into());
        Ok(())
    }

    /// A link to a file that is two notes leads to the GM's own.
    fn keep_links(&mut self, taken: &[Taken], before: &Collection<Note>) -> Result<(), Refusal> {
        let mut files = Vec::new();
        for Taken { filing: Filing { folder, name, .. }, earlier, note, is_written, .. } in taken {
            let first = earlier.first().map(|item| &item.id).filter(|first| *first != note);
            files.extend(first.map(|note| NoteFile { note, folder, name, is_written: false }));
            files.push(NoteFile { note, folder, name, is_written: *is_written });
        }
        self.campaign.notes.keep_links_of_files(before, &files)
    }

    /// Records what was read, and makes private a note in which any player would read new words.
    fn finish(&mut self, taken: &Taken, before: &Collection<Note>) -> Result<(), Refusal> {
        let Taken { file, earlier, note: id, is_written, .. } = taken;
        for item in earlier {
            let note = self.campaign.notes.edit(&item.id)?;
            // A link that this import has mended is no change of the GM's.
            let agrees = *is_written && item.id == *id || item.now == item.origin.own;
            let written = agrees.then(|| text_digest(note.body()));
            self.folder.record_reading(file, item, written, &mut note.origins);
            if note.has_readers() && !note.reads_like(before.get(&item.id)?) {
                note.sent_to.clear();
                note.share(self.effects, false)?;
                self.revisions.extend(self.effects.veils.take().map(Revision::Withdraw));
                self.summary.notes.hidden.push(note.listed_title().into());
            }
        }
        if before.get(id).is_err() {
            let note = self.campaign.notes.edit(id)?;
            let own = text_digest(note.body());
            note.origins.push(Origin { own, ..self.folder.origin(file) });
        }
        Ok(())
    }

    fn count(&mut self, added: &[Id], gone: usize) -> Result<(), Refusal> {
        let (mut folders, mut pictures) = (BTreeSet::new(), BTreeSet::new());
        for id in added {
            let note = self.campaign.notes.get(id)?;
            folders.extend(Some(&note.folder).filter(|folder| !folder.is_empty()));
            pictures.extend(markdown::pictures_in(note.body()));
        }
        let summary = &mut self.summary;
        (summary.notes.added, summary.gone) = (added.len(), gone);
        (summary.folders, summary.pictures) = (folders.len(), pictures.len());
        Ok(())
    }
}
