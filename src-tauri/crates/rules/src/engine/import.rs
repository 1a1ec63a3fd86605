//! Bringing things into a campaign from outside, all at once and as one step.

use std::collections::{BTreeMap, BTreeSet};

use serde_value::Value;

use crate::{
    Campaign, Chance, Code, Document, Id, Line, NewClock, Picture, Ranked, Record, Refusal,
    Transition, limits, prep::NoteEdit, shelf::Filed, text,
};

/// What one source holds.
#[derive(Clone, Debug, Default)]
pub struct Parcel {
    pub clocks: Vec<NewClock>,
    /// Titles and bodies.
    pub notes: Vec<(String, String)>,
    pub pictures: Vec<Picture>,
    /// A whole campaign's.
    pub documents: Vec<Document>,
    pub journal: Vec<Line>,
}

/// Adds named parcels to a campaign. A refusal names the parcel at fault.
pub fn import(
    campaign: &Campaign,
    parcels: Vec<(String, Parcel)>,
    chance: &mut dyn Chance,
) -> Result<Transition, Refusal> {
    let (mut after, mut record) = (campaign.clone(), Record::default());
    let label = match parcels.as_slice() {
        [(name, _)] => format!("import {name}"),
        parcels => format!("import {} files", parcels.len()),
    };
    for (name, parcel) in parcels {
        let named = |why: Refusal| why.within(format!("“{name}”"));
        after.unpack(&mut record, parcel, chance).map_err(named)?;
    }
    record.named(label);
    Ok(Transition { changes: campaign.changes(&after), after, record })
}

impl Campaign {
    /// Everything that is saved, in the order that it is listed.
    pub fn documents(&self) -> Vec<Document> {
        let mut changes = Self::default().changes(self);
        changes.sort_by_key(|change| (change.kind as u8, change.after.as_ref().map(|d| d.rank)));
        let saved = changes.into_iter().filter_map(|change| change.after);
        saved.map(|Ranked { item, .. }| item).collect()
    }

    fn unpack(
        &mut self,
        record: &mut Record,
        mut parcel: Parcel,
        chance: &mut dyn Chance,
    ) -> Result<(), Refusal> {
        if !parcel.documents.is_empty() {
            self.merge(&mut parcel, chance)?;
        }
        record.lines.append(&mut parcel.journal);
        record.pictures.append(&mut parcel.pictures);
        for clock in parcel.clocks {
            self.clocks.start(record, Id::random(chance), clock)?;
        }
        for (title, body) in parcel.notes {
            let note = NoteEdit {
                id: Id::random(chance),
                title: Some(title.chars().take(limits::NAME).collect()),
                body: Some(body),
                shared: None,
            };
            self.notes.start(record, note)?;
        }
        Ok(())
    }

    /// An empty campaign becomes the other one. Any other keeps its own title, display and PIN.
    fn merge(&mut self, parcel: &mut Parcel, chance: &mut dyn Chance) -> Result<(), Refusal> {
        let own = self.documents();
        let taken: BTreeSet<(u8, &Id)> = own.iter().filter_map(Document::key).collect();
        // A player with the same id and name is the same person.
        let known = |document: &Document| matches!(document, Document::Player(theirs) if self.players.is_same(theirs));
        let keys = parcel.documents.iter().filter(|d| !known(d)).filter_map(Document::key);
        let renames: BTreeMap<String, Id> = keys
            .filter(|key| taken.contains(key))
            .map(|(_, id)| (id.to_string(), Id::random(chance)))
            .collect();
        let mut documents = std::mem::take(&mut parcel.documents);
        if !renames.is_empty() {
            let rename = |id: &mut String| {
                *id = renames.get(id).map_or_else(|| id.clone(), Id::to_string);
            };
            documents = with_ids(documents, &rename)?;
            parcel.journal = with_ids(std::mem::take(&mut parcel.journal), &rename)?;
        }
        documents.retain(|document| !known(document));
        for document in documents {
            match document {
                Document::Header(header) if taken.is_empty() => {
                    text::name("A campaign's title", &header.title)?;
                    self.header = *header;
                }
                Document::Header(_) => {}
                Document::Room(room) => self.room.merge(room, taken.is_empty()),
                Document::Player(player) => self.players.add(player)?,
                Document::Clock(clock) => self.clocks.add(*clock)?,
                Document::Game(game) => self.games.add(*game)?,
                Document::Sheet(sheet) => self.sheets.add(sheet)?,
                Document::Preset(preset) => self.presets.add(preset)?,
                Document::Note(note) => self.notes.add(note)?,
                Document::Card(card) => self.cards.add(card)?,
                Document::Scene(scene) => self.scenes.add(scene)?,
            }
        }
        for (things, count, limit) in [
            ("players", self.players.views().len(), limits::PLAYERS),
            ("clocks", self.clocks.len(), limits::CLOCKS),
            ("notes", self.notes.len(), limits::NOTES),
            ("cards", self.cards.len(), limits::CARDS),
            ("scenes", self.scenes.len(), limits::SCENES),
            ("characters", self.sheets.len(), limits::LIST),
        ] {
            text::room_for(things, count.saturating_sub(1), limit)?;
        }
        Ok(())
    }
}

impl Document {
    /// What must be unique within a campaign.
    fn key(&self) -> Option<(u8, &Id)> {
        fn of<T: Filed>(item: &T) -> Option<(u8, &Id)> {
            Some((T::KIND as u8, item.id()))
        }
        match self {
            Self::Header(_) | Self::Room(_) => None,
            Self::Player(player) => of(player),
            Self::Clock(clock) => of(&**clock),
            Self::Game(game) => of(&**game),
            Self::Sheet(sheet) => of(sheet),
            Self::Preset(preset) => of(preset),
            Self::Note(note) => of(note),
            Self::Card(card) => of(card),
            Self::Scene(scene) => of(scene),
        }
    }
}

/// Changes every [`Id`] in a value, however deep. `Id` is the only newtype of a string, so it can
/// be told from other text without each game listing where it keeps one.
fn with_ids<T>(value: T, change: &dyn Fn(&mut String)) -> Result<T, Refusal>
where
    T: serde::Serialize + serde::de::DeserializeOwned,
{
    fn walk(value: &mut Value, change: &dyn Fn(&mut String)) {
        match value {
            Value::Newtype(inner) => match &mut **inner {
                Value::String(id) => change(id),
                other => walk(other, change),
            },
            Value::Option(Some(inner)) => walk(inner, change),
            Value::Seq(items) => items.iter_mut().for_each(|item| walk(item, change)),
            Value::Map(entries) => {
                for (mut key, mut value) in std::mem::take(entries) {
                    walk(&mut key, change);
                    walk(&mut value, change);
                    entries.insert(key, value);
                }
            }
            _ => {}
        }
    }
    let failed = || Code::Invalid.because("Its contents cannot be merged. Import it on its own.");
    let mut value = serde_value::to_value(value).map_err(|_| failed())?;
    walk(&mut value, change);
    value.deserialize_into().map_err(|_| failed())
}
