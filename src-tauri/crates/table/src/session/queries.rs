//! What the GM asks for when it is needed, because it is too long to go in every view.

use obverse_rules::{
    Audience, ClockReading, Die, Faces, FacesReading, Fact, Hit, Id, ItemRef, Line, NewClock,
    Place, Previously, RecapView, Refusal, RollOdds, RollReading, Search, TrackerReading,
    TrackerShape, TurnMove, TurnView, Viewer, Visibility,
    notebook::{LinkSuggestion, LinkTarget, NotePage, NoteText, TagView},
    vis_a_vis::{DuelOdds, PresetDesign},
};
use obverse_store::{Backup, Library, SavedLine, evenings};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{LibraryPreset, OpenCampaign, PresetLibrary, RecapChoices, RecapSpan};

const HITS: usize = 60;
/// How many of the hits the journal keeps for itself, however much else matches.
const JOURNAL_HITS: usize = 15;
const LAST_LINES: u32 = 4;

/// A request for something that views leave out.
#[derive(Clone, Debug, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Query {
    Note {
        id: Id,
    },
    /// Evenings count from 1. With none, the latest.
    Journal {
        #[ts(optional)]
        evening: Option<usize>,
    },
    ClockHistory {
        id: Id,
    },
    Search {
        text: String,
    },
    Previously,
    Backups,
    /// Finds only what the table may know. It is answered as `search` is.
    SearchPublic {
        text: String,
    },
    /// How `jot_clock` would read a line.
    ReadClock {
        line: String,
        #[ts(optional)]
        visibility: Option<Visibility>,
    },
    Storage,
    /// The library's other campaigns that hold this game's secrets.
    SecretCopies {
        game: Id,
    },
    /// How a Vis-a-Vis preset fares against itself.
    DuelOdds {
        design: PresetDesign,
    },
    PresetLibrary,
    /// A note with its links, controls and backlinks.
    NotePage {
        id: Id,
    },
    NoteTags,
    /// The notes that `[[` and this text may mean.
    LinkSuggestions {
        text: String,
    },
    /// Where `[[text]]` leads from this note.
    LinkTarget {
        from: Id,
        text: String,
    },
    /// What the table saw happen, without the bookkeeping.
    Recap {
        #[ts(optional)]
        of: Option<RecapSpan>,
    },
    /// That recap with the GM's changes, as Markdown with no pictures.
    RecapText {
        choices: RecapChoices,
    },
    /// How `jot_tracker` would read a line.
    ReadTracker {
        line: String,
        shape: TrackerShape,
        #[ts(optional)]
        visibility: Option<Visibility>,
    },
    /// What `take_turn` would do. Without `moves`, it rolls each clock's rule.
    FactionTurn {
        group: String,
        #[ts(optional)]
        moves: Option<Vec<TurnMove>>,
    },
    /// How `roll_dice` would read these.
    ReadRoll {
        #[serde(default)]
        line: String,
        #[ts(optional)]
        roll: Option<Id>,
        #[ts(optional)]
        faces: Option<Faces>,
    },
    RollOdds {
        #[serde(default)]
        line: String,
        #[ts(optional)]
        roll: Option<Id>,
    },
    /// How a game would read the faces `{"field": field}` for these dice. Anyone may ask.
    ReadFaces {
        field: String,
        dice: Vec<Die>,
    },
}

/// The answer to the query of the same name.
#[derive(Clone, Debug, Serialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Answer {
    Note {
        note: NoteText,
    },
    Journal {
        /// When each began, in seconds since 1970.
        evenings: Vec<i64>,
        evening: usize,
        lines: Vec<DatedLine>,
    },
    ClockHistory {
        lines: Vec<DatedLine>,
    },
    Search {
        hits: Vec<Hit>,
        more: bool,
    },
    Previously {
        standing: Previously,
        lines: Vec<DatedLine>,
    },
    Backups {
        backups: Vec<Backup>,
    },
    ReadClock(ClockReading),
    Storage {
        /// The size of the campaign's file.
        bytes: u64,
        /// The folder that gets every backup too.
        second_folder: Option<String>,
    },
    SecretCopies {
        titles: Vec<String>,
    },
    DuelOdds(DuelOdds),
    PresetLibrary {
        presets: Vec<LibraryPreset>,
    },
    NotePage {
        page: Box<NotePage>,
    },
    NoteTags {
        tags: Vec<TagView>,
    },
    LinkSuggestions {
        suggestions: Vec<LinkSuggestion>,
    },
    LinkTarget {
        target: Option<LinkTarget>,
    },
    Recap {
        /// When each evening that has something to tell began, in seconds since 1970.
        evenings: Vec<i64>,
        recap: RecapView,
    },
    RecapText {
        markdown: String,
    },
    ReadTracker(TrackerReading),
    FactionTurn(TurnView),
    ReadRoll(RollReading),
    RollOdds(RollOdds),
    ReadFaces(FacesReading),
}

