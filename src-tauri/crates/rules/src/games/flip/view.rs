//! What a viewer gets of Flip. Everyone knows everything; only the moves on offer differ.

use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;

use super::{
    Coin, ColumnName, Flip, FlipMove as Move, Sheet, Toss,
    column::{MARKS, Trait},
    conflict::Conflict,
};
use crate::{Campaign, Id, Next, PlayerView, Status, Viewer, game::Playable};

type Offer = Next<Move>;

#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct FlipView {
    pub title: String,
    pub scene: u32,
    pub scene_title: String,
    pub real_coin: bool,
    pub sheets: Vec<SheetView>,
    pub conflict: Option<ConflictView>,
    /// The scene's latest conflict, once it is settled.
    pub last: Option<ConflictView>,
    pub next: Option<Offer>,
    pub offers: Vec<Offer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct SheetView {
    pub id: Id,
    pub player: PlayerView,
    pub name: String,
    pub concept: String,
    /// Experience, then Trials.
    pub columns: [ColumnView; 2],
    /// What keeps it a draft.
    pub lacks: Option<String>,
    pub hint: Option<String>,
    pub call: Option<Offer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct ColumnView {
    pub name: ColumnName,
    pub traits: Vec<TraitView>,
    pub marks: u8,
    /// Traits earned and not yet named.
    pub owed: usize,
    /// Starting traits not yet written.
    pub short: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct TraitView {
    pub id: Id,
    pub name: String,
    pub spent: bool,
    /// Spending or refreshing it.
    pub touch: Option<Offer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct ConflictView {
    pub sheet: Id,
    pub name: String,
    pub good: String,
    pub bad: String,
    pub agreed: bool,
    pub tosses: Vec<Toss>,
    /// What flipping again costs; or, once settled, how it ended.
    pub says: String,
    /// The column that flipping again would mark.
    pub marks: Option<ColumnName>,
    /// The chance of ending on heads by flipping now, and spending Experience until it shows.
    pub odds: Option<f64>,
}

impl Sheet {
    /// With no moves on offer.
    pub(crate) fn view(&self, campaign: &Campaign) -> SheetView {
        self.offering(campaign, |_| None)
    }

    fn offering(&self, campaign: &Campaign, touch: impl Fn(&Trait) -> Option<Offer>) -> SheetView {
        let start = campaign.header.starting_traits;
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
            player: campaign.players.view(&self.player),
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
            says,
            marks: None,
            odds: None,
        }
    }

    fn prospects(&self, sheet: &Sheet) -> ConflictView {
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
        let gain = if marked.is_brimming() {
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
    pub(super) fn seen_by(&self, viewer: &Viewer, campaign: &Campaign, id: &Id) -> FlipView {
        let open = self
            .conflict
            .as_ref()
            .and_then(|conflict| Some((conflict, campaign.sheets.get(&conflict.sheet).ok()?)));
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
            real_coin: self.real_coin,
            sheets: campaign
                .sheets
                .iter()
                .map(|sheet| self.sheet_for(viewer, campaign, id, sheet))
                .collect(),
            conflict: open.map(|(conflict, sheet)| conflict.prospects(sheet)),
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

    fn sheet_for(&self, viewer: &Viewer, campaign: &Campaign, id: &Id, sheet: &Sheet) -> SheetView {
        if *viewer == Viewer::Table || self.status() != Status::Playing {
            return sheet.view(campaign);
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
                    Next::new("Refresh", Move::Refresh { sheet, mentioned }).given(allowed),
                );
            }
            let allowed = spending?.may_spend(sheet, &id);
            let reflip = Move::Reflip { by: id, face: None, narration: None };
            Some(Next::new("Spend", reflip).given(allowed))
        };
        let call = self.conflict.is_none().then(|| {
            let allowed = self.may_call(sheet, campaign.header.starting_traits);
            let sheet = sheet.id.clone();
            Next::new("Call a conflict", Move::Call { sheet }).given(allowed)
        });
        SheetView { call, ..sheet.offering(campaign, touch) }
    }
}

impl Conflict {
    /// The main move comes first.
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
