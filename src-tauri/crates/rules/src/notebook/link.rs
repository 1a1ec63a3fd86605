//! One link from a note to a note, as it is written.

use std::ops::Range;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use unicode_normalization::UnicodeNormalization;

const ESCAPED: &AsciiSet =
    &CONTROLS.add(b' ').add(b'%').add(b'(').add(b')').add(b'<').add(b'>').add(b'#').add(b':');

/// What a name is matched by: it ignores case, and how an accent was encoded.
pub(super) fn name_key(name: &str) -> String {
    // Finding backlinks takes the key of every link in the notebook.
    if name.is_ascii() {
        return name.trim().to_ascii_lowercase();
    }
    name.trim().nfc().flat_map(char::to_lowercase).collect()
}

/// Whether `[[name]]` would find a note of this name, and read as all of it.
pub(super) fn can_be_linked(name: &str) -> bool {
    !name.is_empty() && !name.contains(['|', '[', ']', '/', '\\']) && heading_at(name).is_none()
}

/// A `#` after a space is part of a name, as in "Session #3".
fn heading_at(target: &str) -> Option<usize> {
    target.match_indices('#').map(|(at, _)| at).find(|at| !target[..*at].ends_with(' '))
}

fn without_extension(path: &str) -> Option<&str> {
    let (stem, extension) = path.rsplit_once('.')?;
    extension.eq_ignore_ascii_case("md").then_some(stem)
}

#[derive(Clone, Debug)]
pub(super) struct Link {
    /// Folders and a name, with no extension. It is empty for a heading of the same note.
    pub path: String,
    pub heading: String,
    /// What the reader sees.
    pub words: String,
    pub is_embed: bool,
    pub style: Style,
    /// Where the path is written, unless that is in a definition elsewhere.
    pub path_at: Option<Range<usize>>,
}

#[derive(Clone, Debug)]
pub(super) enum Style {
    /// `[[Note]]`. `pipe` would start its words, `before_end` bytes after the path.
    Bare { pipe: &'static str, before_end: usize },
    /// `[[Note|words]]`
    Worded,
    /// `[words](Note.md)`
    Markdown,
}

impl Link {
    /// Reads the part of a wikilink before its pipe, which starts at `at`.
    pub fn wiki(target: &str, words: Option<String>, at: usize, in_table: bool) -> Self {
        let target = target.trim_end_matches('\\');
        let (path, heading) = target.split_at(heading_at(target).unwrap_or(target.len()));
        let pipe = if in_table { "\\|" } else { "|" };
        let style = match words {
            Some(_) => Style::Worded,
            None => Style::Bare { pipe, before_end: heading.len() },
        };
        Self::new(path, heading, words.unwrap_or_default(), style, Some(at..at + path.len()))
    }

    /// Reads an address that starts at `at`, if it is a note's.
    pub fn markdown(address: &str, words: String, at: Option<usize>) -> Self {
        let (path, heading) = address.split_at(address.find('#').unwrap_or(address.len()));
        let [decoded, heading] =
            [path, heading].map(|it| percent_decode_str(it).decode_utf8_lossy());
        Self::new(&decoded, &heading, words, Style::Markdown, at.map(|at| at..at + path.len()))
    }

    pub fn is_address_of_note(address: &str) -> bool {
        let path = address.split('#').next().unwrap_or_default();
        let is_markdown = without_extension(path).is_some() || !path.contains('.');
        !address.is_empty() && !path.contains(':') && !path.starts_with("//") && is_markdown
    }

    fn new(
        path: &str,
        heading: &str,
        mut words: String,
        style: Style,
        path_at: Option<Range<usize>>,
    ) -> Self {
        let path = without_extension(path.trim()).unwrap_or(path.trim());
        let heading = heading.rsplit('#').next().unwrap_or_default().trim();
        let heading = if heading.starts_with('^') { "" } else { heading };
        if words.trim().is_empty() {
            // The folder is left out, since its name is the GM's.
            let parts = [path.rsplit('/').next().unwrap_or_default(), heading];
            words = parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" › ");
        }
        Self { path: path.into(), heading: heading.into(), words, is_embed: false, style, path_at }
    }

    /// The edits that point it at another path. With `keeps_words`, it reads as it did.
    pub fn repointed(&self, path: &str, keeps_words: bool) -> Vec<(Range<usize>, String)> {
        let Some(at) = self.path_at.clone() else { return Vec::new() };
        match self.style {
            Style::Markdown => vec![(at, format!("{}.md", utf8_percent_encode(path, ESCAPED)))],
            Style::Bare { pipe, before_end } if keeps_words && !self.is_embed => {
                let end = at.end + before_end;
                vec![(at, path.into()), (end..end, format!("{pipe}{}", self.words))]
            }
            _ => vec![(at, path.into())],
        }
    }
}
