//! What is worked out from a note's text once, and kept until the text changes. Every view, search
//! and list of backlinks reads these for every note.

use std::sync::{Arc, OnceLock};

use pulldown_cmark::{Event, Tag, TagEnd};

use super::{
    clock_marks,
    link::Link,
    pieces::{self, Kind, Piece},
    properties::Properties,
    secrets::{self, Unmarked},
    table_text,
};
use crate::base::{Folded, digest};

/// Copies of a note share these.
#[derive(Clone, Debug, Default)]
pub(super) struct Summaries(Arc<(OnceLock<Public>, OnceLock<Whole>)>);

impl PartialEq for Summaries {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Summaries {
    pub fn public(&self, body: &str) -> &Public {
        self.0.0.get_or_init(|| Public::of(body))
    }

    pub fn whole(&self, body: &str) -> &Whole {
        self.0.1.get_or_init(|| Whole::of(body))
    }
}

/// The part of a note that is not secret.
#[derive(Debug)]
pub(crate) struct Public {
    /// Markdown. Its links and clocks may still name what the table must not know.
    pub(super) text: String,
    /// Whether `text` has no such names, and so can be sent as it is.
    pub(super) is_plain: bool,
    /// A digest that no such name goes into.
    pub(super) digest: String,
    pub(super) links: Vec<Link>,
    pub(super) clocks: Vec<String>,
    pub(super) starts_with_picture: bool,
    pub pictures: Vec<String>,
    pub words: Folded,
}

impl Public {
    fn of(body: &str) -> Self {
        let text = clock_marks::reduced_to_marks(&secrets::public(body));
        let pieces = pieces::parse(&text, &[]);
        let (mut links, mut clocks, mut pictures) = (Vec::new(), Vec::new(), Vec::new());
        let mut is_plain = !pieces::has_definitions(&text);
        for Piece { kind, .. } in &pieces {
            match kind {
                Kind::Link(link) => links.push(link.clone()),
                Kind::Clock(name) => clocks.push(name.clone()),
                Kind::Picture { id, alt, .. } => {
                    is_plain &= table_text::caption(alt) == alt;
                    pictures.push(id.clone());
                }
                Kind::Callout { .. } | Kind::Dice(_) => is_plain = false,
                _ => {}
            }
        }
        is_plain &= links.is_empty() && clocks.is_empty();
        let starts_with_picture =
            matches!(pieces.get(1), Some(Piece { kind: Kind::Picture { .. }, .. }));
        let digest = digest(&[&table_text::alone(&pieces)]);
        let words = Folded::new(pieces::words(&pieces));
        Self { text, is_plain, digest, links, clocks, starts_with_picture, pictures, words }
    }
}

/// All of a note, for the GM.
#[derive(Debug)]
pub(crate) struct Whole {
    /// With their places in the note's text.
    pub(super) links: Vec<WrittenLink>,
    pub(super) clocks: Vec<String>,
    pub(super) tags: Vec<String>,
    pub aliases: Vec<String>,
    /// Its text, and then its properties' values.
    pub words: Folded,
}

#[derive(Debug)]
pub(super) struct WrittenLink {
    pub link: Link,
    pub is_secret: bool,
}

impl Whole {
    fn of(body: &str) -> Self {
        let unmarked = Unmarked::of(body);
        let pieces = pieces::parse(&unmarked.text, &unmarked.secrets);
        let mut links = Vec::new();
        if let Some(matter) = secrets::front_matter_range(body) {
            let found = pieces::parse(&body[matter.clone()], &[]);
            links.extend(links_in(&found, &|at| matter.start + at));
            links.iter_mut().for_each(|link| link.is_secret = true);
        }
        links.extend(links_in(&pieces, &|at| unmarked.in_body(at)));
        let clocks = pieces.iter().filter_map(|piece| match &piece.kind {
            Kind::Clock(name) => Some(name.clone()),
            _ => None,
        });
        let properties = Properties::of(body);
        let mut tags = properties.tags();
        tags.extend(tags_in(&pieces));
        tags.sort();
        tags.dedup();
        let values = properties.0.iter().flat_map(|(_, values)| values).cloned();
        let words = [pieces::words(&pieces)].into_iter().chain(values).collect::<Vec<_>>();
        Self {
            links,
            clocks: clocks.collect(),
            tags,
            aliases: properties.aliases(),
            words: Folded::new(words.join(" · ")),
        }
    }
}

fn links_in(pieces: &[Piece], in_body: &dyn Fn(usize) -> usize) -> Vec<WrittenLink> {
    let links = pieces.iter().filter_map(|piece| {
        let Kind::Link(link) = &piece.kind else { return None };
        // A link with a comment's marker inside it cannot be rewritten.
        let is_whole = in_body(piece.at.end - 1) - in_body(piece.at.start) + 1 == piece.at.len();
        let path_at = link.path_at.as_ref().filter(|_| is_whole);
        let path_at = path_at.map(|at| in_body(at.start)..in_body(at.start) + at.len());
        Some(WrittenLink { link: Link { path_at, ..link.clone() }, is_secret: piece.is_secret })
    });
    links.collect()
}

/// Each `#tag` outside code, in lower case.
fn tags_in(pieces: &[Piece]) -> Vec<String> {
    let mut in_code = false;
    let prose = pieces::words(pieces.iter().filter(|piece| match piece.kind {
        Kind::Plain(Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock)) => {
            in_code = !in_code;
            true
        }
        Kind::Plain(Event::Code(_)) | Kind::Link(_) => false,
        _ => !in_code,
    }));
    let tags = prose.split(' ').filter_map(|word| {
        let ends = |c: char| !c.is_alphanumeric() && !"_-/".contains(c);
        let tag = word.strip_prefix('#')?.split(ends).next()?;
        tag.contains(char::is_alphabetic).then(|| tag.to_lowercase())
    });
    tags.collect()
}
