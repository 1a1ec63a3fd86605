//! Sorting an evening's journal lines under scene and game headings.

use std::collections::{BTreeMap, BTreeSet};

use super::{JournalEntry, RecapChapter, RecapLine, RecapSection, RecapSectionKind, clocks};
use crate::{
    base::{Audience, Id, ItemRef, Stored, Viewer, digest},
    campaign::Campaign,
    games::{GameView, Status, common::ViewContext},
    notebook::{Note, TableReader},
};

const SCENE_BEGINS: &str = "A scene begins: ";
const NOTE_SHARED: &str = "The GM shares a note: ";

/// What one journal line adds to a recap, clocks aside.
enum News<'a, 'g> {
    Scene(String),
    Line(Box<RecapLine>),
    Note(&'a Note),
    Game(&'g GameView, Vec<RecapLine>),
}

pub(super) struct Builder<'a> {
    campaign: &'a Campaign,
    reader: TableReader<'a>,
    clocks: clocks::InView,
    /// Every game that the table has seen, even if it has since been put away.
    games: BTreeMap<Id, GameView>,
}

impl<'a> Builder<'a> {
    pub fn new(campaign: &'a Campaign) -> Self {
        let context =
            ViewContext { viewer: &Viewer::Table, roster: &campaign.players, skipped: &[] };
        let begun = campaign.games.iter().filter(|game| game.state.status() != Status::SettingUp);
        Self {
            campaign,
            reader: campaign.table_reader(),
            clocks: clocks::InView::of(&campaign.clocks),
            games: begun
                .map(|game| (game.id.clone(), game.view(&campaign.stores, context)))
                .collect(),
        }
    }

    pub fn has_news(&self, entries: &[JournalEntry]) -> bool {
        let entries = public(entries);
        let has_facts = has_facts(&entries);
        entries.iter().any(|entry| self.news(entry, has_facts).is_some())
            || self.clock_section("", &entries, has_facts).says_something()
    }

    pub fn chapters(&self, evenings: &[&[JournalEntry]]) -> Vec<RecapChapter> {
        let evenings: Vec<Vec<JournalEntry>> = evenings.iter().map(|it| public(it)).collect();
        let mut shared = BTreeSet::new();
        let mut chapters: Vec<RecapChapter> =
            evenings.iter().map(|entries| self.chapter(entries, &mut shared)).collect();
        keep_latest_tellings(&mut chapters);
        let has_clocks = |chapter: &&RecapChapter| {
            chapter.sections.last().is_some_and(|last| last.kind == RecapSectionKind::Clocks)
        };
        if chapters.iter().filter(has_clocks).count() > 1 {
            let section = self.clock_section("all", &evenings.concat(), true);
            let sections = Some(section).into_iter().filter(RecapSection::says_something).collect();
            chapters.push(RecapChapter { began: None, sections });
        }
        chapters.retain(|chapter| !chapter.sections.is_empty());
        chapters
    }

    /// `shared` has the notes that the recap holds already.
    fn chapter(&self, entries: &[JournalEntry], shared: &mut BTreeSet<Id>) -> RecapChapter {
        let began = entries.first().and_then(|entry| entry.line.at).unwrap_or_default();
        let has_facts = has_facts(entries);
        let mut sections = Vec::new();
        let mut open =
            section(format!("opening {began}"), RecapSectionKind::Opening, String::new());
        for entry in entries {
            let (heading, lines) = match self.news(entry, has_facts) {
                None => continue,
                Some(News::Scene(title)) => (Some((RecapSectionKind::Scene, title)), Vec::new()),
                Some(News::Line(line)) => (None, vec![*line]),
                Some(News::Note(note)) => (None, self.handout(note, shared).into_iter().collect()),
                Some(News::Game(GameView { summary, .. }, lines)) => {
                    let heading = format!("{}: {}", summary.kind, summary.title);
                    (Some((RecapSectionKind::Game, heading)), lines)
                }
            };
            if let Some((kind, heading)) = heading.filter(|(_, heading)| *heading != open.heading) {
                let next = section(format!("section {}", entry.number), kind, heading);
                sections.push(std::mem::replace(&mut open, next));
            }
            open.lines.extend(lines);
        }
        sections.extend([open, self.clock_section(&began.to_string(), entries, has_facts)]);
        sections.retain(RecapSection::says_something);
        RecapChapter { began: Some(began), sections }
    }

