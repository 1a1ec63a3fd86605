//! Presets: editing them, playing them against themselves, and their library and files.

use std::fs;

use obverse_rules::Refusal;
use obverse_table::Desk;
use serde_json::{Value, json};

use crate::{
    cli::{cli, run},
    support::*,
    vis_a_vis::*,
    vis_a_vis_modules::DUEL,
};

fn heist() -> Value {
    let mut file: Value =
        serde_json::from_slice(&fs::read(fixture("imports/preset.json")).unwrap()).unwrap();
    file.as_object_mut().unwrap().remove("vis_a_vis_preset");
    file
}

fn add(id: &str, design: Value) -> Value {
    json!({"type": "add_preset", "id": id, "design": design})
}

fn new_game(preset: &str) -> Value {
    json!({"type": "new_vis_a_vis", "id": "game", "players": ["north", "south"], "preset": preset})
}

fn design(table: &mut TestCampaign, id: &str) -> Value {
    let presets = table.view("gm")["presets"].take();
    let found: Vec<&Value> = list(&presets).iter().filter(|preset| preset["id"] == id).collect();
    assert_eq!(found.len(), 1, "{presets}");
    found[0]["design"].clone()
}

fn odds(table: &TestCampaign, options: &[&str]) -> Result<Value, String> {
    let output = cli(table.folder.path()).args(["odds", "duel"]).args(options).output().unwrap();
    match output.status.success() {
        true => Ok(serde_json::from_slice(&output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

#[test]
fn only_the_newer_built_in_presets_have_a_pool_limit() {
    let mut table = TestCampaign::new();
    for old in ["duel", "face-swap", "three-on-one"] {
        let [mut was, is] = [old, &format!("{old}-2")].map(|id| design(&mut table, id));
        assert!(is_null(&was, "pool_limit"));
        was["pool_limit"] = 3.into();
        assert_eq!(was, is);
    }
}

#[test]
fn a_saved_id_beats_a_built_in_one() {
    let mut table = TestCampaign::with(DUEL);
    table.refuses(json!({"type": "remove_preset", "id": "duel-2"}), Invalid);
    table.gm(new_game("duel"));
    let save = |id: &str| json!({"type": "save_preset", "id": id, "name": "Mine", "game": "game"});
    table.refuses(save("duel"), IdUsed);
    table.gm(save("duel-2"));
    assert_eq!(design(&mut table, "duel-2")["title"], "Mine");
    table.gm(json!({"type": "remove_game", "id": "game"}));
    table.gm(new_game("duel-2"));
    assert!(is_null(&game(&mut table), "pool_limit"));
    table.gm(json!({"type": "remove_preset", "id": "duel-2"}));
    assert_eq!(design(&mut table, "duel-2")["title"], "Duel");
}

#[test]
fn a_game_starts_with_all_that_its_preset_holds() {
    let mut table = TestCampaign::with(DUEL);
    table.gm(add("heist", heist()));
    table.reopen();
    table.gm(new_game("heist"));
    assert_eq!(game(&mut table)["design"], heist());
    assert!(!table.table_reads("Whisper"));
    table.gm(bare("begin"));
    let seen = table.view(player("south"))["games"][0]["vis_a_vis"].take();
    assert_eq!(seen["house_rules"], heist()["house_rules"]);
    let thief = &seen["sides"][0]["rivals"][0];
    assert_eq!(thief["character"], "Renée");
    assert_eq!(each(&thief["resources"], "label"), json!(["Lockpicks", "Rope", "A cousin inside"]));
    assert_eq!(list(&seen["sides"][1]["rivals"][0]["resources"]).len(), 6);
    assert_eq!(each(&seen["extras"], "name"), json!(["Dawn"]));
}

#[test]
fn a_preset_is_edited_a_part_at_a_time_and_stays_playable() {
    let mut table = TestCampaign::new();
    table.gm(add("heist", heist()));
    let edit = |edit: Value| json!({"type": "edit_preset", "id": "heist", "edit": edit});
    for (change, code) in [
        (json!({"type": "set_title", "title": " "}), Invalid),
        (json!({"type": "set_players", "players": 7}), AgainstRules),
        (json!({"type": "size_clock", "segments": 264}), Limit),
        (json!({"type": "size_clock", "segments": 4, "opponent": 1}), NotFound),
        (json!({"type": "edit_resource", "seat": 0, "place": 0, "dice": 4}), Limit),
        (json!({"type": "remove_resource", "seat": 1, "place": 0}), NotFound),
    ] {
        table.refuses(edit(change), code);
    }
    let retitle = json!({"type": "set_title", "title": "Ours"});
    table.refuses(json!({"type": "edit_preset", "id": "duel-2", "edit": retitle}), Invalid);
    for change in [
        retitle,
        json!({"type": "set_players", "players": 3}),
        json!({"type": "size_clock", "segments": 5, "opponent": 1}),
        json!({"type": "edit_character", "seat": 2, "name": "The dog"}),
        json!({"type": "add_resource", "seat": 2, "name": "Teeth"}),
        json!({"type": "remove_resource", "seat": 0, "place": 1}),
        json!({"type": "add_extra", "line": "Alarm 3"}),
        json!({"type": "remove_extra", "place": 0}),
    ] {
        table.gm(edit(change));
    }
    let ours = design(&mut table, "heist");
    assert_eq!(json!([ours["title"], ours["lone_clocks"]]), json!(["Ours", [4, 5]]));
    assert_eq!(ours["extra_clocks"], json!([{"name": "Alarm", "segments": 3}]));
    assert_eq!(each(&ours["characters"], "name"), json!(["Renée", "The night guard", "The dog"]));
    let names = |seat: usize| each(&ours["characters"][seat]["resources"], "name");
    assert_eq!([names(0), names(2)], [json!(["Lockpicks", "A cousin inside"]), json!(["Teeth"])]);
}

#[test]
fn the_lone_player_of_three_on_one_wins_about_half() {
    let table = TestCampaign::new();
    let fair = odds(&table, &["--preset", "three-on-one-2", "--games", "1000"]).unwrap();
    assert!((0.4..=0.6).contains(&fair["lone"].as_f64().unwrap()), "{fair}");
    assert_eq!(odds(&table, &["--preset", "three-on-one", "--games", "20"]).unwrap()["lone"], 1.0);
}

#[test]
fn odds_follow_their_seed_and_refuse_what_cannot_be_played() {
    let table = TestCampaign::new();
    let from = |seed| odds(&table, &["--preset", "duel-2", "--games", "50", "--seed", seed]);
    assert_eq!(from("7").unwrap(), from("7").unwrap());
    assert_ne!(from("7"), from("8"));
    assert!(odds(&table, &["--preset", "nope"]).unwrap_err().contains("no preset"));
    assert!(odds(&table, &["--preset", "duel", "--games", "0"]).unwrap_err().contains("1 to"));
}

/// With one die a side and one segment, an attack lands 21 times in 36. So the first attacker wins
/// 12 games in 17, and with equal turns 7 games in 17 are drawn.
#[test]
fn self_play_agrees_with_arithmetic_and_the_window_with_the_command_line() {
    let mut table = TestCampaign::new();
    let mut short =
        json!({"title": "Short", "pool_limit": 1, "lone_clocks": [1], "shared_clock": 1});
    let live = table.look_up(json!({"type": "duel_odds", "design": short}));
    crate::cli::assert_near(&live["first"], 12.0 / 17.0, 0.03);
    assert!(live["warnings"][0].as_str().unwrap().contains("attacks first"), "{live}");
    assert!(live["strategy"].as_str().unwrap().contains("one intention for each die"));

    table.gm(add("short", short.clone()));
    let campaign = table.path();
    assert_eq!(
        odds(&table, &["--preset", "short", "--campaign", campaign.to_str().unwrap()]).unwrap(),
        json!({"first": live["first"], "lone": live["lone"], "draw": 0.0, "rounds": 1})
    );

    short["equal_turns"] = true.into();
    let equal = table.look_up(json!({"type": "duel_odds", "design": short}));
    crate::cli::assert_near(&equal["draw"], 7.0 / 17.0, 0.03);
    (short["equal_turns"], short["shared_clock"]) = (false.into(), 3.into());
    let unequal = table.look_up(json!({"type": "duel_odds", "design": short}));
    assert!(unequal["warnings"][0].as_str().unwrap().contains("the first player"), "{unequal}");
}

fn ask(desk: &mut Desk, request: Value) -> Result<(), Refusal> {
    desk.run_file_request(serde_json::from_value(request).unwrap())
}

fn library(desk: &mut Desk) -> Value {
    json!(desk.look_up(obverse_table::Query::PresetLibrary).unwrap())["presets"].take()
}

#[test]
fn the_library_carries_presets_between_campaigns_and_files() {
    let mut table = TestCampaign::new();
    let (mut desk, mut longer) = (table.in_window(), heist());
    longer["shared_clock"] = 12.into();
    for design in [heist(), heist(), longer.clone()] {
        ask(&mut desk, json!({"type": "keep_preset", "design": design})).unwrap();
    }
    assert_eq!(each(&library(&mut desk), "design"), json!([heist(), longer]));

    let sent = table.folder.path().join("sent.json");
    ask(&mut desk, json!({"type": "export_preset", "design": longer, "path": sent})).unwrap();
    let second = library(&mut desk)[1]["file"].take();
    ask(&mut desk, json!({"type": "keep_preset", "design": heist(), "replace": second})).unwrap();
    assert_eq!(each(&library(&mut desk), "design"), json!([heist(), heist()]));
    ask(&mut desk, json!({"type": "forget_preset", "file": second})).unwrap();
    let outside = ask(&mut desk, json!({"type": "forget_preset", "file": "../sent.json"}));
    assert_eq!(outside.unwrap_err().code, NotFound);

    let other = table.folder.path().join("Other.obverse");
    drop(obverse_table::OpenCampaign::open_or_create(&other, &table.data_dir()).unwrap());
    let mut desk = Desk::new(table.data_dir(), Some(&other));
    ask(&mut desk, json!({"type": "import_presets", "paths": [sent]})).unwrap();
    assert_eq!(each(&library(&mut desk), "design"), json!([heist(), longer]));

    fs::write(table.data_dir().presets().join("Torn.json"), "{\"vis_a").unwrap();
    assert!(library(&mut desk)[0]["trouble"].as_str().unwrap().contains("Torn.json"));
}

#[test]
fn a_bad_file_is_refused_by_name_and_nothing_is_added() {
    let mut table = TestCampaign::new();
    let mut desk = table.in_window();
    let sound = fixture("imports/preset.json");
    let text = fs::read_to_string(&sound).unwrap();
    for (contents, says) in [
        (String::new(), "empty"),
        ("name,segments\nAlarm,6".into(), "not a Vis-a-Vis preset"),
        ("{\"obverse\": 2}".into(), "not a Vis-a-Vis preset"),
        (format!("// Ours\n{text}"), "line 1"),
        (text[..60].into(), "not sound JSON"),
        (text.replace("preset\": 1", "preset\": 2"), "newer Obverse"),
        (text.replace("pool_limit", "pool_limt"), "pool_limt"),
        (text.replace("\"d8\"", "\"d7\""), "modules.die"),
        (text.replace("\"shared_clock\": 6", "\"shared_clock\": 0"), "1 to 48 segments"),
        (" ".repeat(5 << 20), "too large"),
    ] {
        let path = table.folder.path().join("odd.json");
        fs::write(&path, contents).unwrap();
        let refusal = ask(&mut desk, json!({"type": "import_presets", "paths": [sound, path]}));
        let refusal = refusal.unwrap_err();
        refusal.says("odd.json");
        refusal.says(says);
    }
    assert_eq!(library(&mut desk), json!([]));
}

#[test]
fn a_presets_file_can_be_imported_straight_into_a_campaign() {
    let mut table = TestCampaign::new();
    table.close();
    let file = fixture("imports/preset.json");
    for _ in 0..2 {
        run(&table, "import", &[file.to_str().unwrap()]).unwrap();
    }
    table.reopen();
    let presets = table.view("gm")["presets"].take();
    let own = list(&presets).iter().filter(|preset| preset["own"] == true);
    assert_eq!(own.map(|preset| preset["design"].clone()).collect::<Vec<_>>(), [heist(), heist()]);
}
