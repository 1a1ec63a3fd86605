use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Campaign, Code, Colour, Document, Id, Kind, Record, Refusal, Status,
    game::{Game, Playable},
    limits,
    shelf::{Filed, Shelf},
    text,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    id: Id,
    name: String,
    colour: Colour,
    /// Removed from the table, but kept so that old games and sheets can still name them.
    gone: bool,
}

impl Filed for Player {
    const KIND: Kind = Kind::Player;
    const NOUN: &'static str = "player";

    fn id(&self) -> &Id {
        &self.id
    }

    fn document(self) -> Document {
        Document::Player(self)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS, JsonSchema)]
pub struct PlayerView {
    pub id: Id,
    pub name: String,
    pub colour: Colour,
}

/// The players of a campaign, as the games see them.
pub(crate) type Roster = Shelf<Player>;

impl Roster {
    fn at_table(&self) -> impl Iterator<Item = &Player> {
        self.iter().filter(|player| !player.gone)
    }

    pub fn views(&self) -> Vec<PlayerView> {
        self.at_table().map(Player::view).collect()
    }

    /// A player who is still at the table.
    pub fn seated(&self, id: &Id) -> Result<PlayerView, Refusal> {
        let player = self.at_table().find(|player| player.id == *id);
        player.map(Player::view).ok_or_else(|| id.unknown("player"))
    }

    pub fn is_same(&self, other: &Player) -> bool {
        self.get(&other.id).is_ok_and(|own| (&own.name, own.gone) == (&other.name, other.gone))
    }

    /// Checks that these are different players, all at the table.
    pub fn distinct(&self, ids: &[Id]) -> Result<(), Refusal> {
        for (seat, id) in ids.iter().enumerate() {
            let PlayerView { name, .. } = self.seated(id)?;
            if ids[..seat].contains(id) {
                return Code::Invalid
                    .refuse(format!("{name} is listed twice. Give each player one seat."));
            }
        }
        Ok(())
    }

    /// Any player that a game names, even one who has gone.
    pub fn view(&self, id: &Id) -> PlayerView {
        self.get(id).map(Player::view).unwrap_or_else(|_| PlayerView {
            id: id.clone(),
            name: "A former player".into(),
            colour: Colour::Bone,
        })
    }

    pub fn name(&self, id: &Id) -> String {
        self.view(id).name
    }
}

impl Player {
    fn view(&self) -> PlayerView {
        PlayerView { id: self.id.clone(), name: self.name.clone(), colour: self.colour }
    }
}

pub(crate) fn add(
    roster: &mut Roster,
    record: &mut Record,
    id: Id,
    name: &str,
    colour: Option<Colour>,
) -> Result<(), Refusal> {
    let used: Vec<Colour> = roster.at_table().map(|player| player.colour).collect();
    text::room_for("players", used.len(), limits::PLAYERS)?;
    let name = text::name("A player's name", name)?;
    record.named(format!("add {name}"));
    record.tell(format!("{name} joins the table."));
    roster.add(Player {
        id,
        name,
        colour: colour.unwrap_or_else(|| Colour::freshest(Colour::FOR_PLAYERS, &used)),
        gone: false,
    })
}

pub(crate) fn edit(
    roster: &mut Roster,
    record: &mut Record,
    id: &Id,
    name: Option<String>,
    colour: Option<Colour>,
) -> Result<(), Refusal> {
    let was = roster.seated(id)?;
    let verb = if name.is_some() { "rename" } else { "recolour" };
    record.named(format!("{verb} {}", was.name));
    let player = roster.edit(id)?;
    if let Some(name) = name {
        player.name = text::name("A player's name", &name)?;
    }
    player.colour = colour.unwrap_or(player.colour);
    Ok(())
}

pub(crate) fn reorder(
    roster: &mut Roster,
    record: &mut Record,
    id: &Id,
    to: usize,
) -> Result<(), Refusal> {
    record.named(format!("move {}", roster.seated(id)?.name));
    let place_of = roster.at_table().nth(to).map(|player| player.id.clone());
    roster.move_to(id, place_of)
}

pub(crate) fn remove(campaign: &mut Campaign, record: &mut Record, id: &Id) -> Result<(), Refusal> {
    let name = campaign.players.seated(id)?.name;
    let needing = |game: &&dyn Playable| game.status() != Status::Finished && game.needs(id);
    if let Some(game) = campaign.games.iter().map(Game::rules).find(needing) {
        return Code::AgainstRules.refuse(format!(
            "{name} still has a seat in {} ({}). Finish or delete that game first.",
            game.kind(),
            game.title(&campaign.players),
        ));
    }
    record.named(format!("remove {name}"));
    record.tell(format!("{name} leaves the table."));
    let has_sheet = campaign.sheets.iter().any(|sheet| sheet.player == *id);
    if has_sheet || campaign.games.iter().any(|game| game.rules().names(id)) {
        campaign.players.edit(id)?.gone = true;
    } else {
        campaign.players.remove(id)?;
    }
    Ok(())
}
