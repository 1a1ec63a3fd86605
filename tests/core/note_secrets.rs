//! Secret passages and clues: what the table gets of a note, and what it never does.

use obverse_rules::Audience;
use obverse_table::{Format, Request};
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{
    notebook::{page, write},
    prep::{note, share},
    support::*,
};

const PUBLIC: &[&str] = &[
    "Low water at **four**.",
    "\n\n# Tides\n",
    "\n- rope\n- tar\n",
    "\n- [ ] a box\n",
    "\n\n| d4 | Who |\n| - | - |\n| 1-2 | A raker |\n| 3-4 | A widow |\n\n",
    "\n\n> [!tip]- Mind\n> the step\n\n",
    "\n\n```\ncode\n```\n\n",
    " `a span` ",
    " [[Note 0]] [[note 1|the first]] [[Note 2#Tides]] [words](Note%203.md) ",
    " [[An alias]] [defined] ",
    "\n\n![[Note 0]]\n![[Note 1]] ![[Note 2#Tides]] ![[Note 3]]\n\n",
    " `clock: Tide` `clock: Doom` `dice: 2d6` ",
    " PICTURE0 ",
];
/// Nothing here closes the passage that it is in.
const SECRET: &[&str] = &[
    "the keeper lies",
    "強欲",
    " ",
    "\n",
    "\n\n",
    "`",
    "\n```\n",
    "~~~",
    "**",
    "_",
    "[",
    "](",
    "|",
    "\\",
    "\n---\n",
    "\n===\n",
    "\n# Tides\n",
    "\n- [x] a clue\n",
    "\n1. ",
    "<div>",
    "<!",
    "\n[defined]: Note%200.md\n",
    "[[Note 1]]",
    "![[Note 0]]",
    "PICTURE1",
    "PICTURE2",
    " #tag ",
    "\n> [!secret] inner\n",
    " ^clock-1",
    "\t",
];
const MATTER: &[&str] = &[
    "tags: [a, b]\n",
    "aliases: [An alias]\n",
    "map: PICTURE1\n",
    "odd: %% <!-- [\n",
    "title: Note 0\n",
];

fn some(random: &mut Seeded, parts: &[&str]) -> String {
    (0..random.random_range(1..7)).map(|_| *parts.choose(random).unwrap()).collect()
}

/// `shape` chooses all that is public, and `secrets` all that is not.
fn generated(shape: &mut Seeded, secrets: &mut Seeded) -> String {
    let mut body = String::new();
    if shape.random_bool(0.4) {
        body += &format!("---\n{}---\n", some(secrets, MATTER));
    }
    for _ in 0..shape.random_range(1..6) {
        body += &some(shape, PUBLIC);
        let secret = some(secrets, SECRET);
        body += &match shape.random_range(0..5) {
            0 => format!("%%{secret}%%"),
            1 => format!("\n\n%%\n{secret}\n%%\n\n"),
            2 => format!("<!--{secret} -->"),
            _ => {
                let kind = ["secret", "GM", "dm"].choose(shape).unwrap();
                format!("\n\n> [!{kind}] {}\n\n", secret.replace('\n', "\n> "))
            }
        };
    }
    if shape.random_bool(0.3) {
        body += &format!("{}{}", ["%%", "<!--"].choose(shape).unwrap(), some(secrets, SECRET));
    }
    if shape.random_bool(0.3) { body.replace('\n', "\r\n") } else { body }
}

/// Every reply that the table or a phone can get about notes, with the recaps.
fn all_that_is_public(table: &mut TestCampaign, pictures: &[String]) -> String {
    let mut all = Vec::new();
    for viewer in [json!("table"), player("north")] {
        for id in 0..4 {
            let ask = json!({"as": viewer, "ask": {"type": "note", "id": id.to_string()}});
            let request = Request::read(ask.to_string().as_bytes()).unwrap();
            all.push(json!(table.session_mut().answer(request).map_err(|why| why.to_string())));
        }
    }
    for text in ["keeper", "alias", "tides", "note", "tag"] {
        all.push(table.look_up(json!({"type": "search_public", "text": text})));
    }
    let recaps = table.recaps();
    assert!(recaps.iter().all(|recap| recap.contains("Note 1")));
    all.push(json!(recaps));
    all.extend(pictures.iter().map(|id| json!(table.session().picture(Audience::Table, id))));
    json!(all).to_string()
}