#[derive(Clone, Debug, Serialize, TS, JsonSchema)]
pub struct DatedLine {
    /// The number by which to edit or remove it.
    pub line: i64,
    /// Whether it is the record of a take-back, which can be neither edited nor removed.
    pub fixed: bool,
    /// Seconds since 1970.
    pub at: i64,
    pub text: String,
    pub public: bool,
    /// Its id, if the GM wrote it.
    pub own: Option<Id>,
    /// What happened. There is none once the line has been edited, or if an earlier Obverse wrote it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub fact: Option<Fact>,
}

fn dated(lines: &[SavedLine]) -> Vec<DatedLine> {
    let one = |SavedLine { number, line, fact, .. }: &SavedLine| DatedLine {
        fact: fact.clone(),
        line: *number,
        fixed: line.is_fixed(),
        at: line.at.unwrap_or_default(),
        text: line.text.clone(),
        public: line.audience == Audience::Table,
        own: match &line.about {
            Some(ItemRef::Line(id)) => Some(id.clone()),
            _ => None,
        },
    };
    lines.iter().map(one).collect()
}

impl OpenCampaign {
    /// The search reads other campaigns whole, so it is handed back to be run on any thread.
    pub(crate) fn secret_copies(&self, game: Id) -> impl FnOnce() -> Answer + Send + use<> {
        let (data_dir, own) = (self.file().data_dir().clone(), self.file().path().to_owned());
        move || Answer::SecretCopies {
            titles: Library::new(data_dir).holding_secrets_of(&game, &own),
        }
    }

    /// Answers a query. Anyone may read some faces, or a note that is for them, and the rest are the GM's alone.
    pub(crate) fn look_up_as(&mut self, viewer: &Viewer, query: Query) -> Result<Answer, Refusal> {
        match query {
            Query::Note { id } => Ok(Answer::Note {
                note: match viewer {
                    Viewer::Gm => self.campaign().note(&id),
                    Viewer::Table => self.campaign().shared_note(&id),
                    Viewer::Player(player) => self.campaign().note_for(player, &id),
                }?,
            }),
            query @ Query::ReadFaces { .. } => self.look_up(query),
            query => viewer.must_be_gm().and_then(|()| self.look_up(query)),
        }
    }

