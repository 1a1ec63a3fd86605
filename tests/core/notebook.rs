//! Links, folders and tags, and the live things in a note's text.

use std::collections::BTreeSet;

use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{
    prep::{note, share},
    support::*,
};

pub fn page(table: &mut TestCampaign, id: &str) -> Value {
    table.look_up(json!({"type": "note_page", "id": id}))["page"].take()
}

pub fn write(table: &mut TestCampaign, id: &str, body: &str) -> Value {
    table.gm(json!({"type": "edit_note", "id": id, "body": body}))
}

fn html(table: &mut TestCampaign, id: &str) -> String {
    page(table, id)["html"].as_str().unwrap().into()
}

/// Each value of an attribute, in order.
fn values(html: &str, attribute: &str) -> Vec<String> {
    let start = format!(" {attribute}=\"");
    html.split(&start).skip(1).map(|rest| rest.split('"').next().unwrap().into()).collect()
}

/// The action that each control with this attribute would send.
fn presses(html: &str, attribute: &str, action: &Value) -> Vec<Value> {
    let tags = html.split('<').filter(|tag| tag.contains(attribute));
    let press = |tag: &str| {
        let mut action = action.clone();
        action["note"] = json!(values(tag, "data-in")[0]);
        action["at"] = json!(values(tag, "data-at")[0].parse::<usize>().unwrap());
        action["text"] = json!(values(tag, "data-text")[0]);
        action
    };
    tags.map(press).collect()
}

fn retitle(id: &str, title: &str) -> Value {
    json!({"type": "edit_note", "id": id, "title": title})
}

fn move_note(id: &str, folder: &str) -> Value {
    json!({"type": "move_note", "id": id, "folder": folder})
}

const LINKS: &str = "---\nrival: \"[[Tide Guild]]\"\n---\n[[tide guild]] [[Factions/Tide Guild|them]] [[Tide Guild#Plans]] %%[[The Guild]]%% \
    [md](../Factions/Tide%20Guild.md#Plans) `[[Tide Guild]]` [[Nobody]]\n\n| a |\n| - |\n| [[Tide Guild\\|b]] |";

fn linked() -> TestCampaign {
    let mut table = TestCampaign::new();
    table.gm(
        json!({"type": "add_note_in", "id": "g", "title": "Tide Guild", "folder": " Factions/"}),
    );
    write(
        &mut table,
        "g",
        "---\naliases: The Guild\ntags: [Faction]\n---\n# Plans\n#harbour_side #1 `#code`",
    );
    table.gm(note("n", "Docks", LINKS));
    table.gm(move_note("n", "Places"));
    table
}

#[test]
fn a_link_finds_its_note_by_title_alias_or_path() {
    let mut table = linked();
    let html = html(&mut table, "n");
    assert_eq!(values(&html, "data-note"), ["g"; 6]);
    assert_eq!(values(&html, "data-heading"), ["Plans"; 2]);
    assert_eq!(values(&html, "data-missing"), ["Nobody"]);
    let guild = page(&mut table, "g");
    assert_eq!(each(&guild["backlinks"], "title"), json!(["Docks"]));
    assert_eq!(guild["tags"], json!(["faction", "harbour_side"]));
    assert_eq!(guild["headings"], json!([{"level": 1, "text": "Plans"}]));
    for (text, target) in [
        ("the guild#Plans", json!({"id": "g", "heading": "Plans"})),
        ("../Factions/Tide Guild.md", json!({"id": "g", "heading": ""})),
        ("Tide", Value::Null),
    ] {
        let found = table.look_up(json!({"type": "link_target", "from": "n", "text": text}));
        assert_eq!(found["target"], target);
    }
    let tags = table.look_up(json!({"type": "note_tags"}));
    assert_eq!(each(&tags["tags"], "notes"), json!([["g"], ["g"]]));
    for (text, link) in
        [("gui", "Tide Guild"), ("the g", "Tide Guild|The Guild"), ("places/", "Docks")]
    {
        let found = table.look_up(json!({"type": "link_suggestions", "text": text}));
        assert_eq!(each(&found["suggestions"], "link"), json!([link]));
    }
}

