use serde::{Deserialize, Serialize};

use crate::{
    Id, Ranked, Refusal, clock::Clock, game::Game, player::Player, shelf::Shelf, text,
    vis_a_vis::Preset,
};

/// Everything about a campaign except its journal and its undo history.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Campaign {
    pub(crate) header: Header,
    pub(crate) players: Shelf<Player>,
    pub(crate) clocks: Shelf<Clock>,
    pub(crate) games: Shelf<Game>,
    pub(crate) presets: Shelf<Preset>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub(crate) title: String,
    /// The game that the display follows.
    pub(crate) playing: Option<Id>,
}

/// The unit of saving. Its JSON is part of the file format: change it only with a migration.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Document {
    Header(Header),
    Player(Player),
    Clock(Clock),
    Game(Box<Game>),
    Preset(Preset),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Header,
    Player,
    Clock,
    Game,
    Preset,
}

impl Kind {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Header => "header",
            Self::Player => "player",
            Self::Clock => "clock",
            Self::Game => "game",
            Self::Preset => "preset",
        }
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
    pub fn reversed(self) -> Self {
        Self {
            before: self.after,
            after: self.before,
            ..self
        }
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
            Document::Header(header) => self.header = header,
            Document::Player(player) => self.players.file(rank, player),
            Document::Clock(clock) => self.clocks.file(rank, clock),
            Document::Game(game) => self.games.file(rank, *game),
            Document::Preset(preset) => self.presets.file(rank, preset),
        }
    }

    /// Makes saved changes again, for undo and redo.
    pub fn replay(&mut self, changes: &[Change]) {
        for Change { kind, id, .. } in changes {
            match kind {
                Kind::Header => {}
                Kind::Player => self.players.discard(id),
                Kind::Clock => self.clocks.discard(id),
                Kind::Game => self.games.discard(id),
                Kind::Preset => self.presets.discard(id),
            }
        }
        for document in changes.iter().filter_map(|change| change.after.clone()) {
            self.file(document);
        }
    }

    /// The documents that differ in `after`.
    pub fn changes(&self, after: &Self) -> Vec<Change> {
        let mut changes = Vec::new();
        if self.header != after.header {
            let document = |header: &Header| {
                let item = Document::Header(header.clone());
                Some(Ranked { rank: 0, item })
            };
            changes.push(Change {
                kind: Kind::Header,
                id: "".into(),
                before: document(&self.header),
                after: document(&after.header),
            });
        }
        changes.extend(self.players.changes(&after.players));
        changes.extend(self.clocks.changes(&after.clocks));
        changes.extend(self.games.changes(&after.games));
        changes.extend(self.presets.changes(&after.presets));
        changes
    }
}
