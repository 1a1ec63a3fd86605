//! What players may take home. It is handed only what the table knows, so it has nothing to hide.

mod edited;
mod note_markdown;
mod page;

use obverse_rules::{ClockKind, ClockView, GameView, Id, Line, TableView, prep::NoteText};

pub use self::edited::EditedRecap;
use self::note_markdown::NoteWriter;
use crate::formats::{date, markdown::escaped};

const TRACKERS: &str = "Counters and tracks";

/// The full record: the table's view, the shared notes and the public journal.
pub struct Recap<'a> {
    pub view: &'a TableView,
    pub notes: Vec<NoteText>,
    pub evenings: Vec<&'a [Line]>,
}

impl Recap<'_> {
    fn players(&self) -> String {
        let names: Vec<&str> = self.view.players.iter().map(|p| p.label.as_str()).collect();
        names.join(", ")
    }

    fn trackers(&self) -> Vec<String> {
        let trackers = self.view.trackers.iter();
        trackers
            .map(|it| format!("{}: {}", self.owned(&it.name, &it.owner), it.standing()))
            .collect()
    }

    /// A clock's name, with its owner's.
    fn owned(&self, name: &str, owner: &Option<Id>) -> String {
        match self.view.players.iter().find(|player| Some(&player.id) == owner.as_ref()) {
            Some(player) => format!("{name} ({})", player.label),
            None => name.into(),
        }
    }

    fn cards(&self) -> Vec<String> {
        let cards = self.view.cards.iter().map(|card| match card.label.as_str() {
            "" => card.poles.to_string(),
            label => format!("{label}: {}", card.poles),
        });
        cards.collect()
    }

    /// Each evening's heading and lines.
    fn journal(&self) -> impl Iterator<Item = (String, Vec<String>)> {
        (1..).zip(&self.evenings).map(|(number, lines)| {
            let date = date(lines.first().and_then(|line| line.at).unwrap_or_default());
            let texts = lines.iter().map(|line| line.text.clone()).collect();
            (format!("Evening {number} · {date}"), texts)
        })
    }

    /// The recap as Markdown, without pictures.
    pub fn markdown(&self) -> String {
        self.markdown_with_pictures(|_| None)
    }

    /// The recap as Markdown. `picture` gives a picture's bytes by its id, to be embedded.
    pub fn markdown_with_pictures(&self, picture: impl Fn(&str) -> Option<Vec<u8>>) -> String {
        let mut notes = NoteWriter::new(picture);
        let list = |heading: &str, lines: Vec<String>| {
            let items = lines.iter().map(|line| format!("- {}\n", escaped(line)));
            (!lines.is_empty())
                .then(|| format!("## {}\n\n{}", escaped(heading), items.collect::<String>()))
        };
        let clocks =
            self.view.clocks.iter().map(|clock| {
                format!("{}: {}", self.owned(&clock.name, &clock.owner), standing(clock))
            });
        let mut parts = vec![
            Some(format!("# {}\n", escaped(&self.view.title))),
            (!self.view.players.is_empty()).then(|| format!("With {}\n", escaped(&self.players()))),
            list("Clocks", clocks.collect()),
            list(TRACKERS, self.trackers()),
            list("Cards", self.cards()),
        ];
        parts.extend(self.view.games.iter().map(|game| list(&heading(game), story(game))));
        parts.extend(self.notes.iter().map(|note| {
            Some(format!("## {}\n\n{}\n", escaped(title(note)), notes.write(&note.body, 2)))
        }));
        parts.extend(self.journal().map(|(heading, lines)| list(&heading, lines)));
        parts.push(Some(notes.definitions()).filter(|it| !it.is_empty()).map(|it| it + "\n"));
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}

fn title(note: &NoteText) -> &str {
    if note.title.is_empty() { "A note" } else { &note.title }
}

fn heading(game: &GameView) -> String {
    format!("{}: {}", game.summary.kind, game.summary.title)
}

fn story(game: &GameView) -> Vec<String> {
    [vec![game.summary.headline.clone()], game.story()].concat()
}

fn standing(clock: &ClockView) -> String {
    let segments = clock.segments;
    match (clock.filled, &clock.sides) {
        (None, _) => format!("? of {segments}"),
        (Some(filled), Some([first, second])) => {
            format!("{first} {filled}, {second} {}", segments - filled)
        }
        (Some(filled), _) if clock.kind == ClockKind::Countdown => {
            format!("{} of {segments} left", segments - filled)
        }
        (Some(filled), _) => format!("{filled} of {segments}"),
    }
}