#[test]
fn links_survive_a_title_as_it_is_typed_and_one_undo_restores_them() {
    let mut table = linked();
    table.gm(json!({"type": "add_note_in", "id": "p", "title": "Pilots", "folder": "Factions"}));
    table.gm(note("other", "Other", "[[Pilots]]"));
    for title in ["Tide", "", "P", "Pilots", "Pilots | ", "Pilots’ hall (old) #2"] {
        table.accepts(&json!({"do": retitle("g", title), "typing": "one stretch"}));
        assert_eq!(values(&html(&mut table, "n"), "data-note"), ["g"; 6], "{title}");
        assert_eq!(values(&html(&mut table, "other"), "data-note"), ["p"], "{title}");
    }
    let body = page(&mut table, "n")["body"].to_string();
    assert_eq!(body.matches("Tide Guild").count(), 1, "only the code is as it was: {body}");
    table.undo();
    assert_eq!(page(&mut table, "n")["body"], LINKS);
}

#[test]
fn links_survive_moves_among_folders() {
    let mut table = linked();
    table.gm(note("twin", "Tide Guild", ""));
    table.gm(move_note("twin", "Old"));
    table.gm(note("o", "Older", "[[Old/Tide Guild]]"));
    for action in [
        json!({"type": "rename_folder", "from": "Factions", "to": "People/Powers"}),
        move_note("twin", "Places"),
        move_note("n", ""),
    ] {
        table.gm(action);
        assert_eq!(values(&html(&mut table, "n"), "data-note"), ["g"; 6]);
        assert_eq!(values(&html(&mut table, "o"), "data-note"), ["twin"]);
    }
    table.refuses(move_note("twin", "People/Powers"), Invalid).says("same title");
    table.refuses(json!({"type": "rename_folder", "from": "Peo", "to": "X"}), NotFound);
    table.gm(share("g", true));
    table.reopen();
    assert_eq!(table.view("gm")["notes"][0]["folder"], "People/Powers");
    assert!(!table.table_reads("Powers"));
}

#[test]
fn embeds_that_loop_or_multiply_are_cut() {
    let mut table = TestCampaign::new();
    for id in 0..8 {
        let body =
            format!("Note {id}\n\n{}", format!("![[{}]] ![[{id}]]\n", (id + 1) % 8).repeat(20));
        table.gm(note(&id.to_string(), &id.to_string(), &body));
        table.gm(share(&id.to_string(), true));
    }
    let page = page(&mut table, "0");
    for html in ["html", "table_html"].map(|field| page[field].as_str().unwrap()) {
        assert_eq!((html.matches("Note 0").count(), values(html, "data-embed").len()), (1, 100));
    }
}

#[test]
fn an_embedded_heading_brings_only_its_section() {
    let mut table = TestCampaign::new();
    table.gm(note("g", "Guild", "# One\nfirst\n# Two\nsecond\n## Deep\ndeep\n# Three\nthird"));
    table.gm(note("n", "", "![[Guild#two]]"));
    let html = html(&mut table, "n");
    let shown = ["first", "second", "deep", "third"].map(|word| html.contains(word));
    assert_eq!(shown, [false, true, true, false]);
}

#[test]
fn a_tied_note_is_out_of_links_backlinks_tags_and_suggestions() {
    let mut table = linked();
    table.seat(&["North", "East", "South"]);
    table.gm(json!({"type": "new_mirror_match", "id": "m", "players": ["north", "east", "south"]}));
    write(&mut table, "g", "#tag [[Docks]]\n%%\n- [ ] A clue\n%%");
    let view = table.gm(json!({"type": "tie_note", "id": "g", "game": "m"}));
    assert!(!view.to_string().contains("Factions"));
    assert_eq!(values(&html(&mut table, "n"), "data-note"), [""; 0]);
    assert_eq!(page(&mut table, "n")["backlinks"], json!([]));
    assert_eq!(table.look_up(json!({"type": "note_tags"}))["tags"], json!([]));
    let found = table.look_up(json!({"type": "link_suggestions", "text": ""}));
    assert_eq!(each(&found["suggestions"], "id"), json!(["n"]));
    table.refuses(
        json!({"type": "reveal_clue", "id": "c", "note": "g", "text": "A clue"}),
        AgainstRules,
    );
}

