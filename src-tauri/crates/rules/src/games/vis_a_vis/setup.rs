//! Everything before the first round.

use super::{
    Extra, Modules, Opponent, Phase, Preset, Rival, VisAVis,
    design::checked_house_rules,
    modules::{Balance, checked_pool_limit},
    resource::Resource,
    round::Round,
};
use crate::{
    base::{Code, Fact, Id, Refusal, text},
    clocks::Dial,
    games::common::{Game, MoveContext, Status},
    players::Roster,
};

pub(super) const MOST_OPPONENTS: usize = 5;
pub(super) const STARTING_RESOURCES: usize = 6;
pub(super) const DUEL_SEGMENTS: i64 = 8;
/// The lone player's clock against each of several opponents.
pub(super) const SEGMENTS_EACH: i64 = 4;

impl Rival {
    fn new(player: &Id, resources: usize) -> Self {
        Self {
            player: player.clone(),
            character: String::new(),
            goal: String::new(),
            resources: (1..=resources)
                .map(|n| Resource::new(format!("{player}-{n}").into(), String::new()))
                .collect(),
        }
    }
}

impl VisAVis {
    pub(crate) fn new(
        roster: &Roster,
        players: &[Id],
        preset: Option<&Preset>,
    ) -> Result<Self, Refusal> {
        let (lone, many) = match players {
            [lone, many @ ..] if (1..=MOST_OPPONENTS).contains(&many.len()) => (lone, many),
            _ => {
                return Code::AgainstRules.refuse(
                    "Vis-a-Vis is one player against one to five others. Choose 2 to 6 players.",
                );
            }
        };
        roster.distinct(players)?;
        let each = if many.len() == 1 { DUEL_SEGMENTS } else { SEGMENTS_EACH };
        let pressure = Dial::new(each)?;
        let mut game = Self {
            modules: Modules::default(),
            balance: Balance::default(),
            preset_title: String::new(),
            house_rules: String::new(),
            lone: Rival::new(lone, STARTING_RESOURCES * many.len()),
            opponents: many
                .iter()
                .map(|player| Opponent { rival: Rival::new(player, STARTING_RESOURCES), pressure })
                .collect(),
            shared: Dial::new(each * many.len() as i64)?,
            extras: Vec::new(),
            last: None,
            untold: false,
            phase: Phase::SettingUp { first: None },
        };
        if let Some(preset) = preset {
            preset.apply_to(&mut game)?;
        }
        Ok(game)
    }

    /// The same players, goals and modules, with every clock empty and every resource back with
    /// its first owner.
    pub(crate) fn rematch(&self, roster: &Roster) -> Result<Self, Refusal> {
        if self.status() != Status::Finished {
            return Code::WrongStep
                .refuse("A rematch follows a finished game. Finish this one first.");
        }
        if let Some(gone) = self.rivals().find(|r| roster.seated(&r.player).is_err()) {
            return Code::AgainstRules.refuse(format!(
                "{} has left the table. Set up a new game instead.",
                roster.name(&gone.player)
            ));
        }
        let mut again = self.clone();
        again.last = None;
        again.phase = Phase::SettingUp { first: None };
        again.return_resources();
        again.rivals_mut().for_each(Rival::refresh);
        let pressures = again.opponents.iter_mut().map(|o| &mut o.pressure);
        let extras = again.extras.iter_mut().map(|Extra { dial, .. }| dial);
        for dial in pressures.chain(extras).chain([&mut again.shared]) {
            *dial = dial.filled_to(0)?;
        }
        Ok(again)
    }

    fn setting_up(&mut self) -> Result<&mut Option<Id>, Refusal> {
        match &mut self.phase {
            Phase::SettingUp { first } => Ok(first),
            _ => Code::WrongStep.refuse(
                "That is settled before the game begins. Undo to the set-up, or start another game.",
            ),
        }
    }

    pub(super) fn set_modules(
        &mut self,
        context: &mut MoveContext,
        modules: Modules,
    ) -> Result<(), Refusal> {
        self.setting_up()?;
        self.modules = modules;
        context.set_undo_label("change the modules");
        Ok(())
    }

