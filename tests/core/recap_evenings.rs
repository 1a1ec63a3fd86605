//! The short recap: what it tells of an evening, and what the GM can do to it.

use obverse_table::{Format, RecapFormat};
use serde_json::{Value, json};

use crate::{
    mirror_match,
    prep::{note, share, some_prep},
    support::*,
};

const DAY: i64 = 86_400;

/// Each heading and line of a recap, in order.
pub fn told(table: &mut TestCampaign, of: Value) -> Vec<String> {
    let answer = table.look_up(json!({"type": "recap", "of": of}));
    let sections = list(&answer["recap"]["chapters"]).iter().flat_map(|it| list(&it["sections"]));
    let lines = sections.flat_map(|section| {
        let heading = section["heading"].as_str().filter(|heading| !heading.is_empty());
        let lines = list(&section["lines"]).iter().map(|it| it["text"].as_str().unwrap().into());
        heading.map(|heading| format!("# {heading}")).into_iter().chain(lines)
    });
    lines.collect()
}

fn saved(table: &TestCampaign, format: RecapFormat, choices: &Value) -> String {
    table.session().export_recap(format, serde_json::from_value(choices.clone()).unwrap()).unwrap()
}

fn edit_clock(id: &str, mut fields: Value) -> Value {
    (fields["type"], fields["id"]) = ("edit_clock".into(), id.into());
    fields
}

/// An evening with a scene, a day of private prep, a day of bookkeeping and a second evening.
fn two_evenings() -> TestCampaign {
    let mut table = TestCampaign::new();
    table.session_mut().set_time(|| 10 * DAY);
    table.seat(&["North"]);
    some_prep().into_iter().for_each(|action| drop(table.gm(action)));
    for action in [
        json!({"type": "edit_note", "id": "handout", "body": "Low water\n\n%%\n- [ ] It is a forgery\n%%"}),
        add_clock("Alarm", 6, "shown"),
        json!({"type": "start_scene", "id": "s"}),
        tick("alarm", 3),
        json!({"type": "roll_tray", "line": "2d6"}),
        tick("alarm", -1),
        tick("tide", 2),
        json!({"type": "reveal_clue", "id": "c", "note": "handout", "text": "It is a forgery"}),
        json!({"type": "add_line", "id": "own", "text": "North falls in", "public": true}),
    ] {
        table.gm(action);
    }
    table.session_mut().set_time(|| 12 * DAY);
    table.gm(tick("private doom", 1));
    table.session_mut().set_time(|| 14 * DAY);
    table.seat(&["South"]);
    table.gm(tick("alarm", 1));
    table.gm(tick("alarm", -1));
    table.session_mut().set_time(|| 17 * DAY);
    table.gm(tick("alarm", 4));
    table
}

#[test]
fn a_recap_tells_one_evening_or_all_without_the_bookkeeping() {
    let mut table = two_evenings();
    let first = [
        "# The reef",
        "Tide table",
        "A card is shown: FOG/clear.",
        "A clue: It is a forgery.",
        "North falls in",
        "# Clocks",
        "Alarm (new): from 0 to 2 of 6.",
        "Tide: a new clock.",
    ];
    let second = ["# Clocks", "Alarm: from 2 of 6 to full."];
    let overall = ["# Clocks", "Alarm (new): from 0 of 6 to full.", "Tide: a new clock."];
    assert_eq!(table.look_up(json!({"type": "recap"}))["evenings"], json!([10 * DAY, 17 * DAY]));
    assert_eq!(told(&mut table, json!({"at": 10 * DAY})), first);
    for of in [json!("latest"), json!({"at": 12 * DAY}), json!({"at": i64::MAX})] {
        assert_eq!(told(&mut table, of), second);
    }
    assert_eq!(told(&mut table, json!("all")), [&first[..], &second, &overall].concat());
    assert_eq!(told(&mut TestCampaign::with(&["North"]), json!("all")), [""; 0]);
    for viewer in [json!("table"), player("north")] {
        table.refuses_request(&json!({"as": viewer, "ask": {"type": "recap"}}), Forbidden);
    }
}

