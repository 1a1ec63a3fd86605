//! A note as the table reads it. All of it is made from public text, shared notes and visible clocks.

use std::cell::OnceCell;

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::{
    Note, NoteText, NoteView,
    index::Index,
    link::Link,
    markdown::{self, PICTURE},
    output::{self, Output, escaped},
    pieces::{self, Kind, Piece},
};
use crate::{
    base::{Collection, Id, Stored, digest},
    clocks::{Clock, Mention},
};

/// Reads notes for the table. Make one for each view or answer.
pub(crate) struct TableReader<'a> {
    notes: &'a Collection<Note>,
    all_clocks: &'a Collection<Clock>,
    index: OnceCell<Index<'a>>,
    clocks: OnceCell<Vec<Mention>>,
    all_editions: OnceCell<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Html,
    Markdown,
}

impl<'a> TableReader<'a> {
    pub fn new(notes: &'a Collection<Note>, all_clocks: &'a Collection<Clock>) -> Self {
        let (index, clocks, all_editions) = Default::default();
        Self { notes, all_clocks, index, clocks, all_editions }
    }

    /// The note in a list.
    pub fn view(&self, note: &'a Note) -> NoteView {
        NoteView {
            id: note.id().clone(),
            title: note.listed_title().into(),
            shared: note.shared,
            tied_to: note.tied_to.clone(),
            edition: note.has_readers().then(|| self.edition(note)),
            folder: String::new(),
            clocks: Vec::new(),
            sent_to: Vec::new(),
        }
    }

    pub fn text(&self, note: &'a Note) -> NoteText {
        let public = note.public();
        let body = match public.is_plain && note.revealed.is_empty() {
            true => public.text.clone(),
            false => self.render(note, Form::Markdown).into_markdown(),
        };
        NoteText { id: note.id().clone(), title: note.title.clone(), body, html: self.html(note) }
    }

    /// The note for a recap, which lists clues by the evening on which they came out.
    pub fn text_without_clues(&self, note: &'a Note) -> NoteText {
        let mut out = Output::default();
        self.write_note(&mut out, note, "", Form::Markdown);
        out.drop_title(&note.title);
        let body = out.into_markdown();
        let html = markdown::to_html(&body, |id| format!("{PICTURE}{id}"));
        NoteText { id: note.id().clone(), title: note.title.clone(), body, html }
    }

    pub fn html(&self, note: &'a Note) -> String {
        self.render(note, Form::Html).into_html()
    }

    /// Every view has this for every shared note, so it is made without rendering any.
    fn edition(&self, note: &'a Note) -> String {
        let own = self.own_edition(note);
        let is_shown = |link: &Link| link.is_embed && self.follow(link, note).is_some();
        if !note.public().links.iter().any(is_shown) {
            return own;
        }
        let all = self.all_editions.get_or_init(|| {
            let shared = self.notes.iter().filter(|note| note.shared);
            digest(&[&shared.map(|note| self.own_edition(note)).collect::<String>()])
        });
        digest(&[&own, all])
    }

    fn own_edition(&self, note: &'a Note) -> String {
        let public = note.public();
        let targets = public.links.iter().filter_map(|link| {
            Some(format!("{} {} {}", self.follow(link, note)?.id(), link.heading, link.words))
        });
        let clocks =
            public.clocks.iter().filter_map(|name| Some(self.clock(note, name)?.says.clone()));
        let clues = note.revealed.iter().map(|clue| clue.text.clone());
        let rest: Vec<String> = targets.chain(clocks).chain(clues).collect();
        let rest = rest.iter().map(String::as_str);
        digest(&[note.title.as_str(), &public.digest].into_iter().chain(rest).collect::<Vec<_>>())
    }

