use serde_json::{Value, json};

use crate::{cli::assert_near, support::*, vis_a_vis::*};

pub const DUEL: &[&str] = &["North", "South"];

pub fn modules(modules: Value) -> Value {
    mv("set_modules", json!({ "modules": modules }))
}

/// The mover rolls these faces with their first ready resources.
pub fn roll(table: &mut TestCampaign, faces: &[u8]) {
    let game = game(table);
    let rivals = list(&game["sides"]).iter().flat_map(|side| list(&side["rivals"]));
    let resources = rivals.flat_map(|rival| list(&rival["resources"]));
    let ready = resources.filter(|r| !is_null(r, "toggle")).map(|r| &r["id"]);
    table.gm(mv("activate", json!({"resources": ready.take(faces.len()).collect::<Vec<_>>()})));
    table.gm(mv("roll", json!({ "faces": faces })));
}

/// Rolls, and puts one die on each of the first `used` intentions.
pub fn one_each(table: &mut TestCampaign, faces: &[u8], used: usize) {
    roll(table, faces);
    for die in 0..faces.len().min(used) {
        table.gm(mv("group", json!({"intention": die.to_string(), "dice": [die]})));
    }
}

pub fn round(table: &mut TestCampaign, attack: &[u8], defence: &[u8]) {
    one_each(table, attack, attack.len());
    table.gm(bare("declare"));
    if defence.is_empty() {
        table.gm(bare("pass"));
    } else {
        one_each(table, defence, attack.len());
        table.gm(bare("resolve"));
    }
}

pub fn headline(table: &mut TestCampaign) -> Value {
    table.view("table")["games"][0]["headline"].clone()
}

#[test]
fn each_resource_limit_spends_its_own_resources() {
    // The first attack succeeds and the second is thwarted; each side's third die is unused.
    for (limit, expected) in [
        ("refreshing", json!(["north-1", "north-2", "north-3", "south-1", "south-2", "south-3"])),
        ("once", json!(["north-1", "north-2", "north-3", "south-1", "south-2", "south-3"])),
        ("on_success", json!(["north-1", "south-2"])),
        ("on_failure", json!(["north-2", "south-1"])),
    ] {
        let mut table = begin(DUEL, &[modules(json!({ "limit": limit }))]);
        one_each(&mut table, &[6, 1, 3], 2);
        table.gm(bare("declare"));
        one_each(&mut table, &[2, 5, 3], 2);
        table.gm(bare("resolve"));
        assert_eq!(spent(&mut table), expected, "{limit}");
    }
}

#[test]
fn when_both_sides_run_dry_the_game_says_so_and_offers_ways_on() {
    let mut table = begin(DUEL, &[modules(json!({"limit": "once"}))]);
    table.refuses(bare("refresh"), AgainstRules);
    round(&mut table, &[1; 6], &[2; 6]);
    let dry = game(&mut table);
    assert_eq!(dry["round"]["dry"], true);
    assert_eq!(dry["next"]["move"]["type"], "refresh");
    assert_eq!(each(&dry["offers"], "label"), json!(["End with no winner"]));
    table.gm(mv("add_resource", json!({"player": "south", "id": "new", "name": "Luck"})));
    assert_eq!(game(&mut table)["round"]["dry"], false);
    table.undo();
    table.gm(bare("refresh"));
    assert_eq!(spent(&mut table), json!([]));
}

#[test]
fn the_die_size_bounds_the_faces_and_sets_the_odds() {
    let mut table = begin(DUEL, &[modules(json!({"die": "d8"}))]);
    table.gm(mv("activate", json!({"resources": ["north-1", "north-2", "north-3"]})));
    table.refuses(mv("roll", json!({"faces": "894"})), BadFaces);
    table.gm(mv("roll", json!({"faces": "884"})));
    table.gm(mv("group", json!({"intention": "all", "dice": [0, 1, 2]})));
    table.gm(bare("declare"));
    table.gm(mv("activate", json!({"resources": ["south-1", "south-2", "south-3", "south-4"]})));
    let odds = &game(&mut table)["round"]["clash"]["intentions"][0]["odds"];
    assert_near(&odds["thwart"], 0.299072, 5e-7);
}

#[test]
fn a_counter_needs_double_and_ticks_once_for_each_intention() {
    for (counter, expected) in [(false, [0, 0]), (true, [0, 2])] {
        let mut table = begin(DUEL, &[modules(json!({ "counter": counter }))]);
        round(&mut table, &[3, 3, 1], &[6, 5, 6]);
        assert_eq!(score(&mut table), json!(expected));
    }
}

#[test]
fn both_clocks_filling_in_one_round_is_a_draw() {
    let set_up = [modules(json!({"counter": true})), mv("size_clock", json!({"segments": 1}))];
    let mut table = begin(DUEL, &set_up);
    round(&mut table, &[6, 1], &[1, 2]);
    assert_eq!(headline(&mut table), "A draw: both sides fill their clocks");
}

#[test]
fn swaps_and_thefts_come_between_rounds_and_keep_what_is_spent() {
    let swap = mv("swap_faces", json!({"player": "south"}));
    let steal = mv("steal", json!({"player": "north", "resource": "north-1"}));
    let mut plain = begin(DUEL, &[]);
    plain.refuses(swap.clone(), AgainstRules).says("Swapping faces is off");
    plain.refuses(steal.clone(), AgainstRules).says("Theft is off");

    let mut table = begin(DUEL, &[modules(json!({"swap": true, "theft": true}))]);
    table.refuses(steal.clone(), AgainstRules).says("already on North's side");
    round(&mut table, &[1], &[]);
    table.gm(swap.clone());
    table.gm(steal.clone());
    let norths = game(&mut table)["sides"][0]["rivals"][0]["resources"].clone();
    assert_eq!(
        each(&norths, "id"),
        json!(["south-1", "south-2", "south-3", "south-4", "south-5", "south-6", "north-1"])
    );
    assert_eq!(norths[6]["spent"], true);
    roll(&mut table, &[4]);
    table.refuses(swap, WrongStep);
    table.refuses(steal, WrongStep);
}

