//! The campaign that a first run offers.

use std::path::PathBuf;

use obverse_rules::{Campaign, Circumstances, Code, Line, Refusal, apply_in};
use obverse_store::Library;

use crate::session::{Request, seconds_now};

const TITLE: &str = "Saltmarrow";
const REQUESTS: &str = include_str!("sample.jsonl");

/// Makes the sample by playing its requests through the rules, so that it is always in the present
/// file format.
pub(crate) fn create(library: &Library) -> Result<PathBuf, Refusal> {
    let (mut campaign, mut journal, mut facts) = (Campaign::new(TITLE)?, Vec::new(), Vec::new());
    for line in REQUESTS.lines() {
        let Request { viewer, action, .. } = Request::read(line.as_bytes())?;
        let action = action.ok_or_else(|| Code::BadRequest.because("The sample is damaged."))?;
        let (done, work) =
            apply_in(Circumstances::default(), &campaign, &viewer, action, &mut rand::rng())?;
        facts.extend(work.facts);
        campaign = done.after;
        journal.extend(done.record.lines);
    }
    let at = Some(seconds_now());
    let journal: Vec<Line> = journal.into_iter().map(|line| Line { at, ..line }).collect();
    library.add_with_facts(&campaign, &journal, &facts)
}
