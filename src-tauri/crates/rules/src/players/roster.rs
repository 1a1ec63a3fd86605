use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::{
    Code, Collection, Colour, EffectsDraft, Fact, Id, Refusal, Stored, limits, text,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    id: Id,
    name: String,
    colour: Colour,
    /// Removed from the table, but kept so that old games and sheets can still name them.
    gone: bool,
}

impl Stored for Player {
    const NOUN: &'static str = "player";

    fn id(&self) -> &Id {
        &self.id
    }
}

/// A player, as everyone sees them.
#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct PlayerView {
    pub id: Id,
    pub name: String,
    /// What to call them: the name, or "Sam (teal)" if another player has it too.
    pub label: String,
    pub colour: Colour,
}

/// The players of a campaign, as the games see them.
pub(crate) type Roster = Collection<Player>;

impl Roster {
    fn at_table(&self) -> impl Iterator<Item = &Player> {
        self.iter().filter(|player| !player.gone)
    }

    pub fn views(&self) -> Vec<PlayerView> {
        self.at_table().map(|player| self.view_of(player)).collect()
    }

    /// A player who is still at the table.
    pub fn seated(&self, id: &Id) -> Result<PlayerView, Refusal> {
        let player = self.at_table().find(|player| player.id == *id);
        player.map(|player| self.view_of(player)).ok_or_else(|| id.unknown("player"))
    }

    pub fn is_same(&self, other: &Player) -> bool {
        self.get(&other.id).is_ok_and(|own| (&own.name, own.gone) == (&other.name, other.gone))
    }

    /// Checks that these are different players, all at the table.
    pub fn distinct(&self, ids: &[Id]) -> Result<(), Refusal> {
        for (seat, id) in ids.iter().enumerate() {
            let name = self.seated(id)?.label;
            if ids[..seat].contains(id) {
                return Code::Invalid
                    .refuse(format!("{name} is listed twice. Give each player one seat."));
            }
        }
        Ok(())
    }

    /// Any player that a game names, even one who has gone.
    pub fn view(&self, id: &Id) -> PlayerView {
        self.get(id).map(|player| self.view_of(player)).unwrap_or_else(|_| PlayerView {
            id: id.clone(),
            name: "A former player".into(),
            label: "A former player".into(),
            colour: Colour::Bone,
        })
    }

    /// What to call a player in a sentence.
    pub fn name(&self, id: &Id) -> String {
        self.view(id).label
    }

    fn view_of(&self, player: &Player) -> PlayerView {
        let Player { id, name, colour, .. } = player.clone();
        PlayerView { id, name, label: self.label(player), colour }
    }

    /// Tells namesakes apart by their colours, and numbers those who share a colour too.
    fn label(&self, player: &Player) -> String {
        // A player who has gone does not change the label of one who is still here.
        let gone = self.iter().filter(|other| other.gone && player.gone);
        let known = self.at_table().chain(gone);
        let namesakes: Vec<&Player> =
            known.filter(|other| text::same_name(&other.name, &player.name)).collect();
        let (name, colour) = (&player.name, player.colour.name());
        let earlier = namesakes.iter().take_while(|other| other.id != player.id);
        match earlier.filter(|other| other.colour == player.colour).count() {
            _ if namesakes.len() < 2 => name.clone(),
            0 => format!("{name} ({colour})"),
            alike => format!("{name} ({colour} {})", alike + 1),
        }
    }

    pub fn create(
        &mut self,
        effects: &mut EffectsDraft,
        id: Id,
        name: &str,
        colour: Option<Colour>,
    ) -> Result<(), Refusal> {
        let used: Vec<Colour> = self.at_table().map(|player| player.colour).collect();
        text::check_limit("players", used.len(), limits::PLAYERS)?;
        let name = text::name("A player's name", name)?;
        let colour = colour.unwrap_or_else(|| Colour::least_used(Colour::FOR_PLAYERS, &used));
        self.add(Player { id: id.clone(), name, colour, gone: false })?;
        let name = self.name(&id);
        effects.set_undo_label(format!("add {name}"));
        effects.log_public(Fact::about("player_joined", &id), format!("{name} joins the table."));
        Ok(())
    }

    pub fn update(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        name: Option<String>,
        colour: Option<Colour>,
    ) -> Result<(), Refusal> {
        let was = self.seated(id)?;
        let verb = if name.is_some() { "rename" } else { "recolour" };
        effects.set_undo_label(format!("{verb} {}", was.label));
        let player = self.edit(id)?;
        if let Some(name) = name {
            player.name = text::name("A player's name", &name)?;
        }
        player.colour = colour.unwrap_or(player.colour);
        Ok(())
    }

    pub fn reorder(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        to: usize,
    ) -> Result<(), Refusal> {
        effects.set_undo_label(format!("move {}", self.seated(id)?.label));
        let place_of = self.at_table().nth(to).map(|player| player.id.clone());
        self.move_to(id, place_of)
    }

    /// Takes a player from the table. One who is `still_named` by a game or a sheet is kept on file.
    pub fn delete(
        &mut self,
        effects: &mut EffectsDraft,
        id: &Id,
        still_named: bool,
    ) -> Result<(), Refusal> {
        let name = self.seated(id)?.label;
        effects.set_undo_label(format!("remove {name}"));
        effects.log_public(Fact::about("player_left", id), format!("{name} leaves the table."));
        if still_named {
            self.edit(id)?.gone = true;
        } else {
            self.remove(id)?;
        }
        Ok(())
    }
}