#[test]
fn changing_what_is_secret_changes_no_byte_that_the_table_gets() {
    let cases = if std::env::var_os("OBVERSE_SWEEP").is_some() { 1500 } else { 40 };
    let mut table = TestCampaign::with(&["North"]);
    table.gm(note("pictures", "", ""));
    let pictures = ["a", "b", "c"].map(|words| table.add_picture("pictures", words));
    table.gm(add_clock("Tide", 4, "masked"));
    table.gm(add_clock("Doom", 6, "hidden"));
    for id in 0..4 {
        table.gm(note(&id.to_string(), &format!("Note {id}"), ""));
    }
    table.gm(share("1", true));
    table.gm(json!({"type": "show", "what": {"type": "note", "id": "0"}}));
    for case in 0..cases {
        let [first, second] = [1, 2].map(|twin| {
            let (mut shape, mut secrets) = (seeded(case), seeded(case * 2 + twin + 1_000_000));
            let mut bodies = [0, 1].map(|_| generated(&mut shape, &mut secrets)).to_vec();
            bodies.extend([2, 3].map(|id| generated(&mut seeded(case + twin * id), &mut secrets)));
            for (id, body) in bodies.iter().enumerate() {
                let body = pictures.iter().enumerate().fold(body.clone(), |body, (n, picture)| {
                    body.replace(&format!("PICTURE{n}"), &format!("![map](picture:{picture})"))
                });
                write(&mut table, &id.to_string(), &body);
                assert!(page(&mut table, &id.to_string())["has_secrets"] == true);
            }
            (all_that_is_public(&mut table, &pictures), bodies)
        });
        assert!(first.0 == second.0, "case {case}: {:#?}\n{:#?}", first.1, second.1);
        assert!(!first.0.contains("keeper lies") && !first.0.contains("Doom"), "case {case}");
        assert!(first.0.contains("Note 1"));
    }
}

const GUILD: &str = "---\naliases: [The murderers]\n---\nThey hold the licences.\n\n> [!secret]- For me\n> The treasurer did it.\n> - [ ] The ledger has **two** hands %%both his%%\n> - [x] Typed as ticked\n\n%%\n- [ ] Ask [[Ferryman|the old man]]\n%%\n";

fn reveal(id: &str, text: &str) -> Value {
    json!({"type": "reveal_clue", "id": id, "note": "n", "text": text})
}

#[test]
fn adding_a_secret_passage_leaves_no_trace() {
    let mut table = TestCampaign::with(&["North"]);
    table.gm(note("n", "Guild", "They hold the licences."));
    table.gm(json!({"type": "show", "what": {"type": "note", "id": "n"}}));
    table.gm(json!({"type": "roll_tray", "line": "d6"}));
    let before = table.view("table");
    let view = write(&mut table, "n", GUILD);
    assert_eq!(table.view("table"), before);
    assert_eq!(view["last_shown"], "the roll in the tray");
    assert_eq!(page(&mut table, "n")["table_html"], before["stage"]["notes"][0]["html"]);
}

#[test]
fn a_ticked_clue_is_all_that_leaves_a_private_note() {
    let mut table = TestCampaign::with(&["North"]);
    table.gm(note("n", "Guild", GUILD));
    for text in ["The treasurer did it.", "The ledger has two hands both his", ""] {
        table.refuses(reveal("c", text), Stale);
    }
    table.refuses_as(player("north"), reveal("c", "Ask the old man"), Forbidden);
    table.gm(reveal("c", "Ask the old man"));
    table.gm(reveal("d", "The ledger has two hands"));
    table.gm(reveal("pressed twice", "The ledger has two hands"));
    table.reopen();
    let clues = json!(["Ask the old man", "The ledger has two hands"]);
    assert_eq!(each(&table.view(player("north"))["clues"], "text"), clues);
    assert!(table.session().export(Format::Markdown).unwrap().contains("two hands"));
    for words in ["Guild", "licences", "both his", "Typed as", "Ferryman", "murderers"] {
        assert!(!table.table_reads(words), "{words}");
    }
    let html = page(&mut table, "n")["html"].to_string();
    assert_eq!((html.matches("data-clue").count(), html.matches("checked").count()), (3, 2));

    table.undo();
    assert!(!table.table_reads("two hands") && table.table_reads("old man"));
}