    /// Answers any query. Only the GM may be given the answer.
    pub fn look_up(&mut self, query: Query) -> Result<Answer, Refusal> {
        Ok(match query {
            Query::Note { id } => Answer::Note { note: self.campaign().note(&id)? },
            Query::NotePage { id } => {
                Answer::NotePage { page: self.campaign().note_page(&id)?.into() }
            }
            Query::LinkTarget { from, text } => {
                Answer::LinkTarget { target: self.campaign().link_target(&from, &text)? }
            }
            Query::NoteTags => Answer::NoteTags { tags: self.campaign().note_tags() },
            Query::LinkSuggestions { text } => {
                Answer::LinkSuggestions { suggestions: self.campaign().link_suggestions(&text) }
            }
            Query::Journal { evening } => self.evening(evening)?,
            Query::ClockHistory { id } => Answer::ClockHistory {
                lines: dated(&self.file().saved_lines(Some(&ItemRef::Clock(id)), None)?),
            },
            Query::Search { text } => self.search(Audience::Gm, &Search::new(&text))?,
            Query::SearchPublic { text } => self.search(Audience::Table, &Search::new(&text))?,
            Query::ReadClock { line, visibility } => {
                Answer::ReadClock(NewClock::from_line(&line, visibility)?.into())
            }
            Query::ReadTracker { line, shape, visibility } => {
                Answer::ReadTracker(NewClock::tracker_from_line(&line, shape, visibility)?.into())
            }
            Query::FactionTurn { group, moves } => {
                let (campaign, chance) = self.campaign_and_chance();
                Answer::FactionTurn(campaign.preview_turn(&group, moves, chance)?)
            }
            Query::Previously => Answer::Previously {
                standing: self.gm_view().previously(),
                lines: dated(&self.file().saved_lines(None, Some(LAST_LINES))?),
            },
            Query::Recap { of } => {
                let journal = self.file().saved_lines(None, None)?;
                let (evenings, recap) = of.unwrap_or_default().retell(self.campaign(), &journal);
                Answer::Recap { evenings, recap }
            }
            Query::RecapText { choices } => {
                let recap = choices.apply(self.campaign(), &self.file().saved_lines(None, None)?);
                Answer::RecapText { markdown: recap.markdown(|_| None) }
            }
            Query::ReadRoll { line, roll, faces } => {
                Answer::ReadRoll(self.campaign().read_roll(roll.as_ref(), &line, faces.as_ref())?)
            }
            Query::RollOdds { line, roll } => {
                Answer::RollOdds(self.campaign().roll_odds(roll.as_ref(), &line)?)
            }
            Query::ReadFaces { field, dice } => Answer::ReadFaces(FacesReading::of(&field, &dice)),
            Query::Backups => Answer::Backups { backups: self.file_mut().backups() },
            Query::SecretCopies { game } => self.secret_copies(game)(),
            Query::DuelOdds { design } => Answer::DuelOdds(DuelOdds::estimate(design)?),
            Query::PresetLibrary => {
                Answer::PresetLibrary { presets: PresetLibrary::of(self.file().data_dir()).list() }
            }
            Query::Storage => Answer::Storage {
                bytes: self.file().size(),
                second_folder: self
                    .file()
                    .data_dir()
                    .second_folder()
                    .map(|folder| folder.display().to_string()),
            },
        })
    }

    fn evening(&self, wanted: Option<usize>) -> Result<Answer, Refusal> {
        let saved = self.file().saved_lines(None, None)?;
        let lines: Vec<Line> = saved.iter().map(|saved| saved.line.clone()).collect();
        let all: Vec<&[Line]> = evenings(&lines).collect();
        let evening = wanted.unwrap_or(usize::MAX).max(1).min(all.len());
        let mut earlier = all[..evening].to_vec();
        let chosen = earlier.pop().unwrap_or_default();
        let start = earlier.iter().map(|lines| lines.len()).sum();
        Ok(Answer::Journal {
            evenings: all.iter().filter_map(|lines| lines.first()?.at).collect(),
            lines: dated(&saved[start..][..chosen.len()]),
            evening,
        })
    }

    /// The evenings are the GM's for either audience, since a hit opens the GM's journal.
    fn search(&self, audience: Audience, search: &Search) -> Result<Answer, Refusal> {
        let lines = self.file().journal(Audience::Gm, None)?;
        let all: Vec<(usize, &[Line])> = (1..).zip(evenings(&lines)).collect();
        let may_read = |line: &&Line| audience == Audience::Gm || line.audience == Audience::Table;
        let in_journal = all.iter().rev().flat_map(|&(evening, lines)| {
            lines.iter().rev().filter(may_read).filter_map(move |line| {
                let hit = search.hit(Place::Journal { evening }, "", &line.text)?;
                let title = format!("Evening {evening}");
                Some(Hit { title, ..hit })
            })
        });
        let in_journal: Vec<Hit> = in_journal.take(HITS + 1).collect();
        let mut hits = search.for_audience(audience, self.campaign());
        let more = hits.len() + in_journal.len() > HITS;
        hits.truncate(HITS - in_journal.len().min(JOURNAL_HITS));
        hits.extend(in_journal);
        hits.truncate(HITS);
        Ok(Answer::Search { hits, more })
    }
}
