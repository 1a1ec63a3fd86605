//! What a GM brings from other tools, through `obverse-cli import`.

use std::fs;

use obverse_exchange::{Reading, could_be_either, read_file_as};
use obverse_table::{ImportBatch, Source};
use serde_json::{Value, json};

use crate::{cli::run, support::*};

/// Imports bytes under a file name, and gives the report and the campaign, or else the complaint.
pub fn import(name: &str, bytes: impl AsRef<[u8]>) -> Result<(String, TestCampaign), String> {
    let mut table = TestCampaign::new();
    let source = table.folder.path().join(name);
    fs::write(&source, bytes).unwrap();
    table.close();
    fs::remove_file(table.path()).unwrap();
    let report = run(&table, "import", &[source.to_str().unwrap()]);
    assert_eq!(table.path().exists(), report.is_ok());
    table.reopen();
    Ok((report?, table))
}

pub fn sample(name: &str) -> String {
    fs::read_to_string(fixture(&format!("imports/{name}"))).unwrap()
}

/// Each as "group|name|filled/segments|visibility".
pub fn clocks(table: &mut TestCampaign) -> Vec<String> {
    let line = |c: &Value| {
        let [group, name, seen] =
            ["group", "name", "visibility"].map(|key| c[key].as_str().unwrap());
        format!("{group}|{name}|{}/{}|{seen}", c["filled"], c["segments"])
    };
    list(&table.view("gm")["clocks"]).iter().map(line).collect()
}

fn notes(table: &mut TestCampaign) -> Vec<Value> {
    let ids = each(&table.view("gm")["notes"], "id");
    let read = |id: &Value| {
        let note = &table.look_up(json!({"type": "note", "id": id}))["note"];
        json!([note["title"], note["body"]])
    };
    list(&ids).iter().map(read).collect()
}

pub const SAMPLES: [(&str, &[&str], &str); 5] = [
    (
        "clocks.csv",
        &[
            "Lighthouse|The lamp gutters|3/8|shown",
            "Wreckers|Lure, then board|1/6|masked",
            "Wreckers|Señor Reyes talks|0/4|hidden",
        ],
        "A spreadsheet",
    ),
    (
        "scene.fari.json",
        &["|Hull & mast|2/3|hidden", "|Hold|1/2|hidden"],
        "Track: Stress 1 of 1, hidden",
    ),
    ("foundry.json", &["|Fog|2/4|hidden", "|Tide|0/10|hidden"], "Counter: Favour 3, hidden"),
    ("obsidian.json", &["Crews|Mutiny|4/6|hidden"], "Counter: Rum 2, hidden"),
    ("iron-vault.md", &["|Storm: landfall|2/6|hidden"], "Iron Vault"),
];

#[test]
fn each_format_is_known_by_its_content_however_it_was_saved() {
    for (name, expected, reported) in SAMPLES {
        let text = sample(name);
        let utf16 =
            |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let savings: [Vec<u8>; 6] = [
            text.clone().into(),
            format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
            text.replace('\n', "\r").into(),
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
            text.chars().map(|c| c as u8).collect(),
        ];
        for bytes in savings {
            let (report, mut table) = import("download.txt", bytes).unwrap();
            assert_eq!(clocks(&mut table), expected, "{name}");
            assert!(report.contains(reported), "{report}");
        }
    }
}

#[test]
fn a_spreadsheet_may_be_untidy() {
    for text in [
        "My clocks;;\n\n NAME ; Segments ;filled\n;;\nLure, then board ; 6,0 ; 1\n",
        "sep=\t\nname\tsize\tprogress\t\nLure, then board\t6.0\t1\t\n\n",
        "name,segments,filled\n\"Lure, then board\",6E+00,１",
        "filled, segments, name\n1, 6, \"Lure, then board\"\nfilled, segments, name",
    ] {
        let (_, mut table) = import("a.csv", text).unwrap();
        assert_eq!(clocks(&mut table), ["|Lure, then board|1/6|hidden"], "{text}");
    }
}

#[test]
fn a_spreadsheets_total_is_no_clock() {
    let (report, mut table) = import("a.csv", "name,segments\nFog,4\nTide,6\nTotal,10").unwrap();
    assert_eq!(clocks(&mut table).len(), 2);
    assert!(report.contains("Left out: Row 4"));
}

