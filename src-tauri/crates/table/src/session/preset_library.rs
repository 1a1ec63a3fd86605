//! The GM's library of Vis-a-Vis presets: a folder that every campaign can draw on.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use obverse_exchange::preset_file;
use obverse_rules::{Code, Refusal, vis_a_vis::PresetDesign};
use obverse_store::{DataDir, safe_name, write_export};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

/// One file of the library.
#[derive(Clone, Debug, Serialize, TS, JsonSchema)]
#[non_exhaustive]
pub struct LibraryPreset {
    /// Its name in the library's folder.
    pub file: String,
    pub design: Option<PresetDesign>,
    /// Why it has no design.
    pub trouble: Option<String>,
}

fn failed(path: &Path, done: &str, error: &io::Error) -> Refusal {
    Code::File.because(format!("“{}” cannot be {done} ({}).", path.display(), error.kind()))
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Reads a preset from a file.
///
/// # Errors
/// If the file cannot be read, or holds no sound preset. The refusal names the file.
pub fn read_preset(path: &Path) -> Result<PresetDesign, Refusal> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(preset_file::SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| failed(path, "read", &error))?;
    preset_file::read(&name_of(path), &bytes)
}

pub(crate) fn write_preset(path: &Path, design: PresetDesign) -> Result<(), Refusal> {
    Ok(write_export(path, preset_file::write(&design.checked()?)?.as_bytes())?)
}

pub(crate) struct PresetLibrary(PathBuf);

impl PresetLibrary {
    pub fn of(data_dir: &DataDir) -> Self {
        Self(data_dir.presets())
    }

    fn paths(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let paths = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|file| file.path());
        // Drafts, locks and what a file manager leaves are hidden.
        paths.filter(|path| path.is_file() && !name_of(path).starts_with('.')).filter(|path| {
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
        })
    }

    /// Every file, by title. One that cannot be read is listed with the reason.
    pub fn list(&self) -> Vec<LibraryPreset> {
        let entry = |path: PathBuf| {
            let read = read_preset(&path);
            let trouble = read.as_ref().err().map(|why| why.message.clone());
            LibraryPreset { file: name_of(&path), design: read.ok(), trouble }
        };
        let mut entries: Vec<LibraryPreset> = self.paths().map(entry).collect();
        entries.sort_by_cached_key(|LibraryPreset { file, design, .. }| {
            (design.as_ref().map(|design| design.title.to_lowercase()), file.len(), file.clone())
        });
        entries
    }

    /// The name comes from a request, so it is looked for in the folder and never joined to it.
    fn path_of(&self, file: &str) -> Result<PathBuf, Refusal> {
        self.paths().find(|path| name_of(path) == file).ok_or_else(|| {
            Code::NotFound.because("That preset is no longer in your library. Nothing changed.")
        })
    }

    /// Adds a preset, unless the library has one just like it. No other file is written over.
    pub fn add(&self, design: PresetDesign) -> Result<(), Refusal> {
        let design = design.checked()?;
        if self.list().iter().any(|kept| kept.design.as_ref() == Some(&design)) {
            return Ok(());
        }
        fs::create_dir_all(&self.0).map_err(|error| failed(&self.0, "made", &error))?;
        let name = safe_name(&design.title);
        let (mut path, mut number) = (self.0.join(format!("{name}.json")), 1);
        while path.exists() {
            number += 1;
            path = self.0.join(format!("{name} {number}.json"));
        }
        write_preset(&path, design)
    }

    pub fn replace(&self, file: &str, design: PresetDesign) -> Result<(), Refusal> {
        write_preset(&self.path_of(file)?, design)
    }

    pub fn remove(&self, file: &str) -> Result<(), Refusal> {
        let path = self.path_of(file)?;
        fs::remove_file(&path).map_err(|error| failed(&path, "removed", &error))
    }
}
