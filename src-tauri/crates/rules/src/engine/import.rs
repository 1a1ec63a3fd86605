//! Bringing things into a campaign from outside, all at once and as one step.

use std::collections::{BTreeMap, BTreeSet};

use serde_value::Value;

use super::{Transition, showings::Showings};
use crate::{
    base::{
        Chance, Code, EffectsDraft, Fact, Id, JournalWork, Line, Picture, Refusal, Viewer, limits,
        text,
    },
    campaign::{Campaign, Document, Header},
    clocks::NewClock,
    prep::NoteEdit,
};

/// The clocks, notes, pictures and documents that one imported source holds.
#[derive(Clone, Debug, Default)]
pub struct ImportContents {
    pub clocks: Vec<NewClock>,
    /// Titles and bodies.
    pub notes: Vec<(String, String)>,
    pub pictures: Vec<Picture>,
    /// The documents of an exported campaign.
    pub documents: Vec<Document>,
    pub journal: Vec<Line>,
}

/// Adds the contents of named sources to a campaign, as one step.
///
/// # Errors
/// If anything is invalid or past a limit. The refusal names the source at fault.
pub fn import(
    campaign: &Campaign,
    sources: Vec<(String, ImportContents)>,
    chance: &mut dyn Chance,
) -> Result<Transition, Refusal> {
    let sources = sources.into_iter().map(|(name, contents)| (name, contents, Vec::new()));
    import_with_facts(campaign, sources.collect(), chance).map(|(done, _)| done)
}

/// The same as [`import`], for a caller that keeps a journal. Each source has the facts behind its
/// lines, in their order.
///
/// # Errors
/// As for [`import`].
pub fn import_with_facts(
    campaign: &Campaign,
    sources: Vec<(String, ImportContents, Vec<Option<Fact>>)>,
    chance: &mut dyn Chance,
) -> Result<(Transition, JournalWork), Refusal> {
    let (mut after, mut effects) = (campaign.clone(), EffectsDraft::default());
    let label = match sources.as_slice() {
        [(name, ..)] => format!("import {name}"),
        sources => format!("import {} files", sources.len()),
    };
    let has_campaigns = sources.iter().any(|(_, contents, _)| !contents.documents.is_empty());
    for (name, contents, facts) in sources {
        let named = |why: Refusal| why.within(format!("“{name}”"));
        after.add_contents(&mut effects, contents, facts, chance).map_err(named)?;
    }
    effects.set_undo_label(label);
    if !has_campaigns {
        let (before, actor) = (campaign, &Viewer::Gm);
        Showings { before, actor, effects: &effects, continues_typing: false }.record(&mut after);
    }
    after.tidy_last_shown();
    let (record, facts) = effects.finish();
    let work = JournalWork { facts, revisions: Vec::new() };
    Ok((Transition { changes: campaign.changes(&after), after, record }, work))
}

impl Campaign {
    fn add_contents(
        &mut self,
        effects: &mut EffectsDraft,
        mut contents: ImportContents,
        mut facts: Vec<Option<Fact>>,
        chance: &mut dyn Chance,
    ) -> Result<(), Refusal> {
        if !contents.documents.is_empty() {
            self.merge(&mut contents, &mut facts, chance)?;
        }
        let mut facts = facts.into_iter();
        for line in contents.journal {
            effects.log(facts.next().flatten(), line);
        }
        effects.pictures.append(&mut contents.pictures);
        for clock in contents.clocks {
            self.clocks.create(effects, Id::random(chance), clock)?;
        }
        for (title, body) in contents.notes {
            let note = NoteEdit {
                id: Id::random(chance),
                title: Some(title.chars().take(limits::NAME).collect()),
                body: Some(body),
                shared: None,
            };
            self.notes.create(effects, note)?;
        }
        Ok(())
    }

