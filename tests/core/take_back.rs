//! Taking back the last thing shown, and withdrawing what is hidden or removed.

use serde_json::{Value, json};

use crate::{
    mirror_match::{before, finish, game, mv, real},
    prep::{card, note, share, some_prep},
    support::*,
};

fn take_back() -> Value {
    json!({"type": "take_back"})
}

fn title(text: &str) -> Value {
    json!({"type": "show", "what": {"type": "title", "text": text}})
}

/// A campaign with one hidden thing of each kind, each with a word of its own.
fn prepared() -> TestCampaign {
    let mut table = TestCampaign::with(&["North"]);
    table.gm(add_clock("Mole", 6, "hidden"));
    table.gm(note("n", "Ledger", "The keeper lies"));
    table.gm(card("c", "SPITE/grace"));
    table.gm(json!({"type": "add_scene", "id": "s", "title": "Finale"}));
    table
}

/// Each way to show a word, and what the public line calls it if it leaves one.
fn showings() -> Vec<(Value, &'static str, Option<&'static str>)> {
    let show_clock = |to: &str| json!({"type": "edit_clock", "id": "mole", "visibility": to});
    vec![
        (add_clock("Traitor", 6, "shown"), "Traitor", None),
        (show_clock("shown"), "Mole", Some("the reveal of a clock")),
        (show_clock("masked"), "Mole", Some("the reveal of a clock")),
        (share("n", true), "Ledger", Some("the sharing of a note")),
        (
            json!({"type": "show", "what": {"type": "note", "id": "n"}}),
            "keeper",
            Some("the sharing of a note"),
        ),
        (
            json!({"type": "edit_card", "id": "c", "shown": true}),
            "SPITE",
            Some("the showing of a card"),
        ),
        (json!({"type": "start_scene", "id": "s"}), "Finale", Some("the start of a scene")),
        (title("Betrayal"), "Betrayal", None),
        (json!({"type": "add_line", "id": "l", "text": "Poison", "public": true}), "Poison", None),
        (json!({"type": "roll_tray", "line": "d997"}), "d997", Some("a roll in the tray")),
    ]
}

#[test]
fn one_action_leaves_the_table_as_it_was_but_for_the_usual_line() {
    for (showing, word, record) in showings() {
        let mut table = prepared();
        table.refuses(take_back(), NothingToUndo);
        let mut expected = table.view("table");
        table.gm(showing.clone());
        table.gm(note("later", "A private note", ""));
        table.reopen();
        assert!(table.table_reads(word) && table.view("gm")["last_shown"].is_string(), "{showing}");
        table.refuses_as(player("north"), take_back(), Forbidden);

        let view = table.gm(take_back());
        assert!(is_null(&view, "last_shown") && !table.table_reads(word), "{showing}");
        assert_eq!(view["undo"]["witnessed"], true);
        let line =
            record.map(|what| json!({"text": format!("The GM took back {what}."), "public": true}));
        expected["journal"].as_array_mut().unwrap().extend(line);
        assert_eq!(table.view("table"), expected, "{showing}");
        table.refuses(take_back(), NothingToUndo);

        assert!(table.undo()["last_shown"].is_string() && table.table_reads(word), "{showing}");
        table.redo();
        assert!(!table.table_reads(word), "{showing}");
    }
}

#[test]
fn what_is_taken_back_is_still_the_gms() {
    let mut table = TestCampaign::new();
    table.gm(add_clock("Traitor", 6, "shown"));
    assert_eq!(table.view("gm")["last_shown"], "the clock “Traitor”");
    assert_eq!(table.gm(take_back())["clocks"][0]["visibility"], "hidden");
    table.gm(json!({"type": "add_line", "id": "l", "text": "Poison", "public": true}));
    assert_eq!(table.gm(take_back())["journal"][1], json!({"text": "Poison", "public": false}));
}

#[test]
fn a_scene_goes_back_with_all_that_it_revealed_and_nothing_else() {
    let mut table = TestCampaign::new();
    some_prep().into_iter().for_each(|action| drop(table.gm(action)));
    table.gm(share("handout", true));
    table.gm(title("Act one"));
    table.gm(json!({"type": "start_scene", "id": "s"}));
    assert_eq!(table.gm(take_back())["scenes"][0]["started"], false);
    let seen = table.view("table");
    assert_eq!((&seen["clocks"], &seen["cards"]), (&json!([]), &json!([])));
    assert_eq!(seen["stage"]["title"], "Act one");
    assert_eq!(
        each(&seen["journal"], "text"),
        json!(["The GM shares a note: Tide table.", "The GM took back the start of a scene."])
    );
}

#[test]
fn only_the_latest_roll_is_withdrawn() {
    let mut table = prepared();
    table.gm(json!({"type": "edit_card", "id": "c", "shown": true}));
    table.gm(json!({"type": "mark_card", "id": "c", "die": "d8"}));
    for face in [3, 7] {
        table.gm(json!({"type": "roll_card", "id": "c", "faces": [face]}));
    }
    assert!(is_null(&table.gm(take_back())["cards"][0], "rolled"));
    assert!(table.table_reads("rolls 3 on") && !table.table_reads("rolls 7 on"));
    for line in ["d991", "d997"] {
        table.gm(json!({"type": "roll_tray", "line": line}));
    }
    table.gm(json!({"type": "clear_tray"}));
    table.gm(take_back());
    assert!(table.table_reads("d991") && !table.table_reads("d997"));
}