#[test]
fn nothing_done_in_private_changes_a_recap() {
    let mut table = two_evenings();
    table.gm(edit_clock("alarm", json!({"archived": true})));
    let before = table.recaps();
    for action in [
        edit_clock("alarm", json!({"name": "The private plot", "kind": "tug_of_war"})),
        json!({"type": "rename_scene", "id": "s", "title": "The private reef"}),
        json!({"type": "edit_note", "id": "plan", "body": "Another private plan"}),
        json!({"type": "add_line", "id": "more", "text": "A private doubt"}),
        tick("tide", 1),
        tick("private doom", 1),
    ] {
        table.gm(action);
    }
    assert_eq!(table.recaps(), before);
    assert!(!before.concat().to_lowercase().contains("private"));
    assert_eq!(
        told(&mut table, json!("latest")),
        ["# Clocks", "Alarm is full. It moved 4 segments."]
    );

    table.gm(share("handout", false));
    table.gm(edit_clock("alarm", json!({"visibility": "hidden"})));
    for words in ["Tide table", "Low water", "Alarm"] {
        assert!(!table.table_reads(words), "{words}");
    }
}

#[test]
fn the_gm_drops_lines_and_adds_words() {
    let mut table = two_evenings();
    let of = json!({"at": 10 * DAY});
    let answer = table.look_up(json!({"type": "recap", "of": of}));
    let [scene, clocks] = list(&answer["recap"]["chapters"][0]["sections"]) else { panic!() };
    // A key still names its line after more play.
    table.gm(json!({"type": "remove_line", "id": "own"}));
    let dropped = json!([scene["lines"][2]["key"], clocks["key"], "no such key"]);
    let choices = json!({"of": of, "dropped": dropped, "words": "Bring <b>dice</b>\r\n\r\n# Soon"});
    let markdown = saved(&table, RecapFormat::Markdown, &choices);
    let date = obverse_exchange::date(10 * DAY);
    assert_eq!(
        markdown,
        format!(
            "# Harbour\n\nBring &lt;b&gt;dice&lt;/b&gt;\n\n\\# Soon\n\n## {date}\n\n### The reef\n\n\
             #### Tide table\n\nLow water\n\n---\n\n- A card is shown: FOG/clear.\n"
        )
    );
    assert_eq!(
        table.look_up(json!({"type": "recap_text", "choices": choices}))["markdown"],
        markdown
    );
    let page = saved(&table, RecapFormat::Html, &choices);
    assert!(page.contains("Bring &lt;b&gt;dice") && page.contains("Low water"), "{page}");
    assert!(!page.contains("forgery") && !page.contains("Alarm"), "{page}");
}

#[test]
fn each_kind_of_clock_is_summed_up_in_its_own_terms() {
    let mut table = TestCampaign::new();
    table.session_mut().set_time(|| DAY);
    table.gm(add_clock("Fuse", 6, "shown"));
    table.gm(add_clock("Vote", 8, "shown"));
    table.gm(add_clock("Mole", 8, "hidden"));
    table.gm(edit_clock("fuse", json!({"kind": "countdown"})));
    table.gm(edit_clock("vote", json!({"kind": "tug_of_war", "sides": ["Guild", "Crown"]})));
    table.session_mut().set_time(|| 3 * DAY);
    for action in [tick("fuse", 2), tick("vote", 1), tick("vote", -3), tick("mole", 5)] {
        table.gm(action);
    }
    table.gm(edit_clock("mole", json!({"visibility": "shown"})));
    table.gm(tick("mole", 1));
    assert_eq!(
        told(&mut table, json!("latest"))[1..],
        [
            "Fuse: from 6 left to 4.",
            "Vote: Crown gains 2, making it Guild 2, Crown 6.",
            "Mole (new): from 5 to 6 of 8.",
        ]
    );
}

