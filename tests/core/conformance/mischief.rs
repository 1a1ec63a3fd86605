//! Turning sensible requests into doubtful ones.

use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::support::*;

/// Requests from outside any one game, to be mixed in with its own.
pub fn campaign_actions() -> Vec<Value> {
    let actions = [
        add_clock("Alarm", 6, "masked"),
        tick("alarm", 1),
        json!({"type": "jot_clock", "id": "jot", "line": "Alarm 2/6 hidden"}),
        json!({"type": "take_back"}),
        json!({"type": "tick_numbered_clock", "number": 1, "by": 1}),
        json!({"type": "remove_player", "id": "north"}),
        json!({"type": "move_player", "id": "east", "to": 0}),
        json!({"type": "put_away_game", "id": "game"}),
        json!({"type": "remove_game", "id": "game"}),
        json!({"type": "rematch", "id": "again", "game": "game"}),
    ];
    actions.map(|action| json!({"as": "gm", "do": action})).into()
}

/// The same request at the wrong time, from the wrong person, or with one value spoilt.
pub fn mutate(request: &Value, random: &mut Seeded) -> Value {
    let mut request = request.clone();
    match random.random_range(0..4) {
        0 => {}
        1 => {
            request["as"] =
                [json!("table"), player("north"), player("east")].choose(random).unwrap().clone()
        }
        _ => spoil(&mut request["do"], random),
    }
    request
}

fn spoil(value: &mut Value, random: &mut Seeded) {
    let mut parts: Vec<&mut Value> = match value {
        Value::Object(fields) => fields
            .iter_mut()
            .filter(|(key, _)| !["type", "game"].contains(&key.as_str()))
            .map(|(_, v)| v)
            .collect(),
        Value::Array(items) if !items.is_empty() => items.iter_mut().collect(),
        _ => {
            let odd = json!([
                0,
                -1,
                1,
                7,
                255,
                i64::MAX,
                i64::MIN,
                "",
                "north",
                "east",
                "north-1",
                "é".repeat(300),
                [],
                null,
                true
            ]);
            *value = list(&odd).choose(random).unwrap().clone();
            return;
        }
    };
    if !parts.is_empty() {
        let part = random.random_range(0..parts.len());
        spoil(parts[part], random);
    }
}
