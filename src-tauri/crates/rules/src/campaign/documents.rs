use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    Boundary, Id, Ranked, Refusal,
    clock::Clock,
    flip::{Sheet, StartingTraits},
    game::Game,
    mirror_match::Cup,
    player::Player,
    prep::{Card, Note, PreparedScene, Showing, Tray},
    room::Room,
    shelf::Shelf,
    text,
    vis_a_vis::Preset,
};

/// Everything about a campaign except its journal and its undo history.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Campaign {
    pub(crate) header: Header,
    pub(crate) players: Shelf<Player>,
    pub(crate) clocks: Shelf<Clock>,
    pub(crate) games: Shelf<Game>,
    pub(crate) sheets: Shelf<Sheet>,
    pub(crate) presets: Shelf<Preset>,
    pub(crate) notes: Shelf<Note>,
    pub(crate) cards: Shelf<Card>,
    pub(crate) scenes: Shelf<PreparedScene>,
    pub(crate) room: Room,
    /// Unrolled cups, by game. They are no document, and so are never saved.
    pub(crate) cups: BTreeMap<Id, Cup>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub(crate) title: String,
    /// The game that the display follows.
    pub(crate) playing: Option<Id>,
    pub(crate) showing: Showing,
    pub(crate) tray: Tray,
    pub(crate) starting_traits: StartingTraits,
    /// Written as a note would name it, `picture:ID`, so that the picture is kept.
    #[serde(default)]
    pub(crate) backdrop: Option<String>,
    #[serde(default)]
    pub(crate) boundaries: Vec<Boundary>,
}

/// The unit of saving. Its JSON is part of the file format: change it only with a migration.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Document {
    Header(Box<Header>),
    Player(Player),
    Clock(Box<Clock>),
    Game(Box<Game>),
    Sheet(Sheet),
    Preset(Preset),
    Note(Note),
    Card(Card),
    Scene(PreparedScene),
    Room(Room),
}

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
}

impl Kind {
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
        }
    }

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
    /// For a kind of which every campaign has exactly one.
    fn of_only<T: Clone + PartialEq>(
        kind: Kind,
        wrap: fn(T) -> Document,
        pair: [&T; 2],
    ) -> Option<Self> {
        (pair[0] != pair[1]).then(|| {
            let [before, after] = pair.map(|one| Some(Ranked { rank: 0, item: wrap(one.clone()) }));
            Self { kind, id: "".into(), before, after }
        })
    }

    pub fn reversed(self) -> Self {
        Self { before: self.after, after: self.before, ..self }
    }
}

impl Campaign {
    pub fn new(title: &str) -> Result<Self, Refusal> {
        let mut campaign = Self::default();
        campaign.retitle(title)?;
        Ok(campaign)
    }

    pub fn title(&self) -> &str {
        &self.header.title
    }

    pub fn retitle(&mut self, title: &str) -> Result<(), Refusal> {
        self.header.title = text::name("A campaign's title", title)?;
        Ok(())
    }

    /// Adds a saved document.
    pub fn file(&mut self, Ranked { rank, item }: Ranked<Document>) {
        match item {
            Document::Header(header) => self.header = *header,
            Document::Player(player) => self.players.file(rank, player),
            Document::Clock(clock) => self.clocks.file(rank, *clock),
            Document::Game(game) => self.games.file(rank, *game),
            Document::Sheet(sheet) => self.sheets.file(rank, sheet),
            Document::Preset(preset) => self.presets.file(rank, preset),
            Document::Note(note) => self.notes.file(rank, note),
            Document::Card(card) => self.cards.file(rank, card),
            Document::Scene(scene) => self.scenes.file(rank, scene),
            Document::Room(room) => self.room = room,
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
                Kind::Sheet => self.sheets.discard(id),
                Kind::Preset => self.presets.discard(id),
                Kind::Note => self.notes.discard(id),
                Kind::Card => self.cards.discard(id),
                Kind::Scene => self.scenes.discard(id),
            }
        }
        for document in changes.iter().filter_map(|change| change.after.clone()) {
            self.file(document);
        }
        self.tidy_cups();
    }

    /// The documents that differ in `after`.
    pub fn changes(&self, after: &Self) -> Vec<Change> {
        let mut changes = Vec::new();
        changes.extend(Change::of_only(
            Kind::Header,
            |header| Document::Header(header.into()),
            [&self.header, &after.header],
        ));
        changes.extend(Change::of_only(Kind::Room, Document::Room, [&self.room, &after.room]));
        changes.extend(self.players.changes(&after.players));
        changes.extend(self.clocks.changes(&after.clocks));
        changes.extend(self.games.changes(&after.games));
        changes.extend(self.sheets.changes(&after.sheets));
        changes.extend(self.presets.changes(&after.presets));
        changes.extend(self.notes.changes(&after.notes));
        changes.extend(self.cards.changes(&after.cards));
        changes.extend(self.scenes.changes(&after.scenes));
        changes
    }
}
