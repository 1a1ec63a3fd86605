use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Flip, Sheet, Sheets, StartingTraits,
    column::SceneOf,
    conflict::{Conflict, Settled},
};
use crate::{
    base::{Code, Coin, Collection, Fact, Id, Refusal, Viewer, text},
    games::common::{Game, MoveContext, Status},
};

/// A move in Flip.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum FlipMove {
    /// Names the game, or the scene being played.
    Entitle {
        #[ts(optional)]
        game: Option<String>,
        #[ts(optional)]
        scene: Option<String>,
    },
    /// Begins the game, or its next scene.
    NewScene,
    /// The GM chooses for the table, and a player for themselves.
    ChooseCoin {
        real: bool,
    },
    Call {
        sheet: Id,
    },
    /// The character's concept makes it no contest.
    WaveAway,
    SetStakes {
        #[ts(optional)]
        good: Option<String>,
        #[ts(optional)]
        bad: Option<String>,
    },
    Agree,
    /// The GM drops a conflict before its flip.
    CallOff,
    /// With a face, a real coin was flipped.
    Flip {
        #[ts(optional)]
        face: Option<Coin>,
    },
    Reflip {
        #[serde(rename = "trait")]
        by: Id,
        #[ts(optional)]
        face: Option<Coin>,
        #[ts(optional)]
        narration: Option<String>,
    },
    Accept,
    /// A character has mentioned this spent trait aloud.
    Refresh {
        sheet: Id,
        #[serde(rename = "trait")]
        mentioned: Id,
    },
    End,
}

pub(super) fn play(
    game: &mut Flip,
    id: &Id,
    Sheets { all: sheets, starting_traits }: &mut Sheets,
    context: &mut MoveContext,
    action: FlipMove,
) -> Result<(), Refusal> {
    use FlipMove::*;
    let now = game.now(id);
    match action {
        Entitle { .. } | NewScene | CallOff | End => context.actor.must_be_gm()?,
        WaveAway | Agree | Flip { .. } | Reflip { .. } | Accept => {
            context.must_act_for(&sheets.get(&game.open()?.sheet)?.player)?;
        }
        ChooseCoin { .. } | Call { .. } | SetStakes { .. } | Refresh { .. } => {}
    }
    // A title waits for play to move on, so that the journal never has half of it.
    if !matches!(action, Entitle { .. } | SetStakes { .. } | ChooseCoin { .. }) {
        game.write_up(context.effects);
    }
    match action {
        Entitle { game: title, scene } => game.entitle(context, title, scene)?,
        NewScene => game.new_scene(context)?,
        ChooseCoin { real } => {
            game.choose_coin(context.actor, real);
            if *context.actor == Viewer::Gm {
                game.own_coins.clear();
            }
            context.set_undo_label("change coins");
        }
        Call { sheet } => game.call(context, sheets.edit(&sheet)?, *starting_traits)?,
        WaveAway => game.wave_away(context, sheets)?,
        SetStakes { good, bad } => game.open()?.set_stakes(context, good, bad)?,
        Agree => game.open()?.agree(context)?,
        CallOff => {
            game.open()?.before_flip()?;
            context.set_undo_label("call off the conflict");
            game.settle(context, "The conflict is called off.".into());
        }
        Flip { face } => {
            game.open()?.flip(context, face)?;
            game.choose_coin(context.actor, face.is_some());
        }
        Reflip { by, face, narration } => {
            let conflict = game.open()?;
            let spender = (sheets.edit(&conflict.sheet)?, now);
            conflict.reflip(context, spender, &by, face, &narration.unwrap_or_default())?;
        }
        Accept => {
            let verdict = game.open()?.verdict()?;
            context.set_undo_label("accept the coin");
            game.settle(context, verdict);
        }
        Refresh { sheet, mentioned } => {
            let sheet = sheets.edit(&sheet)?;
            game.may_refresh(&now, sheet, &mentioned)?;
            let whose = sheet.called().to_owned();
            let fact = Fact::about("trait_refreshed", &sheet.id);
            let mentioned = sheet.find_mut(&mentioned)?;
            mentioned.spent = None;
            context.set_undo_label(format!("refresh {}", mentioned.name));
            context.log_public(fact, format!("{whose}'s “{}” is ready again.", mentioned.name));
        }
        End => {
            game.between_conflicts()?;
            game.over = true;
            context.set_undo_label("end the game");
            context.log_public(Fact::new("game_ended"), "The game of Flip ends.");
        }
    }
    Ok(())
}

impl Flip {
    pub(super) fn now(&self, id: &Id) -> SceneOf {
        SceneOf { game: id.clone(), scene: self.scene }
    }

