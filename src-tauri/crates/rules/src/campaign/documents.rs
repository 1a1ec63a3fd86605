//! How a campaign is cut into documents for saving, and put together again.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Campaign, LastShown, NonUndoableState, pin::Pin};
use crate::{
    base::{Collection, Id, Ranked, Stored},
    clocks::Clock,
    dice::SavedRoll,
    games::{BegunCups, EmptiedCups, Preset, SavedGame, Sheet, StartingTraits},
    players::{Boundaries, Boundary, Player},
    prep::{Card, Note, PreparedScene, Showing, Tray},
};

/// The parts of a campaign that are too small to have a document each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub(crate) title: String,
    playing: Option<Id>,
    showing: Showing,
    tray: Tray,
    starting_traits: StartingTraits,
    #[serde(default)]
    pub(crate) backdrop: Option<String>,
    #[serde(default)]
    pub(crate) boundaries: Vec<Boundary>,
    #[serde(default)]
    last_shown: LastShown,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    imported_pin: Option<Pin>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    running: Option<Id>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    shared_rolls: BTreeSet<Id>,
}

/// All that is saved and that undo leaves alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NonUndoableDocument {
    #[serde(default)]
    pub(crate) cups_begun: BegunCups,
    #[serde(default)]
    pub(crate) cups_emptied: EmptiedCups,
    #[serde(flatten)]
    pub(crate) state: NonUndoableState,
}

/// The unit of saving. Its JSON is part of the file format: change it only with a migration.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Document {
    Header(Box<Header>),
    Player(Player),
    Clock(Box<Clock>),
    Game(Box<SavedGame>),
    Sheet(Sheet),
    Preset(Preset),
    Note(Note),
    Card(Card),
    Scene(PreparedScene),
    Room(NonUndoableDocument),
    Roll(SavedRoll),
}

/// Which kind of [`Document`] it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Header,
    Player,
    Clock,
    Game,
    Sheet,
    Preset,
    Note,
    Card,
    Scene,
    Room,
    Roll,
}

impl Kind {
    /// The name under which it is saved.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Header => "header",
            Self::Player => "player",
            Self::Clock => "clock",
            Self::Game => "game",
            Self::Sheet => "sheet",
            Self::Preset => "preset",
            Self::Note => "note",
            Self::Card => "card",
            Self::Scene => "scene",
            Self::Room => "room",
            Self::Roll => "roll",
        }
    }

    /// Whether undo reverses changes to a document of this kind.
    pub fn is_undoable(self) -> bool {
        self != Self::Room
    }
}

/// One document as it was and as it becomes; `None` where it does not exist.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub kind: Kind,
    pub id: Id,
    pub before: Option<Ranked<Document>>,
    pub after: Option<Ranked<Document>>,
}

impl Change {
    /// The change, if any, to a document of which every campaign has exactly one.
    fn to_single(kind: Kind, pair: [Document; 2]) -> Option<Self> {
        (pair[0] != pair[1]).then(|| {
            let [before, after] = pair.map(|item| Some(Ranked { rank: 0, item }));
            Self { kind, id: "".into(), before, after }
        })
    }

    /// The changes between two states of a collection, whose items `wrap` makes into documents.
    fn to_collection<T: Stored>(
        kind: Kind,
        wrap: fn(T) -> Document,
        [before, after]: [&Collection<T>; 2],
    ) -> impl Iterator<Item = Self> {
        before.differences(after).map(move |(id, pair)| {
            let document = |Ranked { rank, item }| Ranked { rank, item: wrap(item) };
            let [before, after] = pair.map(|side| side.map(document));
            Self { kind, id: id.clone(), before, after }
        })
    }

    /// The change that undoes this one.
    pub fn reversed(self) -> Self {
        Self { before: self.after, after: self.before, ..self }
    }
}

impl Document {
    /// What must be unique within a campaign. The header and the non-undoable document have none.
    pub(crate) fn key(&self) -> Option<(u8, &Id)> {
        let (kind, id) = match self {
            Self::Header(_) | Self::Room(_) => return None,
            Self::Player(player) => (Kind::Player, player.id()),
            Self::Clock(clock) => (Kind::Clock, clock.id()),
            Self::Game(game) => (Kind::Game, game.id()),
            Self::Sheet(sheet) => (Kind::Sheet, sheet.id()),
            Self::Preset(preset) => (Kind::Preset, preset.id()),
            Self::Note(note) => (Kind::Note, note.id()),
            Self::Card(card) => (Kind::Card, card.id()),
            Self::Scene(scene) => (Kind::Scene, scene.id()),
            Self::Roll(roll) => (Kind::Roll, roll.id()),
        };
        Some((kind as u8, id))
    }
}

impl Campaign {
    /// Everything that is saved, in the order that it is listed.
    pub fn documents(&self) -> Vec<Document> {
        let mut changes = Self::default().changes(self);
        changes.sort_by_key(|change| (change.kind as u8, change.after.as_ref().map(|d| d.rank)));
        let saved = changes.into_iter().filter_map(|change| change.after);
        saved.map(|Ranked { item, .. }| item).collect()
    }

