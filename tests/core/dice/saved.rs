use serde_json::{Value, json};

use crate::support::*;

fn loot() -> Value {
    let bands = json!([{"label": "Dust"}, {"from": 11, "label": "The smuggled pearl"}]);
    json!({"type": "add_saved_roll", "id": "loot", "name": "Loot", "line": "d20 + 1", "bands": bands})
}

fn edit(edit: Value) -> Value {
    json!({"type": "edit_saved_roll", "id": "loot", "edit": edit})
}

fn own_rolls(table: &mut TestCampaign) -> Value {
    list(&table.view("gm")["saved_rolls"])[3..].into()
}

#[test]
fn a_saved_roll_takes_other_dice_or_another_bonus_and_stays_as_it_was() {
    let mut table = TestCampaign::new();
    let before = table.gm(loot())["saved_rolls"].take();
    let ranges = json!(["1–3", "4–5", "6", "Two sixes"]);
    assert_eq!(each(&before[0]["bands"], "range"), ranges);
    assert_eq!(each(&before[1]["bands"], "range"), json!(["6 or less", "7–9", "10 or more"]));
    for (roll, line, faces, dice, total, outcome) in [
        ("highest-d6", "", json!([3, 1]), "2d6 highest", 3, "It goes badly"),
        ("highest-d6", "3", json!([2, 6, 5]), "3d6 highest", 6, "A clean success"),
        ("highest-d6", "4d6", json!([6, 2, 6, 3]), "4d6 highest", 6, "A critical success"),
        ("highest-d6", "0", json!([6, 6]), "0d6", 6, "A clean success"),
        ("highest-d6", "0d6 leap", json!([5, 2]), "0d6", 2, "It goes badly"),
        ("highest-d6", "3d6kl1", json!([6, 6, 4]), "3d6 lowest", 4, "Success, at a cost"),
        ("2d6-plus", "2", json!([3, 4]), "2d6 + 2", 9, "Success, at a cost"),
        ("2d6-plus", "−1 sneak", json!([3, 4]), "2d6 - 1", 6, "It goes badly"),
        ("2d6-plus", "3d6kh2+1", json!([1, 4, 5]), "3d6kh2 + 1", 10, "A clean success"),
        ("4df-plus", "+2", json!([-1, 0, 1, 1]), "4dF + 2", 3, "Success, and then some"),
        ("loot", "", json!([10]), "d20 + 1", 11, "The smuggled pearl"),
        ("loot", "+0", json!([10]), "1d20", 10, "Dust"),
    ] {
        let view =
            table.gm(json!({"type": "roll_dice", "roll": roll, "line": line, "faces": faces}));
        let tray = &view["tray"];
        assert_eq!(
            json!([tray["line"], tray["total"], tray["outcome"]]),
            json!([dice, total, outcome])
        );
        assert_eq!(view["saved_rolls"], before);
    }
    assert_eq!(table.view("table")["tray"]["label"], "Loot");
    table.refuses(json!({"type": "roll_dice", "roll": "highest-d6", "line": "51"}), Limit);
    table.refuses(json!({"type": "roll_dice", "roll": "loot", "line": "2 2d6"}), Invalid);
    table.refuses(json!({"type": "roll_dice", "roll": "gone"}), NotFound);
}

#[test]
fn a_band_can_be_rolled_outside_the_tray() {
    let mut table = TestCampaign::new();
    table.gm(loot());
    table.gm(json!({"type": "add_saved_roll", "id": "harm", "name": "Harm", "line": "d8"}));
    let campaign = table.session().campaign();
    let rolled = campaign.roll_band(&"loot".into(), Some("d2+20"), &mut seeded(1)).unwrap();
    assert_eq!((rolled.band, rolled.label.as_str()), (1, "The smuggled pearl"));
    assert!((21..=22).contains(&rolled.total));
    campaign.roll_band(&"harm".into(), None, &mut seeded(1)).unwrap_err().says("no band");
}

#[test]
fn bands_are_edited_one_change_at_a_time_and_stay_in_order() {
    let mut table = TestCampaign::new();
    table.gm(loot());
    let first = own_rolls(&mut table);
    let edits = [
        json!({"type": "add_band"}),
        json!({"type": "band_from", "band": 2, "from": 19}),
        json!({"type": "band_label", "band": 2, "label": " A crown "}),
        json!({"type": "add_critical"}),
        json!({"type": "band_label", "band": 3, "label": "Both"}),
        json!({"type": "remove_band", "band": 0}),
        json!({"type": "line", "line": "2d10"}),
    ];
    edits.iter().for_each(|change| drop(table.gm(edit(change.clone()))));
    table.reopen();
    let bands = own_rolls(&mut table)[0]["bands"].take();
    assert_eq!(each(&bands, "range"), json!(["18 or less", "19 or more", "Two 10s"]));
    assert_eq!(each(&bands, "label"), json!(["The smuggled pearl", "A crown", "Both"]));
    edits.iter().for_each(|_| drop(table.undo()));
    assert_eq!(own_rolls(&mut table), first);

    table.gm(edit(json!({"type": "add_band"})));
    let backwards = edit(json!({"type": "band_from", "band": 2, "from": 11}));
    table.refuses(backwards, Invalid).says("11 is not above 11");
    table.refuses(edit(json!({"type": "band_from", "band": 0, "from": 1})), Invalid);
    table.refuses(edit(json!({"type": "remove_band", "band": 3})), NotFound);
    table.refuses(edit(json!({"type": "line", "line": "2d6+x"})), Invalid).says("“x”");
    (3..20).for_each(|_| drop(table.gm(edit(json!({"type": "add_band"})))));
    table.refuses(edit(json!({"type": "add_critical"})), Limit);
    table.refuses(json!({"type": "remove_saved_roll", "id": "2d6-plus"}), AgainstRules);
    let clash = json!({"type": "add_saved_roll", "id": "2d6-plus", "name": "Mine", "line": "d6"});
    table.refuses(clash, IdUsed);
}

#[test]
fn saved_rolls_are_the_gms_alone_and_go_with_exports_and_backups() {
    let mut table = TestCampaign::with(&["East"]);
    table.gm(loot());
    assert!(!table.table_reads("pearl") && !table.table_reads("Loot"));
    for query in ["read_roll", "roll_odds"] {
        let request = json!({"as": player("east"), "ask": {"type": query, "roll": "loot"}});
        table.refuses_request(&request, Forbidden);
    }
    table.session_mut().back_up_now();
    let backups = table.backups();
    assert!(table.files_holding(&["smuggled pearl"]).iter().any(|file| file.starts_with(&backups)));

    let (export, mut other) = (table.export_json(), TestCampaign::with(&["West"]));
    other.import_json(&export).unwrap();
    other.import_json(&export).unwrap();
    assert_eq!(own_rolls(&mut other), own_rolls(&mut table));
    other.gm(edit(json!({"type": "name", "name": "Salvage"})));
    other.import_json(&export).unwrap();
    assert_eq!(each(&own_rolls(&mut other), "name"), json!(["Salvage", "Loot"]));
    other.import_json(&export.replace("d20 + 1", "d20 + x")).unwrap_err().says("“x”");
}