    pub(super) fn set_pool_limit(
        &mut self,
        context: &mut MoveContext,
        resources: Option<i64>,
    ) -> Result<(), Refusal> {
        self.setting_up()?;
        self.balance.pool_limit = checked_pool_limit(resources)?;
        context.set_undo_label("change the pool limit");
        Ok(())
    }

    pub(super) fn set_equal_turns(
        &mut self,
        context: &mut MoveContext,
        on: bool,
    ) -> Result<(), Refusal> {
        self.setting_up()?;
        self.balance.equal_turns = on;
        context.set_undo_label("change the modules");
        Ok(())
    }

    pub(super) fn set_house_rules(
        &mut self,
        context: &mut MoveContext,
        typed: &str,
    ) -> Result<(), Refusal> {
        self.house_rules = checked_house_rules(typed)?;
        context.set_undo_label("write the house rules");
        Ok(())
    }

    pub(super) fn name_character(
        &mut self,
        context: &mut MoveContext,
        player: &Id,
        name: &str,
    ) -> Result<(), Refusal> {
        let rival = self.rival_mut(player)?;
        context.must_act_for(player)?;
        rival.character = text::optional_name("A character's name", name)?;
        context.set_undo_label(format!("name {}'s character", context.name(player)));
        Ok(())
    }

    pub(super) fn size_clock(
        &mut self,
        context: &mut MoveContext,
        segments: i64,
        player: Option<Id>,
        against: Option<Id>,
    ) -> Result<(), Refusal> {
        self.setting_up()?;
        let dial = Dial::new(segments)?;
        let is_lone = player.as_ref().map(|id| self.rival(id).map(|_| *id == self.lone.player));
        match (is_lone.transpose()?, against) {
            (Some(false), _) => self.shared = dial,
            (_, Some(opponent)) => self.opponent_mut(&opponent)?.pressure = dial,
            (is_lone, None) => {
                self.opponents.iter_mut().for_each(|o| o.pressure = dial);
                if is_lone.is_none() {
                    self.shared = dial;
                }
            }
        }
        context.set_undo_label("size the clocks");
        Ok(())
    }

    pub(super) fn choose_first(
        &mut self,
        context: &mut MoveContext,
        player: Option<Id>,
    ) -> Result<(), Refusal> {
        if let Some(player) = &player {
            self.rival(player)?;
        }
        *self.setting_up()? = player;
        context.set_undo_label("choose who attacks first");
        Ok(())
    }

    pub(super) fn set_goal(
        &mut self,
        context: &mut MoveContext,
        player: &Id,
        goal: &str,
    ) -> Result<(), Refusal> {
        let rival = self.rival_mut(player)?;
        context.must_act_for(player)?;
        rival.goal = text::optional_name("A goal", goal)?;
        context.set_undo_label(format!("write {}'s goal", context.name(player)));
        Ok(())
    }

    pub(super) fn may_begin(&self, roster: &Roster) -> Result<(), Refusal> {
        match self.rivals().find(|rival| rival.resources.is_empty()) {
            Some(rival) => Code::AgainstRules.refuse(format!(
                "{} has no resources. Add at least one.",
                roster.name(&rival.player)
            )),
            None => Ok(()),
        }
    }

    pub(super) fn begin(&mut self, context: &mut MoveContext) -> Result<(), Refusal> {
        let chosen = self.setting_up()?.clone();
        self.may_begin(context.roster)?;
        let first = chosen.unwrap_or_else(|| {
            context.mark_seen("the draw for first attacker");
            // Each side has an even chance of going first, however many players it has.
            match (context.chance.below(2), self.opponents.first()) {
                (1, Some(opponent)) => opponent.rival.player.clone(),
                _ => self.lone.player.clone(),
            }
        });
        context.set_undo_label("begin Vis-a-Vis");
        context.log_public(
            Fact::about("game_begun", &first),
            format!(
                "Vis-a-Vis begins: {}. {} attacks first.",
                self.title(context.roster),
                context.name(&first)
            ),
        );
        self.phase = Phase::Playing(Round::first(self, first));
        Ok(())
    }
}
