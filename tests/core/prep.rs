//! Notes, the deck, prepared scenes, the tray, the journal and search.

use obverse_rules::Audience;
use serde_json::{Value, json};

use crate::{mirror_match, support::*};

pub fn note(id: &str, title: &str, body: &str) -> Value {
    json!({"type": "add_note", "id": id, "title": title, "body": body})
}

pub fn share(id: &str, shared: bool) -> Value {
    json!({"type": "edit_note", "id": id, "shared": shared})
}

pub fn card(id: &str, poles: &str) -> Value {
    json!({"type": "add_card", "id": id, "high": poles})
}

fn part(kind: &str, id: &str, reveal: &str) -> Value {
    json!({"type": "add_to_scene", "id": "s", "part": {"thing": {kind: id}, "reveal": reveal}})
}

/// A scene with a public and a private part of each kind, and every other sort of prep.
pub fn some_prep() -> Vec<Value> {
    vec![
        json!({"type": "add_scene", "id": "s", "title": "The reef"}),
        note("handout", "Tide table", "Low water at **four**"),
        note("plan", "Private plan", "The keeper lies"),
        card("fog", "FOG/clear"),
        card("spite", "PRIVATE SPITE/grace"),
        add_clock("Tide", 4, "hidden"),
        add_clock("Private doom", 4, "hidden"),
        part("note", "handout", "shown"),
        part("note", "plan", "hidden"),
        part("card", "fog", "shown"),
        part("card", "spite", "hidden"),
        part("clock", "tide", "masked"),
        part("clock", "private doom", "hidden"),
        json!({"type": "link_clock", "id": "tide", "link": {"to": "private doom", "effect": "tick"}}),
        json!({"type": "mark_card", "id": "spite", "die": "d8"}),
        json!({"type": "roll_card", "id": "spite"}),
        json!({"type": "roll_tray", "line": "2d6", "private": true}),
        json!({"type": "add_line", "id": "l", "text": "A private thought"}),
    ]
}

#[test]
fn prep_changes_no_byte_for_the_table_until_its_scene_starts() {
    let mut table = TestCampaign::with(&["North"]);
    let public = |table: &mut TestCampaign| [table.view("table"), table.view(player("north"))];
    let before = public(&mut table);
    for action in some_prep() {
        table.refuses_as(player("north"), action.clone(), Forbidden);
        table.gm(action);
        assert_eq!(public(&mut table), before);
    }
    table.gm(json!({"type": "start_scene", "id": "s"}));
    let view = table.view("table");
    assert_eq!(view["stage"]["title"], "The reef");
    assert_eq!(
        each(&view["stage"]["notes"], "html"),
        json!(["<p>Low water at <strong>four</strong></p>\n"])
    );
    assert_eq!(each(&view["stage"]["cards"], "id"), json!(["fog"]));
    assert_eq!(each(&view["clocks"], "visibility"), json!(["masked"]));
    assert!(!view.to_string().to_lowercase().contains("private"));
    table.undo();
    let mut view = table.view("table");
    assert_eq!(view["journal"][1]["text"], "The GM took back the start of a scene.");
    view["journal"] = before[0]["journal"].clone();
    assert_eq!(view, before[0]);
}

#[test]
fn showing_a_card_keeps_back_a_roll_made_while_it_was_hidden() {
    let mut table = TestCampaign::new();
    let roll = |face: u8| json!({"type": "roll_card", "id": "c", "faces": [face]});
    table.gm(card("c", "FOG/clear"));
    table.refuses(roll(5), WrongStep);
    table.gm(json!({"type": "mark_card", "id": "c", "die": "d6"}));
    table.refuses(roll(7), BadFaces);
    table.gm(roll(5));
    table.gm(json!({"type": "edit_card", "id": "c", "shown": true}));
    assert!(is_null(&table.view("table")["cards"][0], "rolled"));
    table.gm(roll(2));
    assert_eq!(table.view("table")["cards"][0]["rolled"], 2);
}

#[test]
fn a_note_runs_no_script_and_loads_nothing() {
    let mut table = TestCampaign::new();
    let body = "<script>alert(1)</script>\n\n<img src=x onerror=y> [go](javascript:z) ![far](https://example.org/a.png) \
                ![near](picture:0123456789abcdef0123456789abcdef\"onload=w) <https://example.org>";
    table.gm(note("n", "", body));
    let html = table.look_up(json!({"type": "note", "id": "n"}))["note"]["html"].take();
    let html = html.as_str().unwrap().replace("<p>", "").replace("</p>", "");
    assert!(!html.contains('<'), "{html}");
    assert!(html.contains("&lt;script&gt;") && html.contains("far (https://example.org/a.png)"));
    table.refuses(note("big", "", &"x".repeat(1024 * 1024 + 1)), Limit);
    assert_eq!(
        table.ask(&json!({"as": "table", "ask": {"type": "note", "id": "n"}})).unwrap_err().code,
        NotFound
    );
}