#[test]
fn a_box_is_ticked_in_the_text_unless_the_note_has_changed() {
    let mut table = TestCampaign::new();
    let body = "---\na: é\n---\n%%é%%\n\n- [ ] rope\r\n- [X] tar\n\n> [!gm]\n> - [ ] a clue";
    table.gm(note("n", "", body));
    let ticks =
        presses(&html(&mut table, "n"), "data-box", &json!({"type": "tick_box", "done": true}));
    assert_eq!(ticks.len(), 2);
    table.gm(ticks[0].clone());
    table.gm(ticks[0].clone());
    assert_eq!(page(&mut table, "n")["body"], body.replacen("[ ]", "[x]", 1));
    write(&mut table, "n", &body.replace("rope", "sail"));
    table.refuses(ticks[0].clone(), Stale);
}

#[test]
fn a_list_item_becomes_a_hidden_clock_that_stays_linked() {
    let mut table = TestCampaign::with(&["North"]);
    let body = "Plans\n\n- Ruin the [[Rakers]]: 8 %%soon%%\n- **Buy the wall** - 6\n- Fire 2/4\n- [[Rakers]]: -2\n- Room 12\n- Gold: 300\n- [ ] Rope: 4\n- Hands: 1";
    table.gm(note("n", "Guild", body));
    let offered = html(&mut table, "n");
    assert_eq!(values(&offered, "data-clock-offer"), ["Ruin the Rakers", "Buy the wall", "Fire"]);
    let mut press =
        presses(&offered, "data-clock-offer", &json!({"type": "add_item_clock"})).remove(0);
    for id in ["c", "pressed twice"] {
        press["id"] = json!(id);
        table.gm(press.clone());
    }
    let view = table.gm(json!({"type": "show", "what": {"type": "note", "id": "n"}}));
    assert_eq!(each(&view["clocks"], "group"), json!(["Guild"]));
    assert_eq!(view["notes"][0]["clocks"], json!(["c"]));
    assert_eq!(values(&html(&mut table, "n"), "data-clock"), ["c"]);
    assert!(!table.table_reads("Ruin"));

    table.gm(tick("c", 3));
    table.gm(json!({"type": "edit_clock", "id": "c", "visibility": "masked", "name": "Ruin"}));
    assert!(table.table_reads("Ruin ?/8") && !table.table_reads("3/8"));
    table.gm(json!({"type": "remove_clock", "id": "c"}));
    assert!(!table.table_reads("Ruin"));
    assert_eq!(values(&html(&mut table, "n"), "data-clock-offer").len(), 3);
}

#[test]
fn a_clock_named_in_the_text_survives_its_renaming() {
    let mut table = TestCampaign::new();
    table.gm(add_clock("Alarm", 6, "shown"));
    table.gm(note("n", "", "Now `clock: alarm`, `clock: Nothing` and `dice: 2d6`"));
    table.gm(json!({"type": "edit_clock", "id": "alarm", "name": "Bell", "filled": 2}));
    let page = page(&mut table, "n");
    assert_eq!(
        page["table_html"],
        "<p>Now <span data-clock=\"alarm\">Bell 2/6</span>,  and 2d6</p>\n"
    );
    assert_eq!(values(page["html"].as_str().unwrap(), "data-dice"), ["2d6"]);
}

#[test]
fn lists_and_tables_roll_each_public_row_and_no_secret_one() {
    let mut table = TestCampaign::new();
    let body = "- rope %%frayed%%\n- %%poison%%\n- tar\n\n| 2d2 | Who | |\n|-|-|-|\n| 2–3 | A [[Spy\\|raker]] | coughs |\n| 4+ | A widow <!-- rich --> | |\n\n\
        | Name | Size |\n|-|-|\n| Gull | 4 |\n| Tern | 6 |\n\n> [!secret]\n> - knife\n> - rope";
    table.gm(note("n", "", body));
    let html = html(&mut table, "n");
    assert_eq!(values(&html, "data-rollable"), ["d3", "2d2", "d2"]);
    let mut rolls = presses(&html, "data-rollable", &json!({"type": "roll_on"}));
    let mut results = |roll: &Value| -> BTreeSet<String> {
        (0..25).map(|_| table.gm(roll.clone())["tray"]["says"].as_str().unwrap().into()).collect()
    };
    assert_eq!(json!(results(&rolls[0])), json!(["d2: 1, rope", "d2: 2, tar"]));
    assert_eq!(
        json!(results(&rolls[1])),
        json!(["2d2: 2, A raker · coughs", "2d2: 3, A raker · coughs", "2d2: 4, A widow"])
    );
    table.refuses(rolls[2].clone(), AgainstRules);
    let before = table.view("table");
    rolls[2]["private"] = json!(true);
    assert_eq!(list(&table.gm(rolls[2].clone())["private_roll"]["thrown"]).len(), 1);
    assert_eq!(table.view("table"), before);
    write(&mut table, "n", &body.replace("tar", "tin"));
    table.refuses(rolls[0].clone(), Stale);
}

