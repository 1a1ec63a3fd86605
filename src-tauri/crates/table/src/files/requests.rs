//! What the GM's window does with files other than the open campaign's.

use std::path::PathBuf;

use obverse_exchange::picture;
use obverse_rules::{Id, Refusal, vis_a_vis::PresetDesign};
use obverse_store::{Library, Task, stream_export};
use serde::Deserialize;
use ts_rs::TS;

use super::{
    Format, ImportBatch, RecapFormat, Source, export_notes, folder_export::new_folder_in, pictures,
    reading::go_on,
};
use crate::session::{OpenCampaign, PresetLibrary, RecapChoices, read_preset, write_preset};

/// Something to do with a file that the GM has chosen.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum FileRequest {
    Import {
        sources: Vec<Source>,
    },
    AddPictures {
        note: Id,
        paths: Vec<PathBuf>,
    },
    /// Puts pictures into a note. `at` counts UTF-16 units into its text.
    InsertPictures {
        note: Id,
        at: usize,
        paths: Vec<PathBuf>,
    },
    /// The same for pictures from the clipboard, each in Base64.
    PastePictures {
        note: Id,
        at: usize,
        pictures: Vec<String>,
    },
    /// Makes a shared note that holds only this picture.
    SharePicture {
        note: Id,
        path: PathBuf,
    },
    SetBackdrop {
        path: PathBuf,
    },
    Export {
        format: Format,
        path: PathBuf,
    },
    ExportRecap {
        format: RecapFormat,
        choices: RecapChoices,
        path: PathBuf,
    },
    /// Writes the notes, secrets included, as a new folder inside this one.
    ExportNotes {
        inside: PathBuf,
    },
    SaveCopy {
        path: PathBuf,
    },
    /// Moves play to a new file, when its own cannot be written.
    Rescue {
        path: PathBuf,
    },
    /// Makes a backup a new campaign in the library, and opens that.
    Restore {
        backup: String,
    },
    /// Starts a backup without waiting for one to be due.
    BackUp,
    /// Names the folder that gets every campaign's backups too, or none.
    SetSecondFolder {
        path: Option<PathBuf>,
    },
    /// Forgets the undo history, which frees the space of all that has been deleted.
    FreeSpace,
    DismissNotices,
    /// Puts a Vis-a-Vis preset in the GM's library, as a new file or in place of `replace`.
    KeepPreset {
        design: PresetDesign,
        #[ts(optional)]
        replace: Option<String>,
    },
    /// Deletes a file of that library.
    ForgetPreset {
        file: String,
    },
    /// Adds presets' files to that library. One that cannot be read refuses them all.
    ImportPresets {
        paths: Vec<PathBuf>,
    },
    ExportPreset {
        design: PresetDesign,
        path: PathBuf,
    },
}

/// What a file dialog asks for.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FileDialog {
    Campaign,
    Imports,
    Pictures,
    Picture,
    /// Where to save.
    Place {
        name: String,
        extension: String,
    },
    Folder,
}

/// The slow part of a request. It runs while play goes on, so it cannot touch the open campaign.
pub(crate) type Work = Box<dyn FnOnce() -> Result<Outcome, Refusal> + Send>;

type Change = Box<dyn FnOnce(&mut OpenCampaign) -> Result<(), Refusal> + Send>;

/// What is left to do once the slow part is over.
pub(crate) enum Outcome {
    Done,
    Change(Change),
    Open(PathBuf),
    Rescue(PathBuf),
}

fn work(task: Task, run: impl FnOnce(&Task) -> Result<Outcome, Refusal> + Send + 'static) -> Work {
    Box::new(move || {
        let outcome = run(&task)?;
        // The task stays listed until the change is saved.
        let Outcome::Change(change) = outcome else { return Ok(outcome) };
        Ok(changing(move |session| go_on(&task, 1, 1).and_then(|()| change(session))))
    })
}

fn changing(
    change: impl FnOnce(&mut OpenCampaign) -> Result<(), Refusal> + Send + 'static,
) -> Outcome {
    Outcome::Change(Box::new(change))
}

fn no_work(outcome: Outcome) -> Work {
    Box::new(|| Ok(outcome))
}