#[test]
fn a_clue_keeps_the_words_that_it_was_revealed_with() {
    let mut table = TestCampaign::with(&["North"]);
    table.gm(note("n", "Guild", GUILD));
    table.gm(json!({"type": "show", "what": {"type": "note", "id": "n"}}));
    let edition = table.view("table")["notes"][0]["edition"].take();
    table.gm(reveal("c", "The ledger has two hands"));
    let before = table.view("table");
    assert_ne!(before["notes"][0]["edition"], edition);
    assert_eq!(
        before["stage"]["notes"][0]["body"],
        "They hold the licences.\n\nA clue: The ledger has two hands"
    );
    write(&mut table, "n", &GUILD.replace("**two** hands", "the treasurer's hand"));
    assert_eq!(table.view("table"), before);
    assert_eq!(each(&page(&mut table, "n")["revealed"], "id"), json!(["c"]));
}

#[test]
fn each_way_of_hiding_a_clue_takes_it_from_everywhere() {
    for hide in [
        json!({"type": "hide_clue", "id": "c"}),
        json!({"type": "remove_note", "id": "n"}),
        json!({"type": "take_back"}),
    ] {
        let mut table = TestCampaign::with(&["North"]);
        table.gm(note("n", "Guild", GUILD));
        table.gm(reveal("c", "Ask the old man"));
        if hide["type"] != "take_back" {
            table.gm(json!({"type": "show", "what": {"type": "clues"}}));
            assert_eq!(table.view("table")["stage"]["clues"], true);
        }
        assert_eq!(table.gm(hide.clone())["showing"]["type"], "follow");
        assert!(!table.table_reads("old man"), "{hide}");
        table.undo();
        assert!(table.table_reads("old man"), "{hide}");
    }
}

#[test]
fn a_link_tells_the_table_nothing_of_a_private_note() {
    let mut table = TestCampaign::with(&["North"]);
    let body = "Ask [[Traitors/Ferryman|the old man]] or [her](Widow.md), [[Traitors/Rakers#Plans]].\n\n![[Widow]]\n\n[//]: # (unseen)";
    table.gm(note("n", "Handout", body));
    table.gm(json!({"type": "show", "what": {"type": "note", "id": "n"}}));
    let before = table.view("table");
    assert_eq!(before["stage"]["notes"][0]["body"], "Ask the old man or her, Rakers › Plans.");
    table.gm(note("w", "Widow", "She counts coins"));
    assert_eq!(table.view("table"), before);
    table.gm(json!({"type": "edit_note", "id": "w", "title": "The drowned queen"}));
    assert_eq!(table.view("table"), before);

    table.gm(share("w", true));
    let view = table.view("table");
    let html = view["stage"]["notes"][0]["html"].as_str().unwrap();
    assert!(html.contains(r#"data-note="w">her</a>"#) && html.contains("counts coins"), "{html}");
    write(&mut table, "w", "She counts buttons");
    assert_ne!(table.view("table")["notes"][0]["edition"], view["notes"][0]["edition"]);
}

#[test]
fn a_pictures_file_name_stays_with_the_gm() {
    let mut table = TestCampaign::new();
    table.gm(note("n", "Portrait", ""));
    let id = table.add_picture("n", "a face");
    write(&mut table, "n", &format!("![The traitor.PNG|300](picture:{id}) ![[Lost traitor.png]]"));
    table.gm(json!({"type": "show", "what": {"type": "note", "id": "n"}}));
    assert!(!table.table_reads("traitor") && table.table_reads(r#"width=\"300\""#));
}

#[test]
fn emphasis_around_what_is_left_out_loses_no_words() {
    let mut table = TestCampaign::new();
    let body = "Before\n\n***`clock: Doom`*** and ~~ ![[Plan]]~~ ~~![[Plan]]~~ this\n\n1. *After*\n2. Last";
    table.gm(note("n", "Handout", body));
    table.gm(json!({"type": "show", "what": {"type": "note", "id": "n"}}));
    let body = table.view("table")["stage"]["notes"][0]["body"].take();
    for words in ["Before\n\n", "this\n\n1. *After*\n2. Last"] {
        assert!(body.as_str().unwrap().contains(words), "{body}");
    }
}