#[test]
fn a_special_resource_gives_more_dice() {
    let special = mv("edit_resource", json!({"resource": "north-1", "dice": 2, "effect": "Loud"}));
    begin(DUEL, &[]).refuses(special.clone(), AgainstRules);
    let mut table = begin(DUEL, &[modules(json!({"special": true})), special]);
    table
        .refuses(mv("edit_resource", json!({"resource": "north-2", "dice": 4})), Limit)
        .says("1 to 3 dice");
    table.gm(mv("activate", json!({"resources": ["north-1"]})));
    assert_eq!(game(&mut table)["next"]["label"], "Roll 2d6");
}

#[test]
fn clocks_may_be_unequal_and_an_extra_one_decides_nothing() {
    let short = mv("size_clock", json!({"player": "south", "segments": 2}));
    let mut table = begin(DUEL, &[short, mv("add_extra", json!({"id": "bomb", "line": "Bomb 3"}))]);
    table.gm(mv("tick_extra", json!({"id": "bomb", "by": 5})));
    assert_eq!(game(&mut table)["extras"][0]["filled"], 3);
    round(&mut table, &[1, 1], &[]);
    assert_eq!(headline(&mut table), "Round 2: South attacks North");
    round(&mut table, &[1, 1], &[]);
    assert_eq!(headline(&mut table), "South wins");
}

#[test]
fn one_against_many_alternates_sides_and_rotates_the_many() {
    let mut table = begin(&["North", "East", "South", "West"], &[]);
    let sides = game(&mut table)["sides"].clone();
    assert_eq!(list(&sides[0]["rivals"][0]["resources"]).len(), 18);
    assert_eq!(each(&sides[0]["clocks"], "segments"), json!([4, 4, 4]));
    assert_eq!(each(&sides[1]["clocks"], "segments"), json!([12]));

    let aim = mv("aim", json!({"player": "south"}));
    table.gm(aim.clone());
    round(&mut table, &[1; 5], &[]);
    assert_eq!(score(&mut table), json!([0, 4, 0, 0]));
    table.refuses(aim.clone(), AgainstRules).says("Only North picks a target");
    let mut attackers = Vec::new();
    for _ in 0..7 {
        attackers.push(game(&mut table)["round"]["mover"].clone());
        table.gm(bare("pass"));
    }
    // South's clock is full, but nobody is knocked out.
    assert_eq!(attackers, ["east", "north", "south", "north", "west", "north", "east"]);
    table.refuses(aim, AgainstRules).says("against South is full");
}

#[test]
fn a_saved_preset_and_a_rematch_bring_back_the_set_up() {
    let set_up = [modules(json!({"die": "d10"})), mv("size_clock", json!({"segments": 1}))];
    let mut table = begin(DUEL, &set_up);
    let rematch = json!({"type": "rematch", "id": "again", "game": "game"});
    table.refuses(rematch.clone(), WrongStep);
    table.gm(json!({"type": "save_preset", "id": "swingy", "name": "Swingy", "game": "game"}));
    round(&mut table, &[10], &[]);
    table.gm(mv("set_epilogue", json!({"text": "North sleeps at last."})));
    assert_eq!(
        game(&mut table)["ending"],
        json!({"winners": ["north"], "epilogue": "North sleeps at last."})
    );

    table.gm(rematch);
    let journal = each(&table.view("table")["journal"], "text");
    assert_eq!(list(&journal).last().unwrap(), "Epilogue: North sleeps at last.");
    let new = |preset: &str| json!({"type": "new_vis_a_vis", "id": "third", "players": ["north", "south"], "preset": preset});
    table.refuses(new("three-on-one"), AgainstRules).says("for 4 players");
    let games = table.gm(new("swingy"))["games"].clone();
    assert_eq!(each(&games, "id"), json!(["again", "third"]));
    for game in list(&games).iter().map(|game| &game["vis_a_vis"]) {
        let clock = &game["sides"][0]["clocks"][0];
        assert_eq!(
            json!([game["modules"]["die"], clock["segments"], clock["filled"]]),
            json!(["d10", 1, 0])
        );
    }
    assert_eq!(spent(&mut table), json!([]));
}

#[test]
fn each_preset_has_a_playthrough_to_its_end() {
    let endings = [
        ("duel", json!([[8], [3]]), "North wins"),
        ("face-swap", json!([[4], [1]]), "North wins"),
        ("three-on-one", json!([[4, 4, 4], [5]]), "North wins"),
        ("duel-2", json!([[8], [4]]), "North wins"),
        ("face-swap-2", json!([[8], [2]]), "North wins"),
        ("three-on-one-2", json!([[1, 0, 4], [12]]), "East, South and West win"),
    ];
    let presets = each(&TestCampaign::new().view("gm")["presets"], "id");
    assert_eq!(presets, json!(endings.each_ref().map(|(id, ..)| id)));
    for (preset, filled, verdict) in endings {
        let mut table = TestCampaign::new();
        for request in playthrough(&format!("vis-a-vis-{preset}")) {
            table.accepts(&request);
        }
        let sides = game(&mut table)["sides"].take();
        let clocks = list(&sides).iter().map(|s| each(&s["clocks"], "filled"));
        assert_eq!(clocks.collect::<Value>(), filled, "{preset}");
        assert_eq!(headline(&mut table), verdict, "{preset}");
    }
}
