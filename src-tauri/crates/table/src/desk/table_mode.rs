//! The GM's window while it is the display. Everyone sees the screen, and anyone may press.

use std::collections::BTreeSet;

use obverse_rules::{Action, Code, Id, Refusal, Viewer, prep::Showing};
use obverse_store::Direction;

use crate::session::{OpenCampaign, Request};

/// One stretch of table mode.
#[derive(Default)]
pub(super) struct TableMode {
    /// The undo steps of the ticks made in it. Undoing any other could change or show a secret.
    ticks: BTreeSet<i64>,
}

impl TableMode {
    pub fn act(&mut self, session: &mut OpenCampaign, action: Action) -> Result<(), Refusal> {
        match action {
            Action::TickClock { id, by } if is_shown(session, &id) => {
                return self.tick(session, id, by);
            }
            // A number that is a hidden clock's must look like one that is no clock's.
            Action::TickNumberedClock { number, by } => {
                return match session.campaign().numbered_clock(number).cloned() {
                    Ok(id) if is_shown(session, &id) => self.tick(session, id, by),
                    Err(why) if why.code != Code::NotFound => Err(why),
                    _ => Ok(()),
                };
            }
            Action::Undo if !self.is_next(session, Direction::Undo)? => {
                return Code::NothingToUndo
                    .refuse("There is no tick to undo. Leave table mode to undo anything else.");
            }
            Action::Redo if !self.is_next(session, Direction::Redo)? => {
                return Code::NothingToRedo
                    .refuse("There is no tick to redo. Leave table mode to redo anything else.");
            }
            Action::Undo | Action::Redo => {}
            Action::Blackout { .. } | Action::Frame { .. } | Action::Pause | Action::Resume => {}
            // A table with one screen must be able to page through a lesson, and end it.
            Action::Show { what: Showing::Lesson { .. } | Showing::Follow }
                if session.table_view().stage.is_some_and(|stage| stage.lesson.is_some()) => {}
            _ => return Err(in_table_mode()),
        }
        session.carry_out(Request::by(Viewer::Gm, action))
    }

    fn tick(&mut self, session: &mut OpenCampaign, id: Id, by: i64) -> Result<(), Refusal> {
        let before = session.file().nearest_undo_step(Direction::Undo)?;
        session.carry_out(Request::by(Viewer::Gm, Action::TickClock { id, by }))?;
        // Ticking a full clock makes no undo step.
        let after = session.file().nearest_undo_step(Direction::Undo).unwrap_or_default();
        self.ticks.extend(after.filter(|_| after != before));
        Ok(())
    }

    fn is_next(&self, session: &OpenCampaign, direction: Direction) -> Result<bool, Refusal> {
        let next = session.file().nearest_undo_step(direction)?;
        Ok(next.is_some_and(|step| self.ticks.contains(&step)))
    }
}

fn is_shown(session: &OpenCampaign, id: &Id) -> bool {
    let view = session.table_view();
    view.clocks.iter().any(|clock| clock.id == *id && clock.filled.is_some())
        || view.trackers.iter().any(|tracker| tracker.id == *id && tracker.value.is_some())
}

pub(super) fn in_table_mode() -> Refusal {
    Code::Forbidden.because("The table can see this screen. Leave table mode first.")
}