#[test]
fn a_picture_is_kept_in_the_file_and_is_public_only_while_its_note_is() {
    let mut table = TestCampaign::new();
    table.gm(note("n", "Map", ""));
    let id = table.add_picture("n", "a map");
    let may_see = |table: &TestCampaign| {
        [Audience::Gm, Audience::Table].map(|a| table.session().picture(a, &id).is_some())
    };
    table.reopen();
    assert_eq!(may_see(&table), [true, false]);
    table.gm(json!({"type": "show", "what": {"type": "note", "id": "n"}}));
    assert_eq!(may_see(&table), [true, true]);
    assert_eq!(table.gm(share("n", false))["showing"]["type"], "follow");
    assert_eq!(may_see(&table), [true, false]);
    assert!(!table.view("table").to_string().contains("Map"));
    let refusal = table.session_mut().add_pictures("n".into(), &[fixture("imports/clocks.csv")]);
    assert!(refusal.unwrap_err().message.contains("“clocks.csv”: It is not a PNG"));
}

#[test]
fn the_tray_rolls_any_mix_and_refuses_the_rest() {
    let mut table = TestCampaign::new();
    let roll =
        |line: &str, faces: Value| json!({"type": "roll_tray", "line": line, "faces": faces});
    for (line, faces, says) in [
        ("2d6 + D20 - 1", json!([3, 4, 20]), "3, 4 and 20, making 26"),
        ("2 coins, d100", json!([1, 2, 77]), "heads, tails and 77"),
        ("coin", json!([2]), "tails"),
    ] {
        table.gm(roll(line, faces));
        assert_eq!(table.view("table")["tray"]["says"], format!("{line}: {says}"));
    }
    assert_eq!(list(&table.gm(roll("49d4 c", Value::Null))["tray"]["thrown"]).len(), 50);
    for (line, says) in [
        ("", "nothing to roll"),
        ("2 6", "“2” cannot be rolled"),
        ("d1", "“d1” cannot"),
        ("d6 - coin", "“coin” cannot"),
        ("99999999999d6", "cannot be rolled"),
    ] {
        table.refuses(roll(line, Value::Null), Invalid).says(says);
    }
    table.refuses(roll("30d6 21d8", Value::Null), Limit);
    table.refuses(roll("d6", json!([7])), BadFaces);
    assert!(is_null(&table.gm(json!({"type": "clear_tray"})), "tray"));
}

#[test]
fn the_journal_is_divided_by_evening_and_holds_the_gms_own_lines() {
    let mut table = TestCampaign::with(&["North"]);
    let line = |id: &str| json!({"type": "add_line", "id": id, "text": id, "public": true});
    table.session_mut().set_time(|| 5 * 3600);
    table.gm(line("Late"));
    table.session_mut().set_time(|| 21 * 86_400);
    table.gm(line("Back"));
    table.gm(line("Slip"));
    table.refuses(line("Slip"), IdUsed);
    table.gm(json!({"type": "remove_line", "id": "Slip"}));
    table.refuses(json!({"type": "remove_line", "id": "Slip"}), NotFound);
    let mut evening = |number: Value| table.look_up(json!({"type": "journal", "evening": number}));
    assert_eq!(
        each(&evening(json!(1))["lines"], "text"),
        json!(["North joins the table.", "Late"])
    );
    assert_eq!(each(&evening(Value::Null)["lines"], "own"), json!(["Back"]));
    assert_eq!(evening(json!(9))["evenings"], json!([0, 21 * 86_400]));
    assert_eq!(table.undo()["journal"][3]["text"], "Slip");
}

#[test]
fn previously_tells_the_stakes_the_turn_and_the_close_clocks() {
    let mut table = mirror_match::before("add_dice", 1);
    for (name, segments, filled) in [("Near", 8, 6), ("Far", 8, 5), ("Done", 4, 4), ("Fresh", 1, 0)]
    {
        table.gm(add_clock(name, segments, "hidden"));
        table.gm(tick(&name.to_lowercase(), filled));
    }
    let standing = &table.look_up(json!({"type": "previously"}))["standing"];
    assert_eq!(standing["games"][0]["summary"]["headline"], "North's first scene");
    assert_eq!(
        standing["games"][0]["stakes"],
        json!(["North wants: Keep the lease another month."])
    );
    assert_eq!(each(&standing["clocks"], "name"), json!(["Near"]));
}

#[test]
fn search_finds_everything_but_what_is_face_down() {
    let mut table = mirror_match::before("add_dice", 1);
    some_prep().into_iter().for_each(|action| drop(table.gm(action)));
    table.gm(note("tied", "Blackmail", "The notary"));
    table.gm(share("tied", true));
    table.gm(share("tied", false));
    table.gm(card("c", "SCHEMING/artless"));
    table.gm(json!({"type": "mark_card", "id": "c", "die": "d4"}));
    table.gm(json!({"type": "roll_card", "id": "c"}));
    table.gm(mirror_match::mv("use_card", json!({"player": "west", "card": "c", "secret": true})));
    table.gm(json!({"type": "tie_note", "id": "tied", "game": "game"}));
    table.refuses(share("tied", true), AgainstRules);
    assert!(!table.view("gm").to_string().contains("Blackmail"));
    let mut found = |text: &str| {
        let answer = table.look_up(json!({"type": "search", "text": text}));
        each(&each(&answer["hits"], "place"), "type")
    };
    assert_eq!(found("LIES keeper"), json!(["note"]));
    assert_eq!(found("private"), json!(["note", "clock", "card", "journal", "journal", "journal"]));
    assert_eq!(found("waterfront"), json!(["game"]));
    for secret in ["manipulative", "guileless", "ledger", "blackmail", "notary", "scheming", ""] {
        assert_eq!(found(secret), json!([]), "{secret}");
    }
}
