//! A note inside a Markdown recap. It keeps its structure, but can neither run script nor fetch
//! anything in whatever program shows it.

use std::collections::BTreeMap;

use obverse_rules::prep::markdown;
use pulldown_cmark::{Event, HeadingLevel, LinkType, Tag, TagEnd};

use crate::formats::picture;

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
        let text = markdown::write(&self.events(note, under));
        // The writer defines each picture by its `picture:` address, which means nothing outside.
        let is_definition = |line: &&str| {
            markdown::pictures_in(line).any(|id| line.starts_with(&format!("[{id}]: ")))
        };
        let lines: Vec<&str> = text.lines().filter(|line| !is_definition(line)).collect();
        lines.join("\n").trim_end().into()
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
