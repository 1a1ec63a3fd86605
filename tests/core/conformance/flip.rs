use rand::RngExt;
use serde_json::{Value, json};

use super::{Game, NAMES, conforms};
use crate::{flip::add_trait, support::*};

pub struct Flip;

impl Game for Flip {
    const KIND: &str = "flip";

    /// Columns may start empty, and a sheet may be left a draft.
    fn set_up(table: &mut TestCampaign, random: &mut Seeded) {
        let names = &NAMES[..random.random_range(1..=3)];
        table.seat(names);
        let counts =
            json!({"experience": random.random_range(0..=6), "trials": random.random_range(0..=3)});
        table.gm(json!({"type": "set_starting_traits", "counts": counts}));
        for (place, name) in names.iter().chain(&names[..1]).enumerate() {
            let id = place.to_string();
            let concept = (place != 1).then_some("Stranger");
            table.gm(json!({"type": "add_sheet", "id": id, "player": name.to_lowercase(), "name": name, "concept": concept}));
            for column in ["experience", "trials"] {
                for n in 0..counts[column].as_u64().unwrap() {
                    table.gm(add_trait(&id, &format!("{column}{n}"), column));
                }
            }
        }
        table.gm(json!({"type": "new_flip", "id": "game"}));
    }

    fn implied(game: &Value, viewer: &Value, random: &mut Seeded) -> Vec<Value> {
        let mut moves = Vec::new();
        if viewer != "table" && game["conflict"]["agreed"] == false {
            moves.push(json!({"type": "set_stakes", "good": random.random::<u8>().to_string()}));
        }
        if game["next"]["move"]["type"] == "flip" {
            moves.push(json!({"type": "flip", "face": "tails"}));
        }
        moves
    }

    fn weight(offer: &Value) -> u32 {
        match offer["type"].as_str().unwrap() {
            "end" => 6,
            "call_off" | "wave_away" | "set_stakes" => 3,
            "new_scene" | "agree" | "accept" => 30,
            _ => 10,
        }
    }
}

#[test]
fn flip_conforms() {
    conforms::<Flip>();
}