#[test]
fn faris_text_becomes_notes_and_its_characters_are_read_in_every_layout() {
    let (_, mut table) = import("a.json", sample("scene.fari.json")).unwrap();
    let reef = json!(["The reef", "Low water at **four**.\n- Gulls &lt;everywhere&gt;"]);
    assert_eq!(notes(&mut table), [reef, json!(["Wreck", "**Aspect**\nSlick with weed"])]);

    let block =
        json!({"type": "SlotTracker", "meta": {"asClock": true}, "value": [{"checked": true}, {}]});
    let sections = |label| json!([{"label": label, "blocks": [block]}]);
    let pages = [
        json!({"sections": sections("Old")}),
        json!({"sections": {"left": sections("Left"), "right": sections("Right")}}),
        json!({"rows": [{"columns": [{"sections": sections("New")}]}]}),
    ];
    let characters = pages.map(|page| json!({"name": "Ash", "pages": [page]}));
    let full = json!({"fariType": "full", "characters": characters});
    let (_, mut table) = import("a.json", full.to_string()).unwrap();
    assert_eq!(
        clocks(&mut table),
        ["Old", "Left", "Right", "New"].map(|name| format!("|{name}|1/2|hidden"))
    );
}

/// Notes whose meaning would change if their heading were taken out.
const WHOLE_NOTES: [&str; 4] = [
    "---\ntags: [reef]\n---\n# Rumours\n\n> [!secret]\n> - [x] He lies.",
    "# The keeper %%is the wrecker%%\n\nHe lies.",
    "# The keeper <!--\nis the wrecker -->",
    "# Rumours\n\n---\nHe lies.\n\n---",
];

#[test]
fn any_other_text_is_a_private_note() {
    let table_in_prose = "| name | segments |\n| --- | --- |\n| Fog | 4 |";
    for (text, title, body) in [
        ("# Rumours\n\nThe keeper *lies*.\n", "Rumours", "The keeper *lies*."),
        ("[Map](x) of the reef", "reef", "[Map](x) of the reef"),
        (table_in_prose, "reef", table_in_prose),
    ]
    .into_iter()
    .chain(WHOLE_NOTES.map(|text| (text, "reef", text)))
    {
        let (_, mut table) = import("reef.md", text).unwrap();
        assert_eq!(notes(&mut table), [json!([title, body])]);
        assert_eq!(table.view("table")["notes"], json!([]));
    }
}

#[test]
fn a_wrong_file_is_named_with_the_place_and_the_cause() {
    let too_many = format!("name,segments\n{}", "a,4\n".repeat(2001));
    for (name, text, says) in [
        ("a.csv", "name,segments\nFog,4\n\nTide,six", "Row 4: segments is “six”"),
        ("a.csv", "name,segments\nFog,4.5", "Row 2: segments is “4.5”"),
        ("a.csv", "name;segments\nFog;4,000", "Row 2: segments is “4,000”"),
        ("a.csv", "name,segments\nFog,49", "Row 2: A clock has 1 to 48"),
        ("a.csv", "name,segments,filled\nFog,4,5", "Row 2: This clock can have 0 to 4"),
        ("a.csv", "segments,name\n4,Lure, then board", "Row 2: It has more cells"),
        ("a.csv", "segments,name\n4,\"Fog\n6,Tide\n", "Row 2: A quotation mark"),
        ("a.csv", "name,segments,visibility\nFog,4,secret", "visibility is “secret”"),
        ("a.csv", "name,segments,size\nFog,4,6", "Row 1: two columns"),
        ("a.csv", "Fog,4\nTide,6", "No row has the headings"),
        ("a.csv", &too_many, "more than 2000 clocks"),
        ("a.json", "{\n\"a\": }", "line 2"),
        ("a.json", "{\"a\": 1}", "holds no clocks"),
        ("a.json", "{\"a\":{\"name\":\"Fog\",\"value\":1}}", "“Fog”: max is missing"),
        ("a.json", &"[".repeat(65), "nested more than 64"),
        ("a.json", "{\"obverse\": 99}", "newer Obverse"),
        ("a.md", "---\niron-vault-kind: clock\nname: [\n---", "not sound YAML"),
        ("a.md", &"x".repeat(1024 * 1024 + 1), "at most 1 MB"),
        ("a.xlsx", "PK\u{3}\u{4}", "Save it as CSV"),
        ("000005.ldb", "\0\u{1}", "run this as a script macro"),
        ("000003.log", "abcd\u{10}\0\u{1}", "LevelDB"),
        ("CURRENT", "MANIFEST-000002\n", "LevelDB"),
        ("users.db", "{\"_id\":1}\n{\"_id\":2}", "Choose settings.db"),
        ("settings.db", "{\"_id\":1}\n{\"_id\":", "Line 2 is not a whole record"),
        ("a.md", " \n", "It is empty"),
    ] {
        let complaint = import(name, text).err().unwrap();
        assert!(
            complaint.contains(&format!("“{name}”")) && complaint.contains(says),
            "{complaint}"
        );
    }
}