    fn clock_section(&self, span: &str, entries: &[JournalEntry], has_facts: bool) -> RecapSection {
        let lines = match has_facts {
            true => clocks::net_changes(span, entries, &self.clocks),
            false => clocks::last_words(entries),
        };
        RecapSection {
            lines,
            ..section(format!("clocks {span}"), RecapSectionKind::Clocks, "Clocks".into())
        }
    }

    fn news(&self, entry: &JournalEntry, has_facts: bool) -> Option<News<'a, '_>> {
        let (text, about) = (entry.line.text.as_str(), entry.line.about.as_ref());
        let line = |text: &str| RecapLine::new(format!("line {}", entry.number), text);
        if let Some((fact, game)) = entry.fact.and_then(|fact| Some((fact, fact.game.as_ref()?))) {
            let view = self.games.get(game)?;
            let told = view.play.retell(fact, text).into_iter().map(|told| match told == text {
                true => line(text),
                false => RecapLine::new(format!("story {}", digest(&[game.as_str(), &told])), told),
            });
            let lines: Vec<RecapLine> = told.collect();
            return (!lines.is_empty()).then_some(News::Game(view, lines));
        }
        // A line with no fact was edited by the GM, or written by an Obverse that kept none.
        let kind = entry.fact.map(|fact| fact.kind.as_str());
        Some(match (about, kind) {
            (Some(ItemRef::Scene(_)), _) => News::Scene(title(text)),
            (None, None) if text.starts_with(SCENE_BEGINS) => News::Scene(title(text)),
            (Some(ItemRef::Note(id)), _) if kind.is_some() || text.starts_with(NOTE_SHARED) => {
                News::Note(self.campaign.notes.get(id).ok().filter(|note| note.shared)?)
            }
            (Some(ItemRef::Clue(_)), _) => {
                News::Line(RecapLine { is_clue: true, ..line(text) }.into())
            }
            (Some(ItemRef::TakeBack), _) => return None,
            (Some(ItemRef::Clock(_)), _) if !has_facts => return None,
            (_, None | Some("gm_wrote" | "card_shown")) => News::Line(line(text).into()),
            _ => return None,
        })
    }

    fn handout(&self, note: &'a Note, shared: &mut BTreeSet<Id>) -> Option<RecapLine> {
        let id = note.id();
        shared.insert(id.clone()).then(|| RecapLine {
            note: Some(self.reader.text_without_clues(note)),
            ..RecapLine::new(format!("note {id}"), note.listed_title())
        })
    }
}

fn public<'e>(entries: &[JournalEntry<'e>]) -> Vec<JournalEntry<'e>> {
    entries.iter().filter(|entry| entry.line.audience == Audience::Table).copied().collect()
}

/// An evening that was played before save format 2 has only sentences.
fn has_facts(entries: &[JournalEntry]) -> bool {
    entries.iter().any(|entry| entry.fact.is_some())
}

fn section(key: String, kind: RecapSectionKind, heading: String) -> RecapSection {
    RecapSection { key, kind, heading, lines: Vec::new() }
}

/// A scene's title as the table saw it. The scene itself may since have been renamed in private.
fn title(line: &str) -> String {
    let title = line.strip_prefix(SCENE_BEGINS).unwrap_or(line);
    let bare = title.strip_suffix('.').filter(|bare| bare.ends_with(char::is_alphanumeric));
    bare.unwrap_or(title).into()
}

/// Several journal lines can call up one part of a game's story. It is told once, where it ended.
fn keep_latest_tellings(chapters: &mut [RecapChapter]) {
    let mut told = BTreeSet::new();
    for chapter in chapters.iter_mut().rev() {
        for section in chapter.sections.iter_mut().rev() {
            section.lines.reverse();
            section.lines.retain(|line| told.insert(line.key.clone()));
            section.lines.reverse();
        }
        chapter.sections.retain(RecapSection::says_something);
    }
}
