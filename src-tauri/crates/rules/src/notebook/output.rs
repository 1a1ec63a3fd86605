//! Gathering a rendered note, with no empty paragraph or bullet to show where something was left out.

use pulldown_cmark::{Event, Tag, TagEnd, html};
use pulldown_cmark_escape::escape_html;

use super::{
    markdown::{self, PICTURE},
    pieces::is_inline,
};
use crate::base::{Id, fold, limits};

/// How deep embeds may go, and how many one note may show. The rest become links.
const EMBED_DEPTH: usize = 5;
const EMBEDS: usize = 100;

#[derive(Default)]
pub(super) struct Output<'a> {
    events: Vec<Event<'a>>,
    open: Vec<TagEnd>,
    /// The notes that are being written, outermost first.
    pub within: Vec<Id>,
    embeds: usize,
    embedded_bytes: usize,
}

pub(super) fn escaped(text: &str) -> String {
    let mut safe = String::new();
    // Writing to a string cannot fail.
    let _ = escape_html(&mut safe, text);
    safe
}

pub(super) fn note_link(id: &Id, heading: &str, words: &str) -> String {
    let heading = match heading {
        "" => String::new(),
        heading => format!(r#" data-heading="{}""#, escaped(heading)),
    };
    anchor(&format!(r#"data-note="{}"{heading}"#, escaped(&id.to_string())), words)
}

pub(super) fn anchor(attributes: &str, words: &str) -> String {
    format!("{}{}</a>", anchor_start(attributes), escaped(words))
}

pub(super) fn anchor_start(attributes: &str) -> String {
    format!(r#"<a role="link" tabindex="0" {attributes}>"#)
}

pub(super) fn picture(id: &str, alt: &str, width: Option<u16>) -> String {
    let width = width.map(|width| format!(r#" width="{width}""#)).unwrap_or_default();
    format!(r#"<img src="{PICTURE}{id}" alt="{}"{width} />"#, escaped(alt))
}

impl<'a> Output<'a> {
    pub fn push(&mut self, event: Event<'a>) {
        match &event {
            Event::Start(tag) => self.open.push(tag.to_end()),
            Event::End(end) => {
                self.open.pop();
                if matches!(end, TagEnd::Paragraph | TagEnd::Item | TagEnd::List(_)) {
                    while self.events.pop_if(|last| is_blank(last)).is_some() {}
                    if self.events.pop_if(|last| starts(last, *end)).is_some() {
                        return;
                    }
                }
            }
            Event::HardBreak => {
                let last = self.events.last();
                if matches!(last, Some(Event::HardBreak | Event::Start(Tag::Paragraph | Tag::Item)))
                {
                    return;
                }
            }
            _ => {}
        }
        self.events.push(event);
    }

    pub fn text(&mut self, words: impl Into<String>) {
        self.events.push(Event::Text(words.into().into()));
    }

    pub fn html(&mut self, html: impl Into<String>) {
        self.events.push(Event::InlineHtml(html.into().into()));
    }

    /// Opens an element, or goes on with the one that `end` has just closed.
    pub fn reopen(&mut self, start: &str, end: &'static str) {
        let is_end = |last: &mut Event| matches!(last, Event::Html(html) if &**html == end);
        if self.events.pop_if(is_end).is_none() {
            self.html(start);
        }
    }

    /// Closes an element in such a way that [`Output::reopen`] can go on with it.
    pub fn close(&mut self, end: &'static str) {
        self.events.push(Event::Html(end.into()));
    }

    /// Makes way for another note's blocks, if they fit here. Circles and floods do not.
    /// Returns whether a paragraph was ended, for [`Output::end_embed`].
    pub fn start_embed(&mut self, id: &Id, bytes: usize) -> Option<bool> {
        let place = self.open.last().copied();
        let is_in_line = place.is_some_and(|it| {
            is_inline(it) || matches!(it, TagEnd::Heading(_) | TagEnd::TableCell)
        });
        let is_too_much = self.within.len() > EMBED_DEPTH
            || self.embeds >= EMBEDS
            || self.embedded_bytes + bytes > limits::NOTE;
        if is_in_line || is_too_much || self.within.contains(id) {
            return None;
        }
        (self.embeds, self.embedded_bytes) = (self.embeds + 1, self.embedded_bytes + bytes);
        let in_paragraph = place == Some(TagEnd::Paragraph);
        if in_paragraph {
            self.push(Event::End(TagEnd::Paragraph));
        }
        Some(in_paragraph)
    }

    pub fn end_embed(&mut self, in_paragraph: bool) {
        if in_paragraph {
            self.push(Event::Start(Tag::Paragraph));
        }
    }

    /// Takes out an opening heading that only repeats the title.
    pub fn drop_title(&mut self, title: &str) {
        let [Event::Start(Tag::Heading { .. }), rest @ ..] = &self.events[..] else { return };
        let texts = rest.iter().map_while(|event| match event {
            Event::Text(words) => Some(&**words),
            _ => None,
        });
        let texts: Vec<&str> = texts.collect();
        let is_all = matches!(rest.get(texts.len()), Some(Event::End(_)));
        if is_all && fold(&texts.concat()) == fold(title) {
            self.events.drain(..texts.len() + 2);
        }
    }

    pub fn into_html(self) -> String {
        let mut page = String::new();
        html::push_html(&mut page, self.events.into_iter());
        page
    }

    pub fn into_markdown(self) -> String {
        markdown::write(&self.events)
    }
}

fn is_blank(event: &Event) -> bool {
    match event {
        Event::Text(words) => words.trim().is_empty(),
        event => *event == Event::HardBreak,
    }
}

fn starts(event: &Event, end: TagEnd) -> bool {
    matches!(event, Event::Start(tag) if tag.to_end() == end)
}