    fn follow(&self, link: &Link, from: &'a Note) -> Option<&'a Note> {
        self.index.get_or_init(|| Index::for_table(self.notes)).follow(link, from)
    }

    fn clock(&self, note: &Note, name: &str) -> Option<&Mention> {
        note.clock_named(name, self.clocks.get_or_init(|| self.all_clocks.mentions_for_table()))
    }

    fn render(&self, note: &'a Note, form: Form) -> Output<'a> {
        let mut out = Output::default();
        self.write_note(&mut out, note, "", form);
        if note.revealed.is_empty() {
            return out;
        }
        let clues = note.revealed.iter().map(|clue| clue.text.as_str());
        if form == Form::Html {
            let items: String = clues.map(|clue| format!("<li>{}</li>", escaped(clue))).collect();
            out.html(format!("<ul class=\"clues\">{items}</ul>\n"));
            return out;
        }
        for clue in clues {
            out.push(Event::Start(Tag::Paragraph));
            out.text(format!("A clue: {clue}"));
            out.push(Event::End(TagEnd::Paragraph));
        }
        out
    }

    fn write_note(&self, out: &mut Output<'a>, note: &'a Note, heading: &str, form: Form) {
        let pieces = pieces::parse(&note.public().text, &[]);
        out.within.push(note.id().clone());
        write(out, pieces::section(&pieces, heading), form, &|out, kind| match kind {
            Kind::Link(link) => self.write_link(out, link, note, form),
            Kind::Clock(name) => match self.clock(note, name) {
                Some(clock) if form == Form::Html => out.html(clock_html(clock)),
                Some(clock) => out.text(&clock.says),
                None => {}
            },
            _ => {}
        });
        out.within.pop();
    }

    fn write_link(&self, out: &mut Output<'a>, link: &Link, from: &'a Note, form: Form) {
        let Some(target) = self.follow(link, from) else { return write_words(out, link) };
        let (id, bytes) = (target.id(), target.public().text.len());
        match link.is_embed.then(|| out.start_embed(id, bytes)).flatten() {
            Some(in_paragraph) => {
                if form == Form::Html {
                    out.html(embed_start(id, target.listed_title(), false));
                }
                self.write_note(out, target, &link.heading, form);
                if form == Form::Html {
                    out.html("</div>\n");
                }
                out.end_embed(in_paragraph);
            }
            None if form == Form::Html => {
                out.html(output::note_link(id, &link.heading, &link.words))
            }
            None => out.text(&link.words),
        }
    }
}

/// The HTML of public text in a campaign with no other note and no clock.
pub(super) fn alone(pieces: &[Piece]) -> String {
    let mut out = Output::default();
    write(&mut out, pieces, Form::Html, &|out, kind| {
        if let Kind::Link(link) = kind {
            write_words(out, link);
        }
    });
    out.into_html()
}

fn write_words(out: &mut Output, link: &Link) {
    if !link.is_embed {
        out.text(&link.words);
    }
}

/// `look_up` writes the links and clocks.
fn write<'a>(
    out: &mut Output<'a>,
    pieces: &[Piece<'a>],
    form: Form,
    look_up: &dyn Fn(&mut Output<'a>, &Kind),
) {
    let mut addresses = Vec::new();
    for Piece { kind, .. } in pieces {
        match (kind, form) {
            (Kind::Plain(event), _) => out.push(event.clone()),
            (Kind::Link(_) | Kind::Clock(_), _) => look_up(out, kind),
            (Kind::Address { address, is_said }, _) => {
                addresses.push((!is_said).then_some(address))
            }
            (Kind::AddressEnd, _) => {
                addresses.pop().flatten().into_iter().for_each(|it| out.text(format!(" ({it})")));
            }
            (Kind::Box { done }, _) => out.text(if *done { "☑ " } else { "☐ " }),
            (Kind::Dice(line), _) => out.text(line),
            (Kind::Picture { id, alt, width }, Form::Html) => {
                out.html(output::picture(id, caption(alt), *width));
            }
            (Kind::Picture { id, alt, .. }, Form::Markdown) => {
                let (dest_url, link_type) = (format!("{PICTURE}{id}").into(), LinkType::Inline);
                out.push(Event::Start(Tag::Image {
                    link_type,
                    dest_url,
                    title: "".into(),
                    id: "".into(),
                }));
                out.text(caption(alt));
                out.push(Event::End(TagEnd::Image));
            }
            (Kind::Break, Form::Html) => out.html("<br />"),
            (Kind::Break, Form::Markdown) => out.text(" "),
            (Kind::Callout { kind, .. }, Form::Html) => out.html(callout_start(kind)),
            (Kind::TitleEnd, Form::Html) => out.html("</p>"),
            (Kind::CalloutEnd, Form::Html) => out.html("</div>\n"),
            (Kind::Callout { .. }, Form::Markdown) => {
                out.push(Event::Start(Tag::BlockQuote(None)));
                out.push(Event::Start(Tag::Paragraph));
            }
            (Kind::TitleEnd, Form::Markdown) => out.push(Event::End(TagEnd::Paragraph)),
            (Kind::CalloutEnd, Form::Markdown) => out.push(Event::End(TagEnd::BlockQuote(None))),
        }
    }
}

/// A picture's file name, such as "The traitor.png", was never meant to be read out.
pub(super) fn caption(alt: &str) -> &str {
    let extension = alt.trim().rsplit_once('.').unwrap_or_default().1.to_lowercase();
    if ["png", "jpg", "jpeg", "gif", "webp"].contains(&extension.as_str()) {
        "A picture"
    } else {
        alt
    }
}

pub(super) fn callout_start(kind: &str) -> String {
    format!(r#"<div class="callout" data-kind="{}"><p class="callout-title">"#, escaped(kind))
}

pub(super) fn embed_start(id: &Id, title: &str, is_secret: bool) -> String {
    let (link, secret) =
        (output::note_link(id, "", title), if is_secret { " data-secret" } else { "" });
    format!(r#"<div class="embed" data-embed="{}"{secret}>{link}"#, escaped(&id.to_string()))
}

pub(super) fn clock_html(clock: &Mention) -> String {
    let (id, words) = (escaped(&clock.id.to_string()), escaped(&clock.says));
    format!(r#"<span data-clock="{id}">{words}</span>"#)
}