#[test]
fn the_gms_page_marks_secrets_and_links_only_to_the_web() {
    let mut table = TestCampaign::new();
    let body = "a %%b **c**%% d\n\n%%\n# e\nf\n%%\n\n> [!tip]- g\n> h\n\nhttps://example.org/a_b_c [i](javascript:j) ![[k.png]]";
    table.gm(note("n", "", body));
    insta::assert_snapshot!(html(&mut table, "n"), @r#"
    <p>a <span class="secret" data-secret>b </span><strong><span class="secret" data-secret>c</span></strong> d</p>
    <div class="secret" data-secret>
    <h1>e</h1>
    <p>f</p>
    </div><details class="callout" data-kind="tip"><summary class="callout-title">g</summary>
    <p>h</p>
    </details>
    <p><a role="link" tabindex="0" data-url="https://example.org/a_b_c">https://example.org/a_b_c</a> i (javascript:j) <span data-secret><span class="missing">k.png</span></span></p>
    "#);
}

#[test]
fn an_item_with_an_empty_comment_in_it_is_marked_at_its_end() {
    let mut table = TestCampaign::new();
    table.gm(json!({"type": "add_note", "id": "n", "title": "N", "body": "- A%%%%強: 4"}));
    let add = json!({"type": "add_item_clock", "id": "c"});
    let press = presses(&html(&mut table, "n"), "data-clock-offer", &add).remove(0);
    table.gm(press);
    let note = table.look_up(json!({"type": "note", "id": "n"}))["note"].take();
    assert_eq!(note["body"], "- A%%%%強: 4 ^clock-1");
}

#[test]
fn no_jumble_of_notation_panics_or_lets_markup_through() {
    const PARTS: &[&str] = &[
        "%%",
        "<!--",
        "-->",
        "\n",
        "\n\n",
        "\r",
        "> ",
        "[!gm]",
        "[!a\"<x>]",
        "- ",
        "1. ",
        "[ ] ",
        "[x]",
        "[[",
        "![[",
        "]]",
        "n",
        "|",
        "\\",
        "#",
        "# ",
        "`",
        "```",
        "dice:",
        "clock:",
        " ^clock-1",
        "é",
        "強: 4",
        "[",
        "](",
        ")",
        "\"<x>",
        "<br>",
        "*",
        "---",
        "\t",
        "|1|a|\n|-|-|\n|2|b|\n|3|c|",
        "&lt;",
        "https://a.b/\"<x>",
        "n.md",
        "\u{a0}",
        "\0",
        "    ",
    ];
    let cases = if std::env::var_os("OBVERSE_SWEEP").is_some() { 200_000 } else { 2_000 };
    let empty = obverse_rules::Campaign::new("Harbour").unwrap();
    let act = |campaign: &obverse_rules::Campaign, action: Value| {
        let action = serde_json::from_value(action).unwrap();
        obverse_rules::apply(campaign, &obverse_rules::Viewer::Gm, action, &mut seeded(1))
    };
    for case in 0..cases {
        let mut random = seeded(case);
        let body: String =
            (0..random.random_range(1..24)).map(|_| *PARTS.choose(&mut random).unwrap()).collect();
        let add =
            json!({"type": "add_note", "id": "n", "title": "n", "body": body, "shared": true});
        let campaign = act(&empty, add).unwrap().after;
        let page = campaign.note_page(&"n".into()).unwrap();
        let shared = campaign.shared_note(&"n".into()).unwrap();
        assert_eq!(page.table_html, shared.html);
        assert!(!page.html.contains("<x") && !shared.html.contains("<x"), "{body:?}");
        let ticks = presses(&page.html, "data-box", &json!({"type": "tick_box", "done": true}));
        let offers =
            presses(&page.html, "data-clock-offer", &json!({"type": "add_item_clock", "id": "c"}));
        for press in ticks.into_iter().chain(offers).filter(|it| !it.to_string().contains('&')) {
            assert!(act(&campaign, press.clone()).is_ok(), "{body:?} {press}");
        }
        act(&campaign, retitle("n", "m")).unwrap();
    }
}