#[test]
fn new_words_on_a_shown_thing_are_a_showing_and_a_tick_is_not() {
    let mut table = prepared();
    table.gm(add_clock("Alarm", 6, "shown"));
    table.gm(title("Act one"));
    assert_eq!(table.gm(tick("alarm", 1))["last_shown"], "the title “Act one”");
    table.gm(json!({"type": "edit_clock", "id": "alarm", "name": "Traitor"}));
    assert_eq!(table.gm(take_back())["clocks"][1]["name"], "Traitor");
    assert!(!table.table_reads("Traitor"));
}

#[test]
fn a_stretch_of_typing_in_a_game_is_taken_back_whole() {
    let mut table = before("set_institution", 1);
    let grind =
        |text: &str| mv("set_dream", json!({"player": "north", "part": "grind", "text": text}));
    table.gm(grind("Night shifts"));
    for text in ["VIO", "VIOLENT"] {
        table.accepts(&json!({"typing": "a", "do": grind(text)}));
    }
    assert_eq!(table.view("gm")["last_shown"], "the words “VIOLENT”");
    table.gm(take_back());
    let written =
        |table: &mut TestCampaign| game(table, "table")["characters"][0]["dream"]["grind"].take();
    assert_eq!(written(&mut table), "Night shifts");
    table.undo();
    assert_eq!(written(&mut table), "VIOLENT");
    table.undo();
    assert_eq!(written(&mut table), "Night shifts");

    table.gm(mv("add_detail", json!({"id": "d", "text": "CHARMING"})));
    table.gm(take_back());
    assert_eq!(game(&mut table, "table")["details"], json!([]));
}

#[test]
fn words_that_were_typed_over_do_not_outlive_a_purge() {
    let mut table = before("set_institution", 1);
    // A backup that caught the words while they were public would keep them, as it does any old text.
    table.look_up(json!({"type": "backups"}));
    for text in ["VIOLENT", "Night shifts"] {
        table.gm(mv("set_dream", json!({"player": "north", "part": "grind", "text": text})));
    }
    table.gm(mv("abandon", json!({})));
    assert_eq!(table.files_holding(&["VIOLENT"]), [] as [std::path::PathBuf; 0]);
}

#[test]
fn nothing_is_left_to_take_back_once_play_has_built_on_it() {
    let mut table = before("finish", 1);
    assert!(table.view("gm")["last_shown"].is_string());
    assert!(is_null(&table.gm(finish()), "last_shown"));

    let mut table = before("add_dice", 1);
    table.gm(add_clock("Alarm", 6, "shown"));
    assert!(is_null(&table.gm(real("4 2")), "last_shown"));
}

#[test]
fn a_players_typing_does_not_displace_the_gms_slip() {
    let mut table = TestCampaign::with(&["North", "South"]);
    table.gm(json!({"type": "new_vis_a_vis", "id": "game", "players": ["north", "south"]}));
    table.gm(game_move("vis_a_vis", "begin", json!({})));
    table.gm(add_clock("Traitor", 6, "shown"));
    let goal = game_move("vis_a_vis", "set_goal", json!({"player": "north", "goal": "The ledger"}));
    table.accepts(&json!({"as": player("north"), "do": goal}));
    table.gm(take_back());
    assert!(table.table_reads("The ledger") && !table.table_reads("Traitor"));
}

#[test]
fn hiding_or_removing_a_thing_withdraws_its_lines_until_undone() {
    let shown_by = |word: &str| showings().into_iter().find(|showing| showing.1 == word).unwrap().0;
    for (word, away) in [
        ("Mole", json!({"type": "remove_clock", "id": "mole"})),
        ("Mole", json!({"type": "edit_clock", "id": "mole", "visibility": "hidden"})),
        ("Ledger", json!({"type": "remove_note", "id": "n"})),
        ("Ledger", share("n", false)),
        ("SPITE", json!({"type": "remove_card", "id": "c"})),
        ("SPITE", json!({"type": "edit_card", "id": "c", "shown": false})),
        ("Finale", json!({"type": "remove_scene", "id": "s"})),
        ("Poison", json!({"type": "remove_line", "id": "l"})),
    ] {
        let mut table = prepared();
        let unseen = table.view("table");
        table.gm(shown_by(word));
        let seen = table.view("table");
        assert!(is_null(&table.gm(away.clone()), "last_shown"), "{away}");
        assert_eq!(table.view("table"), unseen, "{away}");
        assert!(!table.table_reads(word), "{away}");
        table.undo();
        assert_eq!(table.view("table"), seen, "{away}");
    }
}

#[test]
fn a_shared_notes_edition_changes_only_with_its_words() {
    let mut table = prepared();
    assert!(is_null(&table.view("gm")["notes"][0], "edition"));
    let mut edition_after = |action: Value| {
        table.gm(action);
        table.view(player("north"))["notes"][0]["edition"].as_str().unwrap().to_owned()
    };
    let first = edition_after(share("n", true));
    assert_eq!(edition_after(note("other", "Private", "")), first);
    assert_eq!(edition_after(json!({"type": "edit_note", "id": "n", "title": "Ledger"})), first);
    let second = edition_after(json!({"type": "edit_note", "id": "n", "body": "All is well"}));
    let third = edition_after(json!({"type": "edit_note", "id": "n", "title": "Log"}));
    assert!(first != second && second != third);
    assert_eq!(edition_after(json!({"type": "undo"})), second);
}
