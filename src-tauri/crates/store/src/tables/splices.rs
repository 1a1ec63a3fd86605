//! An edit to a note is kept for undo as the pieces that changed, and not as two whole bodies.

use std::time::{Duration, Instant};

use obverse_rules::{Change, Kind};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use similar::{Algorithm, DiffTag, capture_diff_slices_deadline};

use crate::disk::Fault;

const BODIES: [&str; 2] = ["/before/item/note/body", "/after/item/note/body"];
/// After this long, what is left to compare is kept as one piece.
const PATIENCE: Duration = Duration::from_millis(20);

/// How many bytes stay the same, and then the words before and after the edit.
#[derive(Serialize, Deserialize)]
struct Splice(usize, [String; 2]);

/// The splices of each edited note, by its place among the changes.
type Edits = Vec<(usize, Vec<Splice>)>;

/// The changes and their splices, as they are saved.
pub(super) fn pack(changes: &[Change]) -> Result<(String, String), Fault> {
    if !changes.iter().any(is_edit) {
        return Ok((serde_json::to_string(changes)?, "[]".into()));
    }
    let (mut packed, mut edits) = (Vec::new(), Edits::new());
    for (place, change) in changes.iter().enumerate() {
        let mut json = serde_json::to_value(change)?;
        if is_edit(change) {
            let mut take = |at| json.pointer_mut(at).map(|body| std::mem::replace(body, "".into()));
            if let [Some(Value::String(before)), Some(Value::String(after))] = BODIES.map(&mut take)
            {
                edits.push((place, between(&before, &after)));
            }
        }
        packed.push(json);
    }
    Ok((serde_json::to_string(&packed)?, serde_json::to_string(&edits)?))
}

fn is_edit(change: &Change) -> bool {
    change.kind == Kind::Note && change.before.is_some() && change.after.is_some()
}

/// The reverse of [`pack`], for the step next to the documents: the one just made if `is_done`, and
/// otherwise the one just undone.
pub(super) fn unpack(
    db: &Connection,
    (changes, edits): (&str, &str),
    is_done: bool,
) -> Result<Vec<Change>, Fault> {
    let edits: Edits = serde_json::from_str(edits)?;
    if edits.is_empty() {
        return Ok(serde_json::from_str(changes)?);
    }
    let misfit = || Fault::Damaged("its undo history does not fit its notes".into());
    let (mut changes, known): (Vec<Value>, _) =
        (serde_json::from_str(changes)?, usize::from(is_done));
    for (place, splices) in edits {
        let change = changes.get_mut(place).ok_or_else(misfit)?;
        let select = "SELECT body FROM documents WHERE kind = 'note' AND id = ?";
        let note: String = db.query_row(select, [change["id"].as_str()], |row| row.get(0))?;
        let note: Value = serde_json::from_str(&note)?;
        let present = note["note"]["body"].as_str().ok_or_else(misfit)?;
        let other = apply(present, &splices, known).ok_or_else(misfit)?;
        *change.pointer_mut(BODIES[known]).ok_or_else(misfit)? = present.into();
        *change.pointer_mut(BODIES[1 - known]).ok_or_else(misfit)? = other.into();
    }
    Ok(serde_json::from_value(changes.into())?)
}

fn between(before: &str, after: &str) -> Vec<Splice> {
    let [old, new] =
        [before, after].map(|text| text.split_inclusive([' ', '\n']).collect::<Vec<_>>());
    let deadline = Some(Instant::now() + PATIENCE);
    let (mut splices, mut same) = (Vec::new(), 0);
    for op in capture_diff_slices_deadline(Algorithm::Myers, &old, &new, deadline) {
        let (was, is) = (old[op.old_range()].concat(), new[op.new_range()].concat());
        if op.tag() == DiffTag::Equal {
            same += was.len();
            continue;
        }
        // A "word" can be a whole note, in a language that is written without spaces.
        let start = shared(was.chars(), is.chars());
        let end = shared(was[start..].chars().rev(), is[start..].chars().rev());
        splices
            .push(Splice(same + start, [was, is].map(|text| text[start..text.len() - end].into())));
        same = end;
    }
    // The comparison's pieces are trusted only once they have been seen to work.
    match apply(before, &splices, 0).is_some_and(|made| made == after) {
        true => splices,
        false => vec![Splice(0, [before.into(), after.into()])],
    }
}

/// How many bytes two texts begin with alike.
fn shared(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum()
}

/// Turns the text of one side, 0 or 1, into that of the other.
fn apply(mut rest: &str, splices: &[Splice], side: usize) -> Option<String> {
    let mut other = String::new();
    for Splice(same, words) in splices {
        let (kept, edited) = rest.split_at_checked(*same)?;
        rest = edited.strip_prefix(&words[side])?;
        other.extend([kept, &words[1 - side]]);
    }
    Some(other + rest)
}
