//! A note as the GM reads it: its secrets marked, and its controls in the text.
//! `docs/protocol.md` lists the markup.

use linkify::{LinkFinder, LinkKind};
use pulldown_cmark::{Event, Tag, TextMergeStream};

use super::{
    Controls, Note,
    index::Index,
    link::Link,
    output::{self, Output, escaped},
    pieces::{self, Kind, Piece},
    rollable::Rollable,
    table_text,
};
use crate::{
    base::Stored,
    clocks::{ClockReading, Mention},
};

/// Lists and tables deeper in than this get no roll, which keeps a note of a thousand levels quick.
const ROLLABLE_DEPTH: usize = 12;

pub(super) fn render<'a>(
    note: &'a Note,
    controls: &Controls,
    pieces: &[Piece],
    index: Index<'a>,
    clocks: Vec<Mention>,
) -> String {
    let mut writer = Writer { index, clocks, out: Output::default() };
    writer.write(note, controls, pieces);
    writer.out.into_html()
}

struct Writer<'a> {
    index: Index<'a>,
    clocks: Vec<Mention>,
    out: Output<'static>,
}

/// What is open at one place in a note.
#[derive(Default)]
struct Place {
    depth: usize,
    /// The depth at which a secret block started.
    secret_from: Option<usize>,
    /// Whether each open callout folds.
    callouts: Vec<bool>,
    /// For each open address that is not a link, the text that follows its words.
    addresses: Vec<Option<String>>,
    /// The offer of a clock, and where its line ends.
    offer: Option<(String, usize)>,
}