#[test]
fn several_files_are_one_undo_step_and_one_bad_file_stops_them_all() {
    let mut table = TestCampaign::new();
    table.gm(add_clock("Alarm", 6, "shown"));
    table.close();
    let before = table.bytes();
    let files = SAMPLES.map(|(name, ..)| fixture(&format!("imports/{name}")));
    let files = files.each_ref().map(|file| file.to_str().unwrap());
    assert!(run(&table, "import", &[&files[..], &["nowhere.csv"]].concat()).is_err());
    assert!(before == table.bytes());
    run(&table, "import", &files).unwrap();
    table.reopen();
    assert_eq!(clocks(&mut table).len(), 10);
    assert_eq!(table.undo()["notes"], json!([]));
    assert_eq!(clocks(&mut table), ["|Alarm|0/6|shown"]);
}

#[test]
fn a_pasted_list_is_read_line_by_line() {
    let paste = |text: &str| {
        let mut table = TestCampaign::new();
        let batch = ImportBatch::read(&[Source::List(text.into())]).map_err(|why| why.message)?;
        table.session_mut().import(&batch).unwrap();
        Ok::<_, String>(clocks(&mut table).join(", ").replace("|hidden", ""))
    };
    assert_eq!(
        paste("Fog 4\n\nCrews:\n- Mutiny: 2 / 6\n2. Room 101 (8)\n• Rum\nTide\t4.0").unwrap(),
        "|Fog|0/4, Crews|Mutiny|2/6, Crews|Room 101|0/8, Crews|Rum|0/6, Crews|Tide|0/4"
    );
    assert_eq!(
        paste(
            "Fog 2 of 8\n---\n- [x] Ruin the [[Guild]]: ８\nSpy hidden 4\nRum,4\nFire: 3/6 (masked)"
        )
        .unwrap(),
        "|Fog|2/8, |Ruin the Guild|0/8, |Spy|0/4, |Rum|0/4, |Fire|3/6|masked"
    );
    assert_eq!(paste("Name\tSegments\nFog\t4").unwrap(), "|Fog|0/4");
    assert!(paste("Fog 4\nTide, 6, 2").unwrap_err().contains("Line 2: It has several columns"));
}

#[test]
fn clocks_go_out_as_csv_and_come_back_with_no_formula_between() {
    let mut table = TestCampaign::new();
    for name in ["=1+1", "'=1+1", "@cmd", "Say \"no\", twice", "強欲 🎲"] {
        table.gm(add_clock(name, 6, "masked"));
    }
    table.gm(json!({"type": "edit_clock", "id": "@cmd", "group": "-x", "note": "+a\nb", "kind": "countdown", "filled": 2}));
    table.close();
    let csv = run(&table, "export", &["--format", "csv"]).unwrap();
    assert!(
        csv.contains("\n'=1+1,") && csv.contains("'@cmd,6,2,'-x,masked,countdown,\"'+a\nb\""),
        "{csv}"
    );
    let (_, mut again) = import("a.csv", &csv).unwrap();
    again.close();
    assert_eq!(run(&again, "export", &["--format", "csv"]).unwrap(), csv);
}

#[test]
fn a_spreadsheet_is_read_in_its_own_countrys_encoding() {
    for (encoding, names) in [
        (encoding_rs::WINDOWS_1251, ["Маяк гаснет в полночь", "Контрабандисты уходят"]),
        (encoding_rs::WINDOWS_1250, ["Latarnia gaśnie o północy", "Straż przeszukuje łodzie"]),
        (encoding_rs::SHIFT_JIS, ["灯台の火が消える", "密輸業者が逃げる"]),
        (encoding_rs::GBK, ["灯塔在午夜熄灭", "走私者逃离港口"]),
    ] {
        let text = format!("name;segments\r\n{};4\r\n{};4\r\n", names[0], names[1]);
        let (_, mut table) = import("a.csv", encoding.encode(&text).0).unwrap();
        assert_eq!(clocks(&mut table), names.map(|name| format!("|{name}|0/4|hidden")));
    }
}

#[test]
fn a_tug_of_war_starts_in_the_middle_unless_told() {
    let text = "name,segments,filled,kind\nVote,8,,Tug of war\nDuel,8,0,tug-of-war";
    assert_eq!(
        clocks(&mut import("a.csv", text).unwrap().1),
        ["|Vote|4/8|hidden", "|Duel|0/8|hidden"]
    );
}