    /// Adds a saved document.
    pub fn load_document(&mut self, Ranked { rank, item }: Ranked<Document>) {
        match item {
            Document::Header(header) => self.set_header(*header),
            Document::Player(player) => self.players.insert_at_rank(rank, player),
            Document::Clock(clock) => self.clocks.insert_at_rank(rank, *clock),
            Document::Game(game) => self.games.insert_at_rank(rank, *game),
            Document::Sheet(sheet) => self.stores.sheets.all.insert_at_rank(rank, sheet),
            Document::Preset(preset) => self.stores.presets.saved.insert_at_rank(rank, preset),
            Document::Note(note) => self.notes.insert_at_rank(rank, note),
            Document::Card(card) => self.cards.insert_at_rank(rank, card),
            Document::Scene(scene) => self.scenes.insert_at_rank(rank, scene),
            Document::Roll(roll) => self.rolls.own.insert_at_rank(rank, roll),
            Document::Room(NonUndoableDocument { cups_begun, cups_emptied, state }) => {
                self.stores.cups.emptied = cups_emptied;
                self.stores.cups.begun = cups_begun;
                self.non_undoable = state;
            }
        }
    }

    /// Makes saved changes again, for undo and redo.
    pub fn replay(&mut self, changes: &[Change]) {
        for Change { kind, id, .. } in changes {
            match kind {
                Kind::Header | Kind::Room => {}
                Kind::Player => self.players.discard(id),
                Kind::Clock => self.clocks.discard(id),
                Kind::Game => self.games.discard(id),
                Kind::Sheet => self.stores.sheets.all.discard(id),
                Kind::Preset => self.stores.presets.saved.discard(id),
                Kind::Note => self.notes.discard(id),
                Kind::Card => self.cards.discard(id),
                Kind::Scene => self.scenes.discard(id),
                Kind::Roll => self.rolls.own.discard(id),
            }
        }
        for document in changes.iter().filter_map(|change| change.after.clone()) {
            self.load_document(document);
        }
        self.stores.tidy(&self.games);
    }

    /// The documents that differ in `after`.
    pub fn changes(&self, after: &Self) -> Vec<Change> {
        let both = [self, after];
        let clock = |clock| Document::Clock(Box::new(clock));
        let game = |game| Document::Game(Box::new(game));
        let sheets = both.map(|c| &c.stores.sheets.all);
        let presets = both.map(|c| &c.stores.presets.saved);
        Change::to_single(Kind::Header, both.map(Self::header_document))
            .into_iter()
            .chain(Change::to_single(Kind::Room, both.map(Self::non_undoable_document)))
            .chain(Change::to_collection(Kind::Player, Document::Player, both.map(|c| &c.players)))
            .chain(Change::to_collection(Kind::Clock, clock, both.map(|c| &c.clocks)))
            .chain(Change::to_collection(Kind::Game, game, both.map(|c| &c.games)))
            .chain(Change::to_collection(Kind::Sheet, Document::Sheet, sheets))
            .chain(Change::to_collection(Kind::Preset, Document::Preset, presets))
            .chain(Change::to_collection(Kind::Note, Document::Note, both.map(|c| &c.notes)))
            .chain(Change::to_collection(Kind::Card, Document::Card, both.map(|c| &c.cards)))
            .chain(Change::to_collection(Kind::Scene, Document::Scene, both.map(|c| &c.scenes)))
            .chain(Change::to_collection(Kind::Roll, Document::Roll, both.map(|c| &c.rolls.own)))
            .collect()
    }

    fn header_document(&self) -> Document {
        Document::Header(Box::new(Header {
            title: self.title.clone(),
            playing: self.playing.clone(),
            showing: self.showing.clone(),
            tray: self.tray.clone(),
            starting_traits: self.stores.sheets.starting_traits,
            backdrop: self.backdrop.clone(),
            boundaries: self.boundaries.0.clone(),
            last_shown: self.last_shown.clone(),
            imported_pin: self.imported_pin.clone(),
            running: self.running.clone(),
            shared_rolls: self.rolls.shared.clone(),
        }))
    }

    pub(crate) fn set_header(&mut self, header: Header) {
        let Header {
            title,
            playing,
            showing,
            tray,
            starting_traits,
            backdrop,
            boundaries,
            last_shown,
            imported_pin,
            running,
            shared_rolls,
        } = header;
        self.title = title;
        self.playing = playing;
        self.set_showing(showing);
        self.running = running;
        self.tray = tray;
        self.rolls.shared = shared_rolls;
        self.stores.sheets.starting_traits = starting_traits;
        self.backdrop = backdrop;
        self.boundaries = Boundaries(boundaries);
        self.last_shown = last_shown;
        self.imported_pin = imported_pin;
    }

    fn non_undoable_document(&self) -> Document {
        Document::Room(NonUndoableDocument {
            cups_begun: self.stores.cups.begun.clone(),
            cups_emptied: self.stores.cups.emptied.clone(),
            state: self.non_undoable.clone(),
        })
    }
}
