//! The recap as one page that needs no other file.

use std::{collections::BTreeMap, f64::consts::TAU};

use maud::{DOCTYPE, Markup, PreEscaped, html};
use obverse_rules::{
    ClockKind, ClockView,
    prep::{NoteText, markdown},
};

use super::{Recap, TRACKERS, heading, standing, story, title};
use crate::formats::picture;

const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/// A transparent pixel.
const BLANK: &str =
    "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";

impl Recap<'_> {
    /// The recap as HTML. `picture` gives a picture's bytes by its id, to be embedded.
    pub fn html(&self, picture: impl Fn(&str) -> Option<Vec<u8>>) -> String {
        write(&self.view.title, &self.notes, picture, |note_html| {
            html! {
                @if !self.view.players.is_empty() { p { "With " (self.players()) } }
                div.clocks { @for clock in &self.view.clocks { (figure(clock, &self.owned(&clock.name, &clock.owner))) } }
                (list(TRACKERS, &self.trackers()))
                (list("Cards", &self.cards()))
                @for game in &self.view.games { (list(&heading(game), &story(game))) }
                @for note in &self.notes {
                    article dir="auto" { h2 { (title(note)) } (note_html(note)) }
                }
                @for (heading, lines) in self.journal() { (list(&heading, &lines)) }
            }
        })
    }
}

/// Writes a page. `body` is given the way to render any of `notes`, with its pictures embedded.
pub(super) fn write<'a>(
    title: &str,
    notes: impl IntoIterator<Item = &'a NoteText>,
    picture: impl Fn(&str) -> Option<Vec<u8>>,
    body: impl FnOnce(&dyn Fn(&NoteText) -> Markup) -> Markup,
) -> String {
    let address = |id: &str| picture::data_address(&picture(id)?);
    let mut uses = BTreeMap::<String, usize>::new();
    for id in notes.into_iter().flat_map(|note| markdown::shown_pictures(&note.body)) {
        *uses.entry(id).or_default() += 1;
    }
    // A picture that is used again is embedded once, in a rule that fills each of its places.
    uses.retain(|_, uses| *uses > 1);
    let rule =
        |id: &String| Some(format!("img[src$='#{id}'] {{ content: url({}); }}\n", address(id)?));
    let repeated: String = uses.keys().filter_map(rule).collect();
    let embed = |id: &str| match uses.contains_key(id) {
        true => format!("{BLANK}#{id}"),
        false => address(id).unwrap_or_default(),
    };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) (PreEscaped(&repeated)) }
            }
            body { main {
                h1 dir="auto" { (title) }
                (body(&|note| PreEscaped(markdown::to_html(&note.body, embed))))
            } }
        }
    };
    page.into_string() + "\n"
}

fn list(heading: &str, lines: &[String]) -> Markup {
    html! {
        @if !lines.is_empty() {
            h2 dir="auto" { (heading) }
            ul { @for line in lines { li dir="auto" { (line) } } }
        }
    }
}

fn figure(clock: &ClockView, name: &str) -> Markup {
    html! { figure { (dial(clock)) figcaption dir="auto" { b { (name) } br; (standing(clock)) } } }
}

/// Each wedge is one dash of a thick circle.
pub(super) fn dial(clock: &ClockView) -> Markup {
    const RADIUS: f64 = 32.0;
    let step = TAU * RADIUS / f64::from(clock.segments);
    let gap = if clock.segments == 1 { 0.0 } else { (step / 4.0).min(2.0) };
    let is_lit = |wedge: u8| {
        clock.filled.is_some_and(|filled| (wedge < filled) != (clock.kind == ClockKind::Countdown))
    };
    html! {
        svg class=(format!("{:?}", clock.colour).to_lowercase()) viewBox="-50 -50 100 100" aria-hidden="true" {
            circle.ring r="48" {}
            @for wedge in 0..clock.segments {
                circle.wedge.lit[is_lit(wedge)] r=(RADIUS)
                    stroke-dasharray=(format!("{:.2} 999", step - gap))
                    stroke-dashoffset=(format!("{:.2}", -step * f64::from(wedge) - gap / 2.0)) {}
            }
        }
    }
}
