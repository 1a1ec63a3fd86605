//! What the GM can put on the display, and the laptop in table mode.

use std::fs;

use obverse_rules::Audience;
use obverse_store::{DataDir, Theme};
use obverse_table::{Desk, Format, LibraryRequest, Query, Setting, Settings, read_action};
use serde_json::{Value, json};

use crate::{mirror_match::before, support::*};

fn show(what: Value) -> Value {
    json!({"type": "show", "what": what})
}

fn with_clocks() -> TestCampaign {
    let mut table = TestCampaign::with(&["North"]);
    for (name, visibility, group) in
        [("Alarm", "shown", ""), ("Stirs", "masked", "Cult"), ("Mole", "hidden", "Cult")]
    {
        table.gm(add_clock(name, 6, visibility));
        table.gm(json!({"type": "edit_clock", "id": name.to_lowercase(), "group": group}));
    }
    table
}

#[test]
fn each_choice_stages_only_clocks_that_the_table_knows() {
    let mut table = with_clocks();
    for (what, clocks) in [
        (json!({"type": "clocks"}), json!(["alarm", "stirs"])),
        (json!({"type": "group", "name": "Cult"}), json!(["stirs"])),
        (json!({"type": "clock", "id": "alarm"}), json!(["alarm"])),
        (json!({"type": "title", "text": "Act two"}), json!([])),
    ] {
        table.gm(show(what));
        table.reopen();
        let seen = table.view("table");
        assert_eq!(seen["stage"]["clocks"], clocks);
        assert!(!seen.to_string().contains("Cult") && !seen.to_string().contains("mole"));
    }
    table.refuses(show(json!({"type": "clock", "id": "mole"})), NotFound);
    table.refuses(show(json!({"type": "title", "text": " "})), Invalid);
}

#[test]
fn a_projected_group_says_nothing_of_its_hidden_clocks() {
    let mut table = with_clocks();
    table.gm(show(json!({"type": "group", "name": "Cult"})));
    let seen = table.view("table");
    table.gm(json!({"type": "remove_clock", "id": "mole"}));
    assert_eq!(table.view("table"), seen);
    table.undo();

    table.gm(json!({"type": "edit_clock", "id": "stirs", "visibility": "hidden"}));
    assert!(is_null(&table.view("table"), "stage"));
}

#[test]
fn a_blackout_outlasts_undo_and_a_restart() {
    let mut table = with_clocks();
    table.gm(tick("alarm", 1));
    table.gm(json!({"type": "blackout", "on": true}));
    assert_eq!(table.undo()["clocks"][0]["filled"], 0);
    table.reopen();
    assert_eq!(table.view("table")["blackout"], true);
    table.refuses_as(player("north"), json!({"type": "blackout", "on": false}), Forbidden);
}

#[test]
fn anyone_may_pause_nothing_says_who_and_only_the_gm_resumes() {
    let paused_by = |name: &str| {
        let mut table = before("add_dice", 1);
        table.accepts(&json!({"as": player(name), "do": {"type": "pause"}}));
        table
    };
    let (mut table, mut other) = (paused_by("east"), paused_by("west"));
    assert_eq!(table.view("gm"), other.view("gm"));
    assert_eq!(table.dump(), other.dump());

    let dice = json!({"judge": "east", "player": "d4", "gm": "d6"});
    let judge = game_move("mirror_match", "add_dice", dice);
    table.refuses_as(player("east"), judge.clone(), WrongStep);
    table.refuses_as(player("east"), json!({"type": "resume"}), Forbidden);
    table.gm(json!({"type": "resume"}));
    table.accepts(&json!({"as": player("east"), "do": judge}));
}

#[test]
fn lines_and_veils_are_public_and_undoable() {
    let mut table = TestCampaign::new();
    let line = json!({"type": "add_boundary", "id": "a", "kind": "line", "text": " Spiders "});
    table.gm(line.clone());
    table.refuses(line, IdUsed);
    table.gm(json!({"type": "remove_boundary", "id": "a"}));
    assert_eq!(table.view("table")["boundaries"], json!([]));
    table.undo();
    assert_eq!(each(&table.view("table")["boundaries"], "text"), json!(["Spiders"]));
}

#[test]
fn a_backdrop_is_the_tables_to_see_and_goes_into_copies_and_exports() {
    let mut table = TestCampaign::new();
    let file = table.folder.path().join("marsh.png");
    fs::write(&file, png("marsh")).unwrap();
    table.session_mut().set_backdrop(&file).unwrap();
    let seen = table.view("table");
    let id = seen["backdrop"].as_str().unwrap();
    let export = table.session().export(Format::Json).unwrap();
    assert_eq!(list(&serde_json::from_str::<Value>(&export).unwrap()["pictures"]).len(), 1);

    table.close();
    let copy = obverse_store::Library::new(table.data_dir()).duplicate(&table.path());
    let mut copy = TestCampaign::from_file(&copy.unwrap());
    assert!(copy.session().picture(Audience::Table, id).is_some());
    copy.gm(json!({"type": "set_backdrop"}));
    assert!(copy.session().picture(Audience::Table, id).is_none());
    copy.refuses(json!({"type": "set_backdrop", "picture": "../x"}), Invalid);
}

#[test]
fn in_table_mode_the_window_gets_the_tables_view_and_ticks_only_shown_clocks() {
    let mut table = with_clocks();
    let seen = table.view("table");
    table.close();
    let mut desk = Desk::new(table.data_dir(), Some(&table.path()));
    desk.set_table_mode(true).unwrap();
    let mut view = json!(desk.view())["view"].take();
    view["viewer"] = "table".into();
    assert_eq!(view, seen);

    let mut act = |action: Value| desk.act(read_action(action).unwrap(), None);
    act(tick("alarm", 1)).unwrap();
    let no_such = act(tick("nope", 1)).unwrap_err();
    for action in [tick("stirs", 1), tick("mole", 1), json!({"type": "take_back"})] {
        assert_eq!(act(action).unwrap_err(), no_such);
    }
    assert_eq!(desk.look_up(Query::Previously).unwrap_err().code, Forbidden);
    assert_eq!(desk.manage(LibraryRequest::Close).unwrap_err().code, Forbidden);
    desk.set_table_mode(false).unwrap();
    assert_eq!(json!(desk.view())["view"]["clocks"][2]["name"], "Mole");
}

#[test]
fn the_sample_has_prep_and_each_game_in_progress() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::new(DataDir::at(folder.path()), None);
    desk.manage(LibraryRequest::Sample).unwrap();
    let view = json!(desk.view())["view"].take();
    assert_eq!(each(&view["games"], "kind"), json!(["mirror_match", "flip", "vis_a_vis"]));
    assert!(list(&view["games"]).iter().all(|game| game["status"] == "playing"));
    for part in ["clocks", "cards", "notes", "scenes", "journal"] {
        assert!(list(&view[part]).len() > 1, "{part}");
    }
}

#[test]
fn settings_are_kept_within_limits_and_a_spoilt_file_gives_the_defaults() {
    let folder = tempfile::tempdir().unwrap();
    let load = || Settings::load(DataDir::at(folder.path()));
    let defaults = load().current();
    assert!(!defaults.look.sound);
    let settings = load();
    settings.set(Setting::Scale(9000)).unwrap();
    settings.set(Setting::DisplayTheme(Theme::Light)).unwrap();
    let kept = load().current();
    assert_eq!((kept.scale, kept.look.theme), (200, Theme::Light));
    fs::write(folder.path().join("settings.json"), "{\"scale\": [").unwrap();
    assert_eq!(load().current(), defaults);
}
