use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Code, Id, Refusal};

/// Something with its place in a list. Ranks have gaps, so removing one thing moves no other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranked<T> {
    pub rank: i64,
    pub item: T,
}

/// A kind of thing that is saved as one document each.
pub(crate) trait Stored: Clone + PartialEq {
    /// What one of these is called in a refusal: "clock".
    const NOUN: &'static str;
    fn id(&self) -> &Id;
}

/// An ordered list whose copies share what they have not changed. That makes a draft of the
/// campaign cheap, and lets [`Collection::differences`] find what to save without being told.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Collection<T> {
    entries: Arc<Vec<Ranked<Arc<T>>>>,
    /// Each thing's rank by its id, so that finding one needs no search through them all.
    ranks: Arc<BTreeMap<Id, i64>>,
}

impl<T> Default for Collection<T> {
    fn default() -> Self {
        Self { entries: Arc::default(), ranks: Arc::default() }
    }
}

impl<T: Stored> Collection<T> {
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.entries.iter().map(|entry| &*entry.item)
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    fn position(&self, id: &Id) -> Result<usize, Refusal> {
        self.find(id).ok_or_else(|| id.unknown(T::NOUN))
    }

    fn find(&self, id: &Id) -> Option<usize> {
        let rank = *self.ranks.get(id)?;
        let from = self.entries.partition_point(|entry| entry.rank < rank);
        Some(from + self.entries[from..].iter().position(|entry| entry.item.id() == id)?)
    }

    pub fn get(&self, id: &Id) -> Result<&T, Refusal> {
        Ok(&self.entries[self.position(id)?].item)
    }

    pub fn edit(&mut self, id: &Id) -> Result<&mut T, Refusal> {
        let at = self.position(id)?;
        Ok(Arc::make_mut(&mut Arc::make_mut(&mut self.entries)[at].item))
    }

    /// Changes the things that pass a test, and copies no others.
    pub fn edit_where(&mut self, test: impl Fn(&T) -> bool, change: impl Fn(&mut T)) {
        let entries = Arc::make_mut(&mut self.entries).iter_mut();
        entries
            .filter(|entry| test(&entry.item))
            .for_each(|entry| change(Arc::make_mut(&mut entry.item)));
    }

    pub fn add(&mut self, item: T) -> Result<(), Refusal> {
        item.id().claim(T::NOUN, self.ranks.contains_key(item.id()))?;
        let rank = self.entries.last().map_or(0, |last| last.rank.saturating_add(1));
        self.insert_at_rank(rank, item);
        Ok(())
    }

    pub fn remove(&mut self, id: &Id) -> Result<Arc<T>, Refusal> {
        let at = self.position(id)?;
        Arc::make_mut(&mut self.ranks).remove(id);
        Ok(Arc::make_mut(&mut self.entries).remove(at).item)
    }

    /// Moves a thing to the place of another, shifting those between.
    pub fn move_to(&mut self, id: &Id, place_of: Option<Id>) -> Result<(), Refusal> {
        let from = self.position(id)?;
        let Some(place_of) = place_of else {
            return Code::Invalid.refuse(format!(
                "There is no such place in the list of {}s. Places are counted from 0.",
                T::NOUN
            ));
        };
        let to = self.position(&place_of)?;
        let ranks: Vec<i64> = self.entries.iter().map(|entry| entry.rank).collect();
        let entries = Arc::make_mut(&mut self.entries);
        let moved = entries.remove(from);
        entries.insert(to, moved);
        for (entry, rank) in entries.iter_mut().zip(ranks) {
            entry.rank = rank;
            Arc::make_mut(&mut self.ranks).insert(entry.item.id().clone(), rank);
        }
        Ok(())
    }

    /// Puts a saved thing back at its rank.
    pub fn insert_at_rank(&mut self, rank: i64, item: T) {
        let entries = Arc::make_mut(&mut self.entries);
        let at = entries.partition_point(|entry| entry.rank <= rank);
        Arc::make_mut(&mut self.ranks).insert(item.id().clone(), rank);
        let item = Arc::new(item);
        entries.insert(at, Ranked { rank, item });
    }

    /// Drops a thing if it is there.
    pub fn discard(&mut self, id: &Id) {
        let _ = self.remove(id);
    }

    /// Each item that differs in `after`, as it is here and there. `None` means that it is absent.
    pub fn differences<'a>(
        &'a self,
        after: &'a Self,
    ) -> impl Iterator<Item = (&'a Id, [Option<Ranked<T>>; 2])> {
        let mut pairs: BTreeMap<&Id, [Option<&Ranked<Arc<T>>>; 2]> = BTreeMap::new();
        if !Arc::ptr_eq(&self.entries, &after.entries) {
            for (side, collection) in [self, after].into_iter().enumerate() {
                for entry in collection.entries.iter() {
                    pairs.entry(entry.item.id()).or_default()[side] = Some(entry);
                }
            }
        }
        let same = |a: &Ranked<Arc<T>>, b: &Ranked<Arc<T>>| {
            a.rank == b.rank && (Arc::ptr_eq(&a.item, &b.item) || a.item == b.item)
        };
        let copy =
            |entry: &Ranked<Arc<T>>| Ranked { rank: entry.rank, item: T::clone(&entry.item) };
        pairs
            .into_iter()
            .filter(move |(_, pair)| !matches!(pair, [Some(a), Some(b)] if same(a, b)))
            .map(move |(id, pair)| (id, pair.map(|entry| entry.map(copy))))
    }
}