impl<'a> Writer<'a> {
    fn write(&mut self, note: &'a Note, controls: &Controls, pieces: &[Piece]) {
        self.out.within.push(note.id().clone());
        let (mut place, mut next) = (Place::default(), 0);
        while let Some(piece) = pieces.get(next) {
            let rest = &pieces[next..];
            let is_past =
                |(_, end): &mut (String, usize)| piece.at.start >= *end || is_block_end(piece);
            place.offer.take_if(is_past).into_iter().for_each(|(offer, _)| self.out.html(offer));
            let is_unmarked = piece.is_secret && place.secret_from.is_none();
            if is_unmarked && starts_block(piece) {
                self.out.reopen(r#"<div class="secret" data-secret>"#, "</div>");
                place.secret_from = Some(place.depth);
            }
            let is_span = is_unmarked && is_leaf(piece);
            if is_span {
                self.out.reopen(r#"<span class="secret" data-secret>"#, "</span>");
            }
            next += self.write_piece(note, controls, rest, &mut place);
            if is_span {
                self.out.close("</span>");
            }
            place.depth = place.depth.saturating_add_signed(piece.depth_change());
            if place.secret_from.take_if(|depth| *depth == place.depth).is_some() {
                self.out.close("</div>");
            }
        }
        self.out.within.pop();
    }

    /// Writes the first piece, or the run of text that it starts. Returns how many pieces that was.
    fn write_piece(
        &mut self,
        note: &'a Note,
        controls: &Controls,
        pieces: &[Piece],
        place: &mut Place,
    ) -> usize {
        let (piece, out) = (&pieces[0], &mut self.out);
        match &piece.kind {
            Kind::Plain(Event::Text(_)) => {
                return self.write_text(pieces, place.addresses.is_empty());
            }
            Kind::Plain(event) => {
                if place.depth < ROLLABLE_DEPTH && note.tied_to.is_none() {
                    roll_control(note, pieces).into_iter().for_each(|html| out.html(html));
                }
                out.push(event.clone().into_static());
                place.offer = self.offer(note, controls, pieces).or(place.offer.take());
            }
            Kind::Link(link) => self.write_link(link, note, piece.is_secret),
            Kind::Address { address, is_said } if !is_web_address(address) => {
                place.addresses.push(Some(if *is_said {
                    String::new()
                } else {
                    format!(" ({address})")
                }));
            }
            Kind::Address { address, .. } => {
                out.html(output::anchor_start(&format!(r#"data-url="{}""#, escaped(address))));
                place.addresses.push(None);
            }
            Kind::AddressEnd => match place.addresses.pop().flatten() {
                Some(address) if piece.is_secret => {
                    out.html(format!(
                        r#"<span class="secret" data-secret>{}</span>"#,
                        escaped(&address)
                    ));
                }
                Some(address) => out.text(address),
                None => out.html("</a>"),
            },
            Kind::Picture { id, alt, width } => out.html(output::picture(id, alt, *width)),
            Kind::Break => out.html("<br />"),
            Kind::Callout { kind, open } => {
                place.callouts.push(open.is_some());
                out.html(match open {
                    None => table_text::callout_start(kind),
                    Some(open) => format!(
                        r#"<details class="callout" data-kind="{}"{}><summary class="callout-title">"#,
                        escaped(kind),
                        if *open { " open" } else { "" }
                    ),
                });
            }
            Kind::TitleEnd if place.callouts.last() == Some(&true) => out.html("</summary>"),
            Kind::TitleEnd => out.html("</p>"),
            Kind::CalloutEnd if place.callouts.pop() == Some(true) => out.html("</details>\n"),
            Kind::CalloutEnd => out.html("</div>\n"),
            Kind::Box { done } => {
                out.html(box_control(note, piece, *done, &controls.box_text(piece)))
            }
            Kind::Dice(line) => {
                out.html(format!(r#"<button data-dice="{0}">{0}</button>"#, escaped(line)))
            }
            Kind::Clock(name) => match note.clock_named(name, &self.clocks) {
                Some(clock) if name.starts_with('^') => {
                    out.html(format!("<span data-item>{}</span>", table_text::clock_html(clock)));
                }
                Some(clock) => out.html(table_text::clock_html(clock)),
                None if name.starts_with('^') => {}
                None => out.html(missing(&format!("clock: {name}"))),
            },
        }
        1
    }

    /// The parser splits text at marks such as `_`, so the run is joined before addresses are sought.
    fn write_text(&mut self, pieces: &[Piece], may_link: bool) -> usize {
        let run = pieces.iter().map_while(|piece| match &piece.kind {
            Kind::Plain(text @ Event::Text(_)) if piece.is_secret == pieces[0].is_secret => {
                Some(text.clone())
            }
            _ => None,
        });
        let length = run.clone().count();
        let Some(Event::Text(text)) = TextMergeStream::new(run).next() else { return length };
        for span in LinkFinder::new().kinds(&[LinkKind::Url]).spans(&text) {
            match span.as_str() {
                url if may_link && span.kind().is_some() && is_web_address(url) => {
                    self.out.html(output::anchor(&format!(r#"data-url="{}""#, escaped(url)), url));
                }
                words => self.out.text(words),
            }
        }
        length
    }

    fn offer(&self, note: &Note, controls: &Controls, pieces: &[Piece]) -> Option<(String, usize)> {
        let (item, line) = controls.clock_item(pieces)?;
        if note.tied_to.is_some() || note.clock_on(&controls.0.text[line.clone()], &self.clocks) {
            return None;
        }
        let ClockReading { name, segments, .. } = item.clock.into();
        let name = escaped(&name);
        let control = control(note, item.at, &item.text);
        let html = format!(
            r#"<span data-clock-offer="{name}" data-segments="{segments}" {control}></span>"#
        );
        Some((html, line.end))
    }

    fn write_link(&mut self, link: &Link, from: &'a Note, is_secret: bool) {
        let Some(target) = self.index.follow(link, from) else {
            let is_file = link.path.rsplit_once('.').is_some_and(|(_, extension)| {
                (2..=6).contains(&extension.len()) && extension.chars().all(char::is_alphanumeric)
            });
            let html = match is_file {
                true => missing(&link.words),
                false => output::anchor(
                    &format!(r#"data-missing="{}""#, escaped(&link.path)),
                    &link.words,
                ),
            };
            // The table gets nothing of an embed that leads nowhere.
            return self.out.html(match link.is_embed {
                true => format!("<span data-secret>{html}</span>"),
                false => html,
            });
        };
        let id = target.id();
        match link.is_embed.then(|| self.out.start_embed(id, target.body().len())).flatten() {
            Some(in_paragraph) => {
                let is_secret = is_secret || !target.shared;
                self.out.html(table_text::embed_start(id, target.listed_title(), is_secret));
                let controls = Controls::of(target.body());
                self.write(target, &controls, pieces::section(&controls.pieces(), &link.heading));
                self.out.html("</div>\n");
                self.out.end_embed(in_paragraph);
            }
            None => self.out.html(output::note_link(id, &link.heading, &link.words)),
        }
    }
}

fn starts_block(piece: &Piece) -> bool {
    match &piece.kind {
        // These can have nothing around them but their list or table.
        Kind::Plain(Event::Start(Tag::Item | Tag::TableHead | Tag::TableRow | Tag::TableCell)) => {
            false
        }
        Kind::Plain(Event::Start(tag)) => !pieces::is_inline(tag.to_end()) && !piece.at.is_empty(),
        kind => matches!(kind, Kind::Callout { .. }),
    }
}

fn is_block_end(piece: &Piece) -> bool {
    matches!(piece.kind, Kind::Plain(Event::End(end)) if !pieces::is_inline(end))
}

fn is_leaf(piece: &Piece) -> bool {
    match &piece.kind {
        Kind::Link(link) => !link.is_embed,
        Kind::Address { .. }
        | Kind::AddressEnd
        | Kind::TitleEnd
        | Kind::Plain(Event::HardBreak) => false,
        _ => piece.depth_change() == 0,
    }
}

/// Whether the GM's browser or mail program may be handed this address.
pub fn is_web_address(address: &str) -> bool {
    let address = address.to_lowercase();
    ["http://", "https://", "mailto:"].iter().any(|scheme| address.starts_with(scheme))
}

fn missing(name: &str) -> String {
    format!(r#"<span class="missing">{}</span>"#, escaped(name))
}

fn control(note: &Note, at: usize, text: &str) -> String {
    let (id, text) = (escaped(&note.id().to_string()), escaped(text));
    format!(r#"data-in="{id}" data-at="{at}" data-text="{text}""#)
}

fn roll_control(note: &Note, pieces: &[Piece]) -> Option<String> {
    let rollable = Rollable::read(pieces, false)?;
    let control = control(note, pieces[0].at.start, &rollable.digest());
    let only = if Rollable::read(pieces, true).is_none() { " data-private-only" } else { "" };
    Some(format!(r#"<span data-rollable="{}" {control}{only}></span>"#, rollable.dice_line()))
}

fn box_control(note: &Note, piece: &Piece, done: bool, text: &str) -> String {
    let state = match note.revealed.iter().find(|clue| clue.text == text) {
        _ if !piece.is_secret => format!("data-box{}", if done { " checked" } else { "" }),
        _ if note.tied_to.is_some() || text.is_empty() => "disabled".into(),
        Some(clue) => {
            format!(r#"data-clue checked data-revealed="{}""#, escaped(&clue.id.to_string()))
        }
        None => "data-clue".into(),
    };
    let (control, label) = (control(note, piece.at.start, text), escaped(text));
    format!(r#"<input type="checkbox" aria-label="{label}" {control} {state}>"#)
}
