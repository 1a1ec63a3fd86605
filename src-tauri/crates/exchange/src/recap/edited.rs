//! The short recap that the GM has looked over, as Markdown and as a page.

use maud::{Markup, html};
use obverse_rules::{RecapChapter, RecapLine, RecapSection, RecapSectionKind, RecapView};

use super::{note_markdown::NoteWriter, page};
use crate::formats::{date, markdown::escaped};

/// A recap of one evening or several, with a few words from the GM.
#[derive(Clone, Debug)]
pub struct EditedRecap {
    recap: RecapView,
    /// Each paragraph of the GM's words.
    words: Vec<String>,
}

impl EditedRecap {
    /// `words` are plain text, with a paragraph on each line.
    pub fn new(recap: RecapView, words: &str) -> Self {
        let words = words.lines().map(str::trim).filter(|line| !line.is_empty());
        Self { recap, words: words.map(String::from).collect() }
    }

    /// The recap as Markdown. `picture` gives a picture's bytes by its id, to be embedded. One
    /// that it does not give is replaced by its caption.
    pub fn markdown(&self, picture: impl Fn(&str) -> Option<Vec<u8>>) -> String {
        let mut notes = NoteWriter::new(picture);
        let mut blocks = vec![format!("# {}", escaped(&self.recap.title))];
        blocks.extend(self.words.iter().map(|paragraph| escaped(paragraph)));
        for chapter in &self.recap.chapters {
            blocks.push(format!("## {}", heading(chapter)));
            for (level, section) in with_levels(chapter) {
                if !section.heading.is_empty() {
                    blocks.push(format!("{} {}", "#".repeat(level), escaped(&section.heading)));
                }
                for (place, run) in runs(section).enumerate() {
                    let [RecapLine { note: Some(note), text, .. }] = run else {
                        // Without a rule, these lines would read as the end of the note above.
                        blocks.extend((place > 0).then(|| "---".into()));
                        blocks.push(run.iter().map(item).collect::<Vec<_>>().join("\n"));
                        continue;
                    };
                    blocks.push(format!("{} {}", "#".repeat(level + 1), escaped(text)));
                    blocks.push(notes.write(&note.body, level + 1));
                }
            }
        }
        blocks.push(notes.definitions());
        blocks.retain(|block| !block.is_empty());
        blocks.join("\n\n") + "\n"
    }

    /// The recap as one page that needs no other file. `picture` is as for [`Self::markdown`].
    pub fn html(&self, picture: impl Fn(&str) -> Option<Vec<u8>>) -> String {
        let sections = self.recap.chapters.iter().flat_map(|chapter| &chapter.sections);
        let notes = sections.flat_map(|section| &section.lines).filter_map(|it| it.note.as_ref());
        page::write(&self.recap.title, notes, picture, |note_html| {
            html! {
                @for paragraph in &self.words { p.words dir="auto" { (paragraph) } }
                @for chapter in &self.recap.chapters {
                    h2.evening { (heading(chapter)) }
                    @for (level, section) in with_levels(chapter) {
                        @if level > 3 { h4 dir="auto" { (section.heading) } }
                        @else if !section.heading.is_empty() { h3 dir="auto" { (section.heading) } }
                        @for run in runs(section) {
                            @if let [RecapLine { note: Some(note), text, .. }] = run {
                                article dir="auto" { h4 { (text) } (note_html(note)) }
                            } @else {
                                (list(section.kind, run))
                            }
                        }
                    }
                }
            }
        })
    }
}

fn heading(chapter: &RecapChapter) -> String {
    chapter.began.map_or_else(|| "Over all these evenings".into(), date)
}

/// Each section with its heading's level. A game that is played in a scene goes under that scene.
fn with_levels(chapter: &RecapChapter) -> impl Iterator<Item = (usize, &RecapSection)> {
    let mut in_scene = false;
    chapter.sections.iter().map(move |section| {
        in_scene |= section.kind == RecapSectionKind::Scene;
        (if in_scene && section.kind == RecapSectionKind::Game { 4 } else { 3 }, section)
    })
}

/// Each note alone, and the lines between them together.
fn runs(section: &RecapSection) -> impl Iterator<Item = &[RecapLine]> {
    section.lines.chunk_by(|one, next| one.note.is_none() && next.note.is_none())
}

fn item(line: &RecapLine) -> String {
    let bold = if line.is_clue { "**" } else { "" };
    format!("- {bold}{}{bold}", escaped(&line.text))
}

fn list(kind: RecapSectionKind, lines: &[RecapLine]) -> Markup {
    html! {
        ul.changes[kind == RecapSectionKind::Clocks] {
            @for line in lines {
                li.clue[line.is_clue] dir="auto" {
                    @if let Some(clock) = &line.clock { (page::dial(clock)) }
                    (line.text)
                }
            }
        }
    }
}
