//! A race, once won, keeps its winner.

use serde_json::{Value, json};

use crate::{
    clock_edits::change,
    clock_prep::{edit, with},
    support::*,
};

/// Hare and Fox race, and Fox has won. Owl is full, and in no race.
fn won_by_fox() -> TestCampaign {
    let mut table = with(&[("Owl", 2, "shown"), ("Hare", 4, "shown"), ("Fox", 4, "shown")]);
    for id in ["hare", "fox"] {
        table.gm(edit(id, json!({"race": "Chase"})));
    }
    for (id, by) in [("owl", 2), ("hare", 3), ("fox", 4)] {
        table.gm(tick(id, by));
    }
    table
}

fn winners(table: &mut TestCampaign, viewer: &str) -> Vec<Value> {
    let view = table.view(viewer);
    let won = list(&view["clocks"]).iter().filter(|clock| clock["race"]["won"] == true);
    won.map(|clock| clock["id"].clone()).collect()
}

#[test]
fn nothing_that_happens_later_changes_the_winner() {
    let archived = |id, archived: bool| edit(id, json!({"archived": archived}));
    let joins = edit("owl", json!({"race": "Chase"}));
    for later in [
        vec![edit("hare", json!({"segments": 3}))],
        vec![joins.clone()],
        vec![archived("owl", true), joins, archived("owl", false)],
        vec![archived("hare", true), tick("hare", 1), archived("hare", false)],
        vec![archived("fox", true), tick("hare", 1), archived("fox", false)],
        vec![change(&["fox"], json!({"repeats": true})), tick("hare", 1), tick("fox", 4)],
    ] {
        let mut table = won_by_fox();
        for action in &later {
            table.gm(action.clone());
            for viewer in ["gm", "table"] {
                assert!(winners(&mut table, viewer).iter().all(|id| id == "fox"), "{later:?}");
            }
        }
        assert_eq!(winners(&mut table, "table"), ["fox"], "{later:?}");
        let journal = table.view("gm")["journal"].to_string();
        assert_eq!(journal.matches("wins the race").count(), 1, "{journal}");
    }
}

#[test]
fn winding_the_winner_back_opens_the_race_again() {
    let mut table = won_by_fox();
    table.gm(tick("fox", -1));
    table.gm(edit("hare", json!({"segments": 3})));
    table.gm(tick("fox", 1));
    assert_eq!(winners(&mut table, "table"), ["hare"]);
}

#[test]
fn a_winner_that_the_table_never_saw_stays_out_of_its_race() {
    let mut table = with(&[("Mole", 1, "hidden"), ("Hare", 1, "shown"), ("Fox", 4, "shown")]);
    for id in ["mole", "hare", "fox"] {
        table.gm(edit(id, json!({"race": "Chase"})));
    }
    table.gm(tick("mole", 1));
    table.gm(tick("hare", 1));
    table.gm(edit("mole", json!({"archived": true})));
    table.gm(edit("mole", json!({"visibility": "shown"})));
    assert_eq!(winners(&mut table, "table"), ["hare"]);
}
