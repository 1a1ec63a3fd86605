//! Finding the places where a note names a file, and putting a picture in their place.

use std::ops::Range;

use obverse_rules::notebook::front_matter;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

/// A link or an embed, in either notation.
pub(super) struct FileLink<'a> {
    range: Range<usize>,
    pub target: String,
    /// As they are written: a caption, a width, or both with a bar between.
    pub words: &'a str,
    title: String,
    pub is_wikilink: bool,
    /// In a table a bar must be escaped, or it would end the cell.
    in_table: bool,
}

impl FileLink<'_> {
    /// A picture at this address. Its alt text is the note's own caption, or else the file's name
    /// and any width.
    pub fn as_picture(&self, file_name: &str, address: &str) -> String {
        let bar = if self.in_table { "\\|" } else { "|" };
        let words = self.words.trim_start_matches("\\|").trim_start_matches('|');
        let is_size = words.split('x').all(|side| side.parse::<u32>().is_ok());
        let alt = match words {
            "" => escaped(file_name),
            _ if is_size => format!("{}{bar}{words}", escaped(file_name)),
            _ if self.is_wikilink => brackets(words),
            _ => words.into(),
        };
        self.with(&alt, address)
    }

    /// The same picture, at another address.
    pub fn moved_to(&self, address: &str) -> String {
        self.with(self.words, address)
    }

    fn with(&self, alt: &str, address: &str) -> String {
        match self.title.as_str() {
            "" => format!("![{alt}]({address})"),
            title => format!("![{alt}]({address} \"{}\")", escaped(title).replace('"', "\\\"")),
        }
    }
}

fn brackets(text: &str) -> String {
    text.replace('[', "\\[").replace(']', "\\]")
}

/// Two percent signs, or a `<`, could begin a secret passage.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.replace("%%", "%&#37;").chars() {
        match c {
            '\\' | '[' | ']' | '`' | '*' | '<' | '|' => escaped.extend(['\\', c]),
            c if c.is_control() => escaped.push(' '),
            c => escaped.push(c),
        }
    }
    escaped
}

/// A note with other text in place of each link that `change` has some for. Code and front matter
/// are left alone.
pub(super) fn rewrite<E>(
    body: &str,
    mut change: impl FnMut(&FileLink) -> Result<Option<String>, E>,
) -> Result<String, E> {
    let (mut rewritten, mut done) = (String::new(), 0);
    for link in links(body) {
        if link.range.start >= done
            && let Some(text) = change(&link)?
        {
            rewritten.extend([&body[done..link.range.start], &text]);
            done = link.range.end;
        }
    }
    Ok(rewritten + &body[done..])
}

/// Every link, each before any that holds it.
fn links(body: &str) -> Vec<FileLink<'_>> {
    // A comment is a secret passage, which may hold pictures. This keeps every offset.
    let opened = body.replace("<!--", "....");
    let start = front_matter(body).and_then(|it| Some(body.find(it)? + it.len())).unwrap_or(0);
    let options = Options::ENABLE_TABLES | Options::ENABLE_WIKILINKS | Options::ENABLE_FOOTNOTES;
    let (mut found, mut open, mut table) = (Vec::new(), Vec::<(FileLink, usize)>::new(), 0..0);
    for (event, range) in Parser::new_ext(&opened[start..], options).into_offset_iter() {
        let mut range = range.start + start..range.end + start;
        match event {
            Event::Start(Tag::Table(_)) => table = range.clone(),
            Event::Start(
                Tag::Link { link_type, dest_url, title, .. }
                | Tag::Image { link_type, dest_url, title, .. },
            ) => {
                // The parser leaves the closing `[]` out of such a link's range.
                if link_type == LinkType::Collapsed && body[range.end..].starts_with("[]") {
                    range.end += 2;
                }
                let link = FileLink {
                    target: dest_url.into_string(),
                    words: "",
                    title: title.into_string(),
                    is_wikilink: matches!(link_type, LinkType::WikiLink { .. }),
                    in_table: table.contains(&range.start),
                    range,
                };
                open.push((link, 0));
                continue;
            }
            Event::End(TagEnd::Link | TagEnd::Image) => {
                found.extend(open.pop().map(|(link, words_end)| completed(body, link, words_end)));
            }
            _ => {}
        }
        if let Some((_, words_end)) = open.last_mut() {
            *words_end = range.end.max(*words_end);
        }
    }
    found
}

fn completed<'a>(body: &'a str, mut link: FileLink<'a>, words_end: usize) -> FileLink<'a> {
    let written = body.get(link.range.clone()).unwrap_or_default();
    if link.is_wikilink {
        let inside = written.trim_start_matches('!').strip_prefix("[[").unwrap_or_default();
        let inside = inside.strip_suffix("]]").unwrap_or_default();
        let (target, words) = inside.split_once('|').unwrap_or((inside, ""));
        link.target = target.trim_end_matches('\\').trim().into();
        link.words = words.trim();
    } else {
        let words_start = link.range.start + if written.starts_with('!') { 2 } else { 1 };
        link.words = body.get(words_start..words_end).unwrap_or_default();
    }
    link
}