    /// Adds an exported campaign's documents. An empty campaign takes its title, display and PIN
    /// too; any other keeps its own.
    fn merge(
        &mut self,
        contents: &mut ImportContents,
        facts: &mut Vec<Option<Fact>>,
        chance: &mut dyn Chance,
    ) -> Result<(), Refusal> {
        let own = self.documents();
        let taken: BTreeSet<(u8, &Id)> = own.iter().filter_map(Document::key).collect();
        // A player with the same id and name is the same person, and an equal roll the same roll.
        let known = |document: &Document| match document {
            Document::Player(theirs) => self.players.is_same(theirs),
            Document::Roll(theirs) => self.rolls.own.get(&theirs.id) == Ok(theirs),
            _ => false,
        };
        let keys = contents.documents.iter().filter(|d| !known(d)).filter_map(Document::key);
        let renames: BTreeMap<String, Id> = keys
            .filter(|key| taken.contains(key))
            .map(|(_, id)| (id.to_string(), Id::random(chance)))
            .collect();
        let mut documents = std::mem::take(&mut contents.documents);
        if !renames.is_empty() {
            let rename = |id: &mut String| {
                *id = renames.get(id).map_or_else(|| id.clone(), Id::to_string);
            };
            documents = with_ids(documents, &rename)?;
            for line in &mut contents.journal {
                line.about = with_ids(line.about.take(), &rename)?;
            }
            for fact in facts {
                *fact = with_ids(fact.take(), &rename)?;
            }
        }
        documents.retain(|document| !known(document));
        for document in documents {
            match document {
                Document::Header(header) => {
                    self.merge_header(*header, taken.is_empty(), &mut contents.notes, chance)?
                }
                Document::Room(theirs) => {
                    self.stores.cups.begun.extend(theirs.cups_begun);
                    self.stores.cups.emptied.extend(theirs.cups_emptied);
                    self.merge_non_undoable(theirs.state, taken.is_empty());
                }
                Document::Player(player) => self.players.add(player)?,
                Document::Clock(clock) => self.clocks.add(*clock)?,
                Document::Game(game) => self.games.add(*game)?,
                Document::Sheet(sheet) => self.stores.sheets.all.add(sheet)?,
                Document::Preset(preset) => self.stores.presets.saved.add(preset)?,
                Document::Note(note) => self.notes.add(note)?,
                Document::Card(card) => self.cards.add(card)?,
                Document::Scene(scene) => self.scenes.add(scene)?,
                Document::Roll(roll) => self.rolls.add(roll)?,
            }
        }
        for (things, count, limit) in [
            ("players", self.players.views().len(), limits::PLAYERS),
            ("clocks", self.clocks.len(), limits::CLOCKS),
            ("notes", self.notes.len(), limits::NOTES),
            ("cards", self.cards.len(), limits::CARDS),
            ("scenes", self.scenes.len(), limits::SCENES),
            ("characters", self.stores.sheets.all.len(), limits::LIST),
            ("lines and veils", self.boundaries.0.len(), limits::LIST),
        ] {
            text::check_limit(things, count.saturating_sub(1), limit)?;
        }
        Ok(())
    }

    /// Keeps both campaigns' lines and veils. A second backdrop becomes a private note.
    fn merge_header(
        &mut self,
        mut theirs: Header,
        is_empty: bool,
        notes: &mut Vec<(String, String)>,
        chance: &mut dyn Chance,
    ) -> Result<(), Refusal> {
        let (boundaries, backdrop) =
            (std::mem::take(&mut theirs.boundaries), theirs.backdrop.take());
        let title = format!("The backdrop of {}", theirs.title);
        if is_empty {
            text::name("A campaign's title", &theirs.title)?;
            (theirs.boundaries, theirs.backdrop) =
                (self.boundaries.0.clone(), self.backdrop.take());
            self.set_header(theirs);
        } else {
            // Only undo can take back a whole campaign.
            self.last_shown = Default::default();
        }
        self.boundaries.merge(boundaries, chance);
        match (&self.backdrop, backdrop) {
            (None, theirs) => self.backdrop = theirs,
            (Some(own), Some(theirs)) if *own != theirs => {
                notes.push((title, format!("![A picture]({theirs})")))
            }
            _ => {}
        }
        Ok(())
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
