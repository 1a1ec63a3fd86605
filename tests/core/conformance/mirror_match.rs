use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use serde_json::{Value, json};

use super::{Game, NAMES, conforms};
use crate::{mirror_match::mv, support::*};

pub struct MirrorMatch;

impl MirrorMatch {
    /// One more player sits at the table than plays, so that someone can come late.
    pub fn set_up_for(count: usize, table: &mut TestCampaign, random: &mut Seeded) {
        table.seat(&NAMES[..=count]);
        let players = each(&table.view("gm")["players"], "id");
        table.gm(
            json!({"type": "new_mirror_match", "id": "game", "players": list(&players)[..count]}),
        );
        let [own, veiled] = random.random::<[bool; 2]>();
        let settings = json!({"own_institution": own, "veiled_cup": veiled});
        table.gm(mv("set_settings", json!({ "settings": settings })));
    }
}

impl Game for MirrorMatch {
    const KIND: &str = "mirror_match";
    const SEEDS: u64 = 6;

    fn set_up(table: &mut TestCampaign, random: &mut Seeded) {
        Self::set_up_for(random.random_range(3..=5), table, random);
    }

    fn implied(game: &Value, viewer: &Value, random: &mut Seeded) -> Vec<Value> {
        let mut moves = Vec::new();
        let characters = list(&game["characters"]);
        if !game["cup"]["judging"].is_null() {
            let mut die = || *["d4", "d6", "d8", "d10"].choose(random).unwrap();
            moves.push(json!({"type": "add_dice", "judge": viewer["player"], "player": die(), "gm": die()}));
        }
        if viewer != "gm" {
            return moves;
        }
        if game["phase"] == "deal" {
            let dealt =
                characters.iter().filter(|c| c["dreamt"] == true && c["presence"] != "left");
            let mut ring: Vec<&Value> = dealt.map(|c| &c["player"]["id"]).collect();
            ring.shuffle(random);
            let pairs = ring.iter().zip(ring.iter().cycle().skip(1));
            let holdings: Value =
                pairs.map(|(of, to)| json!({"subject": of, "holder": to})).collect();
            moves.push(json!({"type": "deal", "holdings": holdings}));
        }
        let active = &game["active"];
        let Some(character) = characters.iter().find(|c| c["player"]["id"] == *active) else {
            return moves;
        };
        if game["phase"] == "dreams" {
            moves.push(json!({"type": "set_institution", "player": active, "high": "HASTE", "low": "rest"}));
            moves.push(
                json!({"type": "set_secret", "player": active, "high": "SLY", "low": "open"}),
            );
        }
        if game["act"].is_string() {
            let topic = ["first_scene", "second_scene"].choose(random);
            moves.push(json!({"type": "suggest", "player": active, "topic": topic}));
            let text = format!("Prep {}", random.random::<u8>());
            moves.push(
                json!({"type": "set_prep", "player": active, "act": game["act"], "text": text}),
            );
        }
        if game["next"]["move"]["type"] == "roll" {
            let highest = [random.random_range(1..=4), random.random_range(1..=10)];
            moves.push(json!({"type": "roll_real", "highest": highest}));
        }
        if let Some(question) = game["vote"]["question"].as_str() {
            let ayes = random.random_range(0..=character[question]["of"].as_u64().unwrap());
            moves.push(json!({"type": "count_votes", "player": active, "question": question, "ayes": ayes}));
        }
        moves
    }

    fn weight(offer: &Value) -> u32 {
        match offer["type"].as_str().unwrap() {
            "abandon" | "skip_to_votes" => 0,
            "mark" if offer["presence"] != "present" => 1,
            "join" | "turn_to" | "empty_cup" | "skip_scene" | "suggest" => 3,
            "take_idea" => 10,
            "finish" | "add_dice" => 150,
            "vote" | "mark" | "set_prep" => 20,
            _ => 60,
        }
    }

    fn is_fleeting(table: &mut TestCampaign) -> bool {
        let cup = crate::mirror_match::game(table, "gm")["cup"].clone();
        let is_begun = || list(&cup["judges"]).iter().any(|judge| judge["given"] == true);
        !cup.is_null() && (cup["emptied"] == true || is_begun())
    }
}

#[test]
fn mirror_match_conforms() {
    conforms::<MirrorMatch>();
}