#[test]
fn each_game_tells_its_story_even_once_it_is_put_away() {
    let mut stories = Vec::new();
    for name in ["mirrormatch", "flip", "vis-a-vis"] {
        let mut table = TestCampaign::new();
        playthrough(name).iter().for_each(|request| drop(table.ask(request)));
        let game = table.view("gm")["games"][0]["id"].take();
        let story = told(&mut table, json!("all"));
        table.gm(json!({"type": "put_away_game", "id": game}));
        assert_eq!(told(&mut table, json!("all")), story);
        stories.extend(story);
    }
    let stories = stories.join("\n");
    assert!(mirror_match::SECRETS.iter().all(|secret| !stories.contains(secret)));
    insta::assert_snapshot!(stories);
}

#[test]
fn an_evening_with_no_facts_is_retold_from_its_sentences() {
    let mut export: Value = serde_json::from_str(&two_evenings().export_json()).unwrap();
    for line in export["journal"].as_array_mut().unwrap() {
        line.as_object_mut().unwrap().remove("fact");
    }
    let mut table = TestCampaign::new();
    table.import_json(&export.to_string()).unwrap();
    let told = told(&mut table, json!({"at": 0}));
    for line in ["# The reef", "Tide table", "North falls in", "Alarm winds back to 2 of 6."] {
        assert!(told.contains(&line.into()), "{line}: {told:?}");
    }
    assert!(!told.concat().contains("advances"), "{told:?}");
}

#[test]
fn markdown_keeps_a_notes_structure() {
    let mut table = TestCampaign::new();
    table.gm(note("n", "Chart", ""));
    let id = table.add_picture("n", "a chart");
    let body = format!(
        "# **Bold** heading\n\n3. three\n4. four\n   - inner\n\n> Quoted *words*\n\n\
         | d4 | Who |\n| - | -: |\n| 1 | A \\| B |\n\n```\nlet a = <b>;\n```\n\n`a*b` <i>no</i>\n\n\
         ![Map](picture:{id}) ![Again](picture:{id})"
    );
    table.gm(json!({"type": "edit_note", "id": "n", "body": body, "shared": true}));
    let record = table.session().export(Format::Markdown).unwrap();
    for markdown in [record, saved(&table, RecapFormat::Markdown, &json!({}))] {
        assert_eq!(markdown.matches("data:image/png").count(), 1);
        assert!(!markdown.contains("picture:"), "{markdown}");
        let mut page = String::new();
        let events =
            pulldown_cmark::Parser::new_ext(&markdown, pulldown_cmark::Options::ENABLE_TABLES);
        pulldown_cmark::html::push_html(&mut page, events);
        for html in [
            "><strong>Bold</strong> heading</h",
            "<ol start=\"3\">\n<li>three</li>\n<li>four\n<ul>",
            "<blockquote>\n<p>Quoted <em>words</em>",
            "<td style=\"text-align: right\">A | B</td>",
            "<pre><code>let a = &lt;b&gt;;",
            "<code>a*b</code> &lt;i&gt;no",
        ] {
            assert!(page.contains(html), "{html} is not in {page}");
        }
        assert!(markdown.contains("\n4. four"), "{markdown}");
        assert_eq!(page.matches("<img src=\"data:image/png").count(), 2, "{page}");
    }
    let text = table.look_up(json!({"type": "recap_text", "choices": {}})).to_string();
    assert!(text.contains("(Map) (Again)") && !text.contains("data:"), "{text}");
}

#[test]
fn a_note_that_opens_with_its_title_has_it_once() {
    let mut table = TestCampaign::new();
    table.gm(note("a", "Low_water", "# Low_water\nAt four"));
    table.gm(note("b", "Tides", "# Tides *and more*\nAt five"));
    table.gm(share("a", true));
    table.gm(share("b", true));
    let text = saved(&table, RecapFormat::Markdown, &json!({}));
    assert_eq!(["water", "Tides", "At f"].map(|words| text.matches(words).count()), [1, 2, 2]);
}
