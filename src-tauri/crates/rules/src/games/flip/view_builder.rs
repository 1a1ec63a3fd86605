//! Builds one viewer's view of the game, and of the sheets.

use super::{
    ColumnName, Flip, FlipMove as Move, Sheet, Sheets, StartingTraits,
    column::{MARKS, Trait},
    conflict::Conflict,
    view::*,
};
use crate::{
    base::{Coin, Id, Viewer},
    games::common::{Game, Next, Status, ViewContext},
    players::Roster,
};

impl Sheets {
    /// Every sheet, with no moves on offer.
    pub fn views(&self, roster: &Roster) -> Vec<SheetView> {
        self.all.iter().map(|sheet| sheet.view(roster, self.starting_traits, |_| None)).collect()
    }
}

impl Sheet {
    /// `touch` gives the move, if any, that pressing a trait makes.
    fn view(
        &self,
        roster: &Roster,
        start: StartingTraits,
        touch: impl Fn(&Trait) -> Option<Offer>,
    ) -> SheetView {
        let columns = ColumnName::BOTH.map(|name| {
            let column = self.column(name);
            let traits = column.traits.iter().map(|held| TraitView {
                id: held.id.clone(),
                name: held.name.clone(),
                spent: held.spent.is_some(),
                touch: touch(held),
            });
            ColumnView {
                name,
                traits: traits.collect(),
                marks: column.marks,
                owed: column.owed,
                short: self.short_of(name, start),
            }
        });
        SheetView {
            id: self.id.clone(),
            player: roster.view(&self.player),
            name: self.name.clone(),
            concept: self.concept.clone(),
            columns,
            lacks: self.lacks(start),
            hint: self.hint(),
            call: None,
        }
    }
}

impl Conflict {
    fn view(&self, says: String) -> ConflictView {
        ConflictView {
            sheet: self.sheet.clone(),
            name: self.name.clone(),
            good: self.good.clone(),
            bad: self.bad.clone(),
            agreed: self.agreed,
            tosses: self.tosses.clone(),
            typed_in: self.typed_in,
            says,
            marks: None,
            odds: None,
        }
    }

    fn view_with_odds(&self, sheet: &Sheet) -> ConflictView {
        let ready = sheet.column(ColumnName::Experience).ready();
        let flips = ready + usize::from(self.face() != Some(Coin::Tails));
        let odds = Some(1.0 - 0.5_f64.powf(flips as f64));
        let Some(spend) = self.face().map(Coin::answered_by) else {
            let view = self.view(String::new());
            return ConflictView { odds, ..view };
        };
        if sheet.column(spend).ready() == 0 {
            let [noun, _] = spend.nouns();
            return self.view(format!("No {noun} is ready, so the coin stands."));
        }
        let (marks, marked) = (spend.other(), sheet.column(spend.other()));
        let gain = if marked.next_mark_earns_trait() {
            format!("the third mark, which earns {}", marks.one())
        } else {
            format!("{} of {MARKS}", marked.marks + 1)
        };
        let (one, heading) = (spend.one(), marks.heading());
        let says = format!("Flipping again spends {one}, and marks {heading}: {gain}.");
        ConflictView { marks: Some(marks), odds, ..self.view(says) }
    }
}

impl Flip {
    pub(super) fn build_view(&self, id: &Id, sheets: &Sheets, context: ViewContext) -> FlipView {
        let viewer = context.viewer;
        let open = self
            .conflict
            .as_ref()
            .and_then(|conflict| Some((conflict, sheets.all.get(&conflict.sheet).ok()?)));
        let mut offers = match open {
            Some((conflict, sheet)) if viewer.acts_for(&sheet.player) => conflict.offers(viewer),
            None if *viewer == Viewer::Gm => self.offers(),
            _ => Vec::new(),
        };
        let leads = open.is_some() || self.status() == Status::SettingUp;
        FlipView {
            title: self.title.clone(),
            scene: self.scene,
            scene_title: self.scene_title.clone(),
            real_coin: self.is_coin_real_for(viewer),
            sheets: sheets
                .all
                .iter()
                .map(|sheet| self.sheet_for(id, sheet, sheets.starting_traits, context))
                .collect(),
            conflict: open.map(|(conflict, sheet)| conflict.view_with_odds(sheet)),
            last: self.last.as_ref().map(|last| last.conflict.view(last.says.clone())),
            next: (leads && !offers.is_empty()).then(|| offers.remove(0)),
            offers,
        }
    }

    fn offers(&self) -> Vec<Offer> {
        match self.status() {
            Status::SettingUp => vec![Next::new("Begin", Move::NewScene)],
            Status::Playing => {
                vec![Next::new("Next scene", Move::NewScene), Next::new("End the game", Move::End)]
            }
            Status::Finished => Vec::new(),
        }
    }

    fn sheet_for(
        &self,
        id: &Id,
        sheet: &Sheet,
        start: StartingTraits,
        ViewContext { viewer, roster, .. }: ViewContext,
    ) -> SheetView {
        if *viewer == Viewer::Table || self.status() != Status::Playing {
            return sheet.view(roster, start, |_| None);
        }
        let now = self.now(id);
        let spending = self.conflict.as_ref().filter(|c| {
            c.sheet == sheet.id && c.face().is_some() && viewer.acts_for(&sheet.player)
        });
        let touch = |held: &Trait| {
            let id = held.id.clone();
            if held.spent.is_some() {
                let allowed = self.may_refresh(&now, sheet, &id);
                let (sheet, mentioned) = (sheet.id.clone(), id);
                return Some(
                    Next::new("Refresh", Move::Refresh { sheet, mentioned }).blocked_by(allowed),
                );
            }
            let allowed = spending?.may_spend(sheet, &id);
            let reflip = Move::Reflip { by: id, face: None, narration: None };
            Some(Next::new("Spend", reflip).blocked_by(allowed))
        };
        let call = self.conflict.is_none().then(|| {
            let allowed = self.may_call(sheet, start);
            let sheet = sheet.id.clone();
            Next::new("Call a conflict", Move::Call { sheet }).blocked_by(allowed)
        });
        SheetView { call, ..sheet.view(roster, start, touch) }
    }
}

impl Conflict {
    /// The moves open in this conflict, with the main one first.
    fn offers(&self, viewer: &Viewer) -> Vec<Offer> {
        let mut offers = match self.face() {
            Some(face) => return vec![Next::new(format!("Accept {face}"), Move::Accept)],
            None if self.agreed => vec![Next::new("Flip the coin", Move::Flip { face: None })],
            None => vec![
                Next::new("The stakes are agreed", Move::Agree),
                Next::new("Wave it away", Move::WaveAway),
            ],
        };
        if *viewer == Viewer::Gm {
            offers.push(Next::new("Call it off", Move::CallOff));
        }
        offers
    }
}
