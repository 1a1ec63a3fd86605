use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

use super::{Game, NAMES, conforms};
use crate::{support::*, vis_a_vis::mv};

pub struct VisAVis;

impl Game for VisAVis {
    const KIND: &str = "vis_a_vis";

    fn set_up(table: &mut TestCampaign, random: &mut Seeded) {
        let names = &NAMES[..*[2, 2, 2, 3, 4, 6].choose(random).unwrap()];
        table.seat(names);
        let players = each(&table.view("gm")["players"], "id");
        table.gm(json!({"type": "new_vis_a_vis", "id": "game", "players": players}));
        let [counter, swap, theft, special] = random.random::<[bool; 4]>();
        let modules = json!({
            "limit": (["refreshing", "once", "on_success", "on_failure"].choose(random)),
            "die": (["d4", "d6", "d8", "d10", "d12"].choose(random)),
            "counter": counter, "swap": swap, "theft": theft, "special": special,
        });
        table.gm(mv("set_modules", json!({ "modules": modules })));
        let limit = [None, Some(1), Some(2), Some(3)].choose(random).unwrap();
        table.gm(mv("set_pool_limit", json!({ "resources": limit })));
        table.gm(mv("set_equal_turns", json!({"on": random.random::<bool>()})));
        table.gm(mv("size_clock", json!({"segments": random.random_range(2..=5)})));
        if special {
            table.gm(mv("edit_resource", json!({"resource": "north-1", "dice": 3})));
        }
        // Few resources, so that sides do run dry.
        for id in list(&players) {
            for n in random.random_range(2..=4)..=6 {
                let resource = format!("{}-{n}", id.as_str().unwrap());
                table.gm(mv("remove_resource", json!({ "resource": resource })));
            }
        }
    }

    fn implied(game: &Value, viewer: &Value, random: &mut Seeded) -> Vec<Value> {
        let mut moves = Vec::new();
        let rivals = list(&game["sides"]).iter().flat_map(|side| list(&side["rivals"]));
        let own = rivals.clone().find(|rival| rival["player"]["id"] == viewer["player"]);
        if let Some(resource) = own.and_then(|rival| list(&rival["resources"]).choose(random)) {
            moves
                .push(json!({"type": "edit_resource", "resource": resource["id"], "name": "Luck"}));
        }
        if let Some(limit) = game["pool_limit"].as_u64().filter(|_| !is_null(game, "round")) {
            assert!(list(&game["round"]["pool_labels"]).len() as u64 <= limit);
        }
        for resource in rivals.flat_map(|rival| list(&rival["resources"])) {
            let id = &resource["id"];
            moves.extend(resource["toggle"].as_object().map(|toggle| json!(toggle)));
            let thief = list(&resource["thieves"]).choose(random);
            moves.extend(
                thief.map(|thief| json!({"type": "steal", "player": thief, "resource": id})),
            );
            if resource["removable"] == true && random.random_ratio(1, 4) {
                moves.push(json!({"type": "remove_resource", "resource": id}));
            }
        }
        let round = &game["round"];
        let targets = if is_null(game, "round") { &[] } else { list(&round["targets"]) };
        moves.extend(targets.iter().map(|id| json!({"type": "aim", "player": id})));
        if round["arranging"] == true {
            let side = if round["step"] == "group" { "attack" } else { "defence" };
            let intentions = list(&round["clash"]["intentions"]);
            let mut places: Vec<Value> = intentions.iter().map(|i| i["id"].clone()).collect();
            if side == "attack" {
                places.push(random.random::<u32>().to_string().into());
            }
            for die in list(&round["clash"][format!("free_{side}")]) {
                moves.push(json!({"type": "group", "dice": [die["die"]], "intention": places.choose(random)}));
            }
            places.push(Value::Null);
            for die in intentions.iter().flat_map(|intention| list(&intention[side])) {
                moves.push(json!({"type": "move_die", "die": die["die"], "intention": places.choose(random)}));
            }
        }
        moves
    }

    fn weight(offer: &Value) -> u32 {
        match offer["type"].as_str().unwrap() {
            "call_off" | "remove_resource" | "edit_resource" => 0,
            "steal" | "swap_faces" | "aim" | "deactivate" | "move_die" | "pass" => 1,
            "group" => 30,
            _ => 10,
        }
    }
}

#[test]
fn vis_a_vis_conforms() {
    conforms::<VisAVis>();
}