#[test]
fn a_note_that_holds_a_table_is_a_note_until_the_gm_says_otherwise() {
    let prose = "Two boats came in.\nOne leaks.\n\nName, Size\nSkiff, 4";
    let bars = "Boats\n\n| Name | Size |\n| --- | --- |\n| Skiff | 4 |\n\nOne leaks.";
    for (name, text) in [("a.md", prose), ("a.txt", prose), ("a.md", bars)] {
        let (_, mut table) = import(name, text).unwrap();
        assert_eq!((notes(&mut table), clocks(&mut table)), (vec![json!(["a", text])], vec![]));
        assert!(could_be_either(name, text.as_bytes()));
        let read = read_file_as(name, text.into(), Reading::Table).unwrap();
        assert_eq!((read.parcel.clocks.len(), read.parcel.notes.len()), (1, 0));
        assert!(!read.left_out.is_empty());
    }
    let titled = "Boats\t\nName\tSize\nSkiff\t4";
    assert_eq!(clocks(&mut import("a.txt", titled).unwrap().1), ["|Skiff|0/4|hidden"]);
    let read = read_file_as("a.txt", titled.into(), Reading::Note).unwrap();
    assert_eq!(read.parcel.notes, [("a".into(), titled.into())]);
    for (name, text) in [("a.md", "Name, Size\nSkiff, small"), ("a.csv", titled), ("a.md", "Hi")] {
        assert!(!could_be_either(name, text.as_bytes()), "{text}");
    }
}

#[test]
fn older_fari_files_are_known_by_their_shape() {
    let info =
        json!({"type": "InfoText", "label": "Info Text", "value": "<b>Mate </b>of<i> </i>100%%"});
    let sheet = json!({"name": "Ash", "pages": [{"sections": [{"blocks": [info]}]}]});
    let (_, mut table) = import("a.json", sheet.to_string()).unwrap();
    assert_eq!(notes(&mut table), [json!(["Ash", "**Mate** of 100%&#37;"])]);

    let scene = json!({"name": "Reef", "aspects": {
        "a": {"title": "Fog", "content": ""},
        "b": {"title": "Wreck", "content": "Slick", "tracks": [{"name": "Hull"}],
            "consequences": [{"name": "Mild", "value": "Holed"}]},
    }});
    let (report, mut table) = import("a.json", scene.to_string()).unwrap();
    assert_eq!(
        notes(&mut table),
        [json!(["Reef", "Fog"]), json!(["Wreck", "Slick\n\n**Mild**\nHoled"])]
    );
    assert!(report.contains("Left out: Hull"));
}

#[test]
fn an_older_foundry_world_gives_its_latest_clocks() {
    let setting = |filled: u8| {
        let value = json!({"k": {"name": "Fog", "value": filled, "max": 6}}).to_string();
        json!({"_id": "b", "key": "global-progress-clocks.activeClocks", "value": value})
    };
    let other = json!({"_id": "a", "key": "core.time", "value": "0"});
    let lines = format!("{other}\n{}\n{}\n{other}\n", setting(1), setting(2));
    for text in [lines.clone(), json!([other, setting(2)]).to_string()] {
        assert_eq!(clocks(&mut import("settings.db", text).unwrap().1), ["|Fog|2/6|hidden"]);
    }
    let deleted = lines + r#"{"$$deleted":true,"_id":"b"}"#;
    assert!(import("settings.db", deleted).err().unwrap().contains("holds no clocks"));
}

#[test]
fn a_resolved_iron_vault_clock_is_archived() {
    for (tags, archived) in [("complete", 1), ("[a, complete]", 1), ("[incomplete]", 0)] {
        let text = format!("---\ntags: {tags}\niron-vault-kind: clock\nsegments: 4\n---");
        let view = import("a.md", text).unwrap().1.view("gm");
        assert_eq!(list(&view["archived"]).len(), archived, "{tags}");
        assert_eq!(list(&view["clocks"]).len(), 1 - archived, "{tags}");
    }
}

#[test]
fn what_copying_leaves_behind_is_tidied_or_named() {
    let csv = "```csv\nname,segments,group\n\"Fog\u{a0}rolls\nin\",4,Sea\u{a0}wall\n```";
    let json = json!({"a": {"name": "Fog\trolls in\0", "max": 4}}).to_string();
    assert_eq!(clocks(&mut import("a.csv", csv).unwrap().1), ["Sea wall|Fog rolls in|0/4|hidden"]);
    assert_eq!(clocks(&mut import("a.json", json).unwrap().1), ["|Fog rolls in|0/4|hidden"]);
    let complaint = import("a.md", "# Ships\nTwo came in\0\nOne leaks.\n").err().unwrap();
    assert!(complaint.contains("line 2 has a control code"), "{complaint}");
}
