//! Telling apart players, presets and campaigns that have one name.

use obverse_store::Library;
use serde_json::json;

use crate::support::*;

#[test]
fn players_with_one_name_are_known_by_their_colours() {
    let mut table = TestCampaign::with(&["North"]);
    for (id, name, colour) in [("a", "Sam", "teal"), ("b", "sam", "moss"), ("c", "Sam", "teal")] {
        table.gm(json!({"type": "add_player", "id": id, "name": name, "colour": colour}));
    }
    let seen = table.view("table");
    assert_eq!(
        each(&seen["players"], "label"),
        json!(["North", "Sam (teal)", "sam (moss)", "Sam (teal 2)"])
    );
    assert_eq!(seen["players"][1]["name"], "Sam");
    assert_eq!(seen["journal"][2]["text"], "sam (moss) joins the table.");

    table.gm(json!({"type": "new_vis_a_vis", "id": "game", "players": ["a", "b"]}));
    let view = table.gm(game_move("vis_a_vis", "begin", json!({})));
    assert_eq!(view["games"][0]["title"], "Sam (teal) against sam (moss)");
    table.gm(json!({"type": "pass_laptop", "game": "game", "to": "b"}));
    assert_eq!(table.session().campaign().cover().unwrap().to.unwrap().label, "sam (moss)");
}

#[test]
fn presets_with_one_name_are_numbered() {
    let mut table = TestCampaign::with(&["North", "South"]);
    table.gm(json!({"type": "new_vis_a_vis", "id": "game", "players": ["north", "south"]}));
    for (id, name) in [("a", "Duel (2)"), ("b", "duel")] {
        table.gm(json!({"type": "save_preset", "id": id, "name": name, "game": "game"}));
    }
    let labels = each(&table.view("gm")["presets"], "label");
    assert_eq!(
        json!(list(&labels)[3..]),
        json!(["Duel (2)", "duel (3)", "Duel", "Face swap", "Three on one"])
    );
}

#[test]
fn each_copy_of_a_campaign_gets_a_title_of_its_own() {
    let table = TestCampaign::new();
    let library = Library::new(table.data_dir());
    let original = library.create("Reef").unwrap();
    let first = library.duplicate(&original).unwrap();
    let second = library.duplicate(&original).unwrap();
    library.delete(&first).unwrap();
    library.duplicate(&second).unwrap();
    for _ in 0..2 {
        library.restore_backup(&original).unwrap();
    }
    let mut titles: Vec<String> = library.list().campaigns.into_iter().map(|it| it.title).collect();
    titles.sort();
    assert_eq!(
        titles,
        ["Reef", "Reef (copy 2)", "Reef (copy 3)", "Reef (restored 2)", "Reef (restored)"]
    );
}
