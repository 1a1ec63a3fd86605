//! A note inside a Markdown recap. It keeps its structure, but can neither run script nor fetch
//! anything in whatever program shows it.

use std::collections::BTreeMap;

use obverse_rules::prep::markdown;
use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Tag, TagEnd};

use crate::formats::{markdown::escaped, picture};

/// Writes notes, and gathers their pictures so that each is embedded once.
pub(super) struct NoteWriter<F> {
    picture: F,
    /// Each picture's `data:` address by its id, if it has one.
    addresses: BTreeMap<String, Option<String>>,
}

impl<F: Fn(&str) -> Option<Vec<u8>>> NoteWriter<F> {
    pub fn new(picture: F) -> Self {
        Self { picture, addresses: BTreeMap::new() }
    }

    /// Writes a note that goes under a heading of this level.
    pub fn write(&mut self, note: &str, under: usize) -> String {
        let events = self.events(note, under);
        let style = pulldown_cmark_to_cmark::Options {
            list_token: '-',
            code_block_token_count: 3,
            increment_ordered_list_bullets: true,
            ..Default::default()
        };
        let syntax = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
        let mut text = String::new();
        match pulldown_cmark_to_cmark::cmark_with_options(&events, &mut text, syntax, style) {
            Ok(_) => without_definitions(&text).into(),
            // Some tangles of emphasis cannot be written back, and their words must not be lost.
            Err(_) => words(&events),
        }
    }

    /// The pictures' bytes, for the end of the file, where they are out of a reader's way.
    pub fn definitions(self) -> String {
        let embedded = self.addresses.into_iter().filter_map(|(id, address)| Some((id, address?)));
        embedded.map(|(id, address)| format!("[{id}]: {address}")).collect::<Vec<_>>().join("\n")
    }

    fn events<'a>(&mut self, note: &'a str, under: usize) -> Vec<Event<'a>> {
        let lowered =
            |level| HeadingLevel::try_from(level as usize + under).unwrap_or(HeadingLevel::H6);
        let (mut events, mut endings) = (Vec::new(), Vec::new());
        for mut event in markdown::events(note) {
            match &mut event {
                Event::Start(Tag::Heading { level, .. }) | Event::End(TagEnd::Heading(level)) => {
                    *level = lowered(*level);
                }
                Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
                    let named =
                        markdown::pictures_in(dest_url).next().unwrap_or_default().to_owned();
                    if self.embeds(&named) {
                        (*link_type, *title, *id) = (LinkType::Reference, "".into(), named.into());
                        endings.push(Event::End(TagEnd::Image));
                    } else {
                        event = Event::Text("(".into());
                        endings.push(Event::Text(")".into()));
                    }
                }
                Event::End(TagEnd::Image) => event = endings.pop().unwrap_or(event),
                _ => {}
            }
            events.push(event);
        }
        events
    }

    fn embeds(&mut self, id: &str) -> bool {
        let address = || picture::data_address(&(self.picture)(id)?);
        self.addresses.entry(id.into()).or_insert_with(address).is_some()
    }
}

/// The library ends each note with its pictures' `picture:` addresses, which mean nothing outside.
fn without_definitions(text: &str) -> &str {
    let mut text = text.trim();
    while let Some((before, last)) = text.rsplit_once('\n')
        && markdown::pictures_in(last).any(|id| last.starts_with(&format!("[{id}]: ")))
    {
        text = before.trim_end();
    }
    text
}

fn words(events: &[Event]) -> String {
    let mut paragraphs = vec![String::new()];
    for event in events {
        match (event, paragraphs.last_mut()) {
            (Event::Text(words) | Event::Code(words), Some(last)) => *last += words,
            (Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough), _) => {}
            (Event::End(_) | Event::HardBreak | Event::Start(Tag::List(_)), _) => {
                paragraphs.push(String::new());
            }
            _ => {}
        }
    }
    let said = paragraphs.iter().map(|it| it.trim()).filter(|it| !it.is_empty());
    said.map(escaped).collect::<Vec<_>>().join("\n\n")
}