    fn choose_coin(&mut self, actor: &Viewer, real: bool) {
        match actor {
            Viewer::Player(player) => drop(self.own_coins.insert(player.clone(), real)),
            _ => self.real_coin = real,
        }
    }

    pub(super) fn is_coin_real_for(&self, viewer: &Viewer) -> bool {
        match viewer {
            Viewer::Player(player) => *self.own_coins.get(player).unwrap_or(&self.real_coin),
            _ => self.real_coin,
        }
    }

    fn in_play(&self) -> Result<(), Refusal> {
        match self.status() {
            Status::Playing => Ok(()),
            Status::SettingUp => Code::WrongStep.refuse("Begin the first scene."),
            Status::Finished => Code::WrongStep
                .refuse("This game is over. Start a new one: the characters carry on."),
        }
    }

    fn between_conflicts(&self) -> Result<(), Refusal> {
        self.in_play()?;
        match &self.conflict {
            Some(Conflict { name, .. }) => {
                Code::WrongStep.refuse(format!("Settle {name}'s conflict first."))
            }
            None => Ok(()),
        }
    }

    fn open(&mut self) -> Result<&mut Conflict, Refusal> {
        self.in_play()?;
        self.conflict
            .as_mut()
            .ok_or_else(|| Code::WrongStep.because("There is no conflict. Call one first."))
    }

    fn entitle(
        &mut self,
        context: &mut MoveContext,
        game: Option<String>,
        scene: Option<String>,
    ) -> Result<(), Refusal> {
        if let Some(title) = game {
            self.title = text::optional_name("A game's title", &title)?;
            context.set_undo_label("name the game");
        }
        if let Some(title) = scene {
            self.scene_title = text::optional_name("A scene's title", &title)?;
            context.set_undo_label("name the scene");
        }
        Ok(())
    }

    fn new_scene(&mut self, context: &mut MoveContext) -> Result<(), Refusal> {
        if self.status() != Status::SettingUp {
            self.between_conflicts()?;
            self.scene_title.clear();
            self.journalled_title.clear();
        }
        (self.scene, self.last) = (self.scene.saturating_add(1), None);
        context.set_undo_label(format!("begin scene {}", self.scene));
        context.log_public(
            Fact::new("flip_scene_begun").with([self.scene]),
            format!("Flip: scene {} begins.", self.scene),
        );
        Ok(())
    }

    pub(super) fn may_call(&self, sheet: &Sheet, start: StartingTraits) -> Result<(), Refusal> {
        self.between_conflicts()?;
        match sheet.lacks(start) {
            Some(lacks) => Code::AgainstRules
                .refuse(format!("{} is a draft. Write {lacks} first.", sheet.called())),
            None => Ok(()),
        }
    }

    fn call(
        &mut self,
        context: &mut MoveContext,
        sheet: &mut Sheet,
        start: StartingTraits,
    ) -> Result<(), Refusal> {
        self.may_call(sheet, start)?;
        sheet.played = true;
        context.set_undo_label(format!("call a conflict for {}", sheet.name));
        self.conflict = Some(Conflict {
            sheet: sheet.id.clone(),
            name: sheet.name.clone(),
            good: String::new(),
            bad: String::new(),
            agreed: false,
            tosses: Vec::new(),
            typed_in: false,
        });
        Ok(())
    }

    fn wave_away(
        &mut self,
        context: &mut MoveContext,
        sheets: &Collection<Sheet>,
    ) -> Result<(), Refusal> {
        let conflict = self.open()?;
        conflict.before_agreement()?;
        let Sheet { name, concept, .. } = sheets.get(&conflict.sheet)?;
        context.set_undo_label("wave the conflict away");
        self.settle(context, format!("That is no contest for {name}, {concept}."));
        Ok(())
    }

    fn settle(&mut self, context: &mut MoveContext, says: String) {
        if let Some(conflict) = &self.conflict {
            let fact = Fact::about("conflict_settled", &conflict.sheet);
            context.log_public(fact.with(conflict.face().map(Coin::number)), &says);
        }
        self.last = self.conflict.take().map(|conflict| Settled { conflict, says });
    }

    pub(super) fn may_refresh(&self, now: &SceneOf, sheet: &Sheet, id: &Id) -> Result<(), Refusal> {
        self.in_play()?;
        let (_, mentioned) = sheet.find(id)?;
        let name = &mentioned.name;
        match &mentioned.spent {
            None => Code::AgainstRules.refuse(format!("“{name}” is ready already.")),
            Some(spent) if spent == now => Code::AgainstRules.refuse(format!(
                "“{name}” was spent in this scene. It refreshes when mentioned in a later one."
            )),
            Some(_) => Ok(()),
        }
    }
}