impl FileRequest {
    /// Takes from the open campaign what the request needs, which is quick.
    pub(crate) fn prepare(
        self,
        session: &mut OpenCampaign,
        library: &Library,
    ) -> Result<Work, Refusal> {
        let tasks = session.tasks.clone();
        let reader = |path: &PathBuf| {
            session.file().note_draft_in(path);
            session.file().reader(session.campaign())
        };
        let presets = PresetLibrary::of(library.data_dir());
        Ok(match self {
            Self::Import { sources } => work(tasks.start("Importing"), move |task| {
                let batch = ImportBatch::read_as(&sources, task, true)?;
                Ok(changing(move |session| session.import(&batch)))
            }),
            Self::AddPictures { note, paths } => {
                work(tasks.start("Adding pictures"), move |task| {
                    let pictures = pictures::read_all(&paths, task)?;
                    Ok(changing(|session| session.append_pictures(note, pictures)))
                })
            }
            Self::InsertPictures { note, at, paths } => {
                work(tasks.start("Adding pictures"), move |task| {
                    let pictures = pictures::read_all(&paths, task)?;
                    Ok(changing(move |session| session.insert_pictures(note, at, pictures)))
                })
            }
            Self::PastePictures { note, at, pictures } => {
                work(tasks.start("Adding pictures"), move |_| {
                    let pictures = pictures.iter().map(|it| picture::read_base64(it));
                    let pictures = pictures.collect::<Result<_, _>>()?;
                    Ok(changing(move |session| session.insert_pictures(note, at, pictures)))
                })
            }
            Self::SharePicture { note, path } => work(tasks.start("Adding a picture"), move |_| {
                let picture = pictures::read(&path)?;
                Ok(changing(|session| session.share(note, picture)))
            }),
            Self::SetBackdrop { path } => work(tasks.start("Adding a picture"), move |_| {
                let picture = pictures::read(&path)?;
                Ok(changing(|session| session.put_behind(picture)))
            }),
            Self::Export { format, path } => {
                let reader = reader(&path)?;
                work(tasks.start("Exporting"), move |task| {
                    let contents = reader.contents()?;
                    stream_export(&path, task, |file| format.write(contents, file, task))?;
                    Ok(Outcome::Done)
                })
            }
            Self::ExportRecap { format, choices, path } => {
                let reader = reader(&path)?;
                work(tasks.start("Exporting"), move |task| {
                    let contents = reader.contents()?;
                    stream_export(&path, task, |file| format.write(choices, contents, file, task))?;
                    Ok(Outcome::Done)
                })
            }
            Self::ExportNotes { inside } => {
                let reader = session.file().reader(session.campaign())?;
                work(tasks.start("Exporting"), move |task| {
                    let contents = reader.contents()?;
                    export_notes(&contents, &new_folder_in(&inside, &contents.campaign), task)?;
                    Ok(Outcome::Done)
                })
            }
            Self::SaveCopy { path } => {
                let reader = reader(&path)?;
                work(tasks.start("Saving a copy"), move |task| {
                    Ok(reader.save_copy(&path, task).map(|()| Outcome::Done)?)
                })
            }
            Self::Restore { backup } => {
                let (backup, library) = (session.file_mut().backup(&backup)?, library.clone());
                work(tasks.start("Restoring"), move |task| {
                    library.restore_backup_as(&backup, task).map(Outcome::Open)
                })
            }
            Self::SetSecondFolder { path } => {
                let data_dir = library.data_dir().clone();
                Box::new(move || {
                    data_dir.set_second_folder(path.as_deref())?;
                    Ok(changing(back_up))
                })
            }
            // Play has stopped anyway, and nothing may change between the rescue and its opening.
            Self::Rescue { path } => no_work(Outcome::Rescue(path)),
            Self::BackUp => no_work(changing(back_up)),
            Self::FreeSpace => no_work(changing(OpenCampaign::forget_history)),
            Self::DismissNotices => no_work(changing(OpenCampaign::dismiss_notices)),
            // The library is changed on the desk's thread, so two requests never pick one file name.
            Self::KeepPreset { design, replace } => no_work(changing(move |_| match replace {
                Some(file) => presets.replace(&file, design),
                None => presets.add(design),
            })),
            Self::ForgetPreset { file } => no_work(changing(move |_| presets.remove(&file))),
            Self::ImportPresets { paths } => work(tasks.start("Reading presets"), move |_| {
                let designs = paths.iter().map(|path| read_preset(path));
                let designs = designs.collect::<Result<Vec<_>, _>>()?;
                Ok(changing(move |_| designs.into_iter().try_for_each(|it| presets.add(it))))
            }),
            Self::ExportPreset { design, path } => {
                Box::new(move || write_preset(&path, design).map(|()| Outcome::Done))
            }
        })
    }
}

fn back_up(session: &mut OpenCampaign) -> Result<(), Refusal> {
    session.back_up_now();
    Ok(())
}
