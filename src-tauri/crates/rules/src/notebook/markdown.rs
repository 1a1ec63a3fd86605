//! Plain Markdown, made harmless: it can neither run script nor load anything. Nothing here knows
//! of secret passages, so give it only text that its reader may have.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

use super::pieces::is_inline;

/// A note names one of the campaign's pictures as `![caption](picture:ID)`.
pub const PICTURE: &str = "picture:";
/// Hex digits in a picture's id.
pub const PICTURE_ID_LENGTH: usize = 32;

pub(super) const OPTIONS: Options =
    Options::ENABLE_TABLES.union(Options::ENABLE_STRIKETHROUGH).union(Options::ENABLE_TASKLISTS);

/// The picture that has just this address.
pub(super) fn picture_named(address: &str) -> Option<&str> {
    picture_at(address).filter(|id| id.len() + PICTURE.len() == address.len())
}

/// The picture whose address this text starts with.
fn picture_at(text: &str) -> Option<&str> {
    let id = text.strip_prefix(PICTURE)?.get(..PICTURE_ID_LENGTH)?;
    id.bytes().all(|b| b.is_ascii_hexdigit()).then_some(id)
}

/// The ids of the pictures that some text names.
pub fn pictures_in(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices(PICTURE).filter_map(|(at, _)| picture_at(&text[at..]))
}

/// Parses a note. HTML becomes plain text. So do links and outside pictures, followed by their
/// addresses.
pub fn events(note: &str) -> impl Iterator<Item = Event<'_>> {
    let mut addresses = Vec::new();
    Parser::new_ext(note, OPTIONS).filter_map(move |event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
        Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
        // People who are not writing for the web expect a new line to stay one.
        Event::SoftBreak => Some(Event::HardBreak),
        Event::TaskListMarker(done) => Some(Event::Text(if done { "☑ " } else { "☐ " }.into())),
        Event::Start(Tag::Image { ref dest_url, .. }) if picture_named(dest_url).is_some() => {
            addresses.push(None);
            Some(event)
        }
        Event::Start(
            Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. },
        ) => {
            use pulldown_cmark::LinkType::{Autolink, Email};
            let said = matches!(link_type, Autolink | Email) || dest_url.is_empty();
            addresses.push(Some(if said { String::new() } else { format!(" ({dest_url})") }));
            None
        }
        Event::End(TagEnd::Link | TagEnd::Image) => match addresses.pop().flatten() {
            Some(address) => Some(Event::Text(address.into())),
            None => Some(event),
        },
        event => Some(event),
    })
}

/// The ids of the pictures that a note shows, as against merely names.
pub fn shown_pictures(note: &str) -> impl Iterator<Item = String> {
    events(note).filter_map(|event| match event {
        Event::Start(Tag::Image { dest_url, .. }) => picture_at(&dest_url).map(String::from),
        _ => None,
    })
}

/// Renders a note. `source` turns a picture's id into the address at which the reader will find it.
pub fn to_html(note: &str, source: impl Fn(&str) -> String) -> String {
    let located = events(note).map(|mut event| {
        if let Event::Start(Tag::Image { dest_url, .. }) = &mut event {
            *dest_url = source(picture_at(dest_url).unwrap_or_default()).into();
        }
        event
    });
    let mut page = String::new();
    html::push_html(&mut page, located);
    page
}

/// Writes events back as Markdown. A block that Markdown has no spelling for, such as bold around
/// nothing, loses its emphasis or at worst its shape, but never its words.
pub fn write(events: &[Event]) -> String {
    written(events).unwrap_or_else(|| {
        let mut depth = 0;
        let blocks = events.split_inclusive(|event| {
            depth += i32::from(matches!(event, Event::Start(_)));
            depth -= i32::from(matches!(event, Event::End(_)));
            depth == 0
        });
        let blocks = blocks.filter_map(|block| {
            written(block)
                .or_else(|| written(block.iter().filter(|event| !is_emphasis(event))))
                .or_else(|| written(&as_one_paragraph(block)))
        });
        blocks.collect::<Vec<_>>().join("\n\n")
    })
}

fn written<'e>(events: impl IntoIterator<Item = &'e Event<'e>>) -> Option<String> {
    let style = pulldown_cmark_to_cmark::Options {
        list_token: '-',
        code_block_token_count: 3,
        increment_ordered_list_bullets: true,
        ..Default::default()
    };
    let mut text = String::new();
    pulldown_cmark_to_cmark::cmark_with_options(events, &mut text, OPTIONS, style).ok()?;
    Some(text.trim().into())
}

fn is_emphasis(event: &Event) -> bool {
    match event {
        Event::Start(tag) => is_inline(tag.to_end()),
        Event::End(end) => is_inline(*end),
        _ => false,
    }
}

fn as_one_paragraph(block: &[Event]) -> [Event<'static>; 3] {
    let words = block.iter().filter(|event| !is_emphasis(event)).map(|event| match event {
        Event::Text(words) | Event::Code(words) => &**words,
        _ => " ",
    });
    let words = words.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ");
    [Event::Start(Tag::Paragraph), Event::Text(words.into()), Event::End(TagEnd::Paragraph)]
}
