//! Shortcut numbers and undo while the laptop is the display.

use obverse_table::{Desk, read_action};
use serde_json::{Value, json};

use crate::support::*;

/// Clock 1 is hidden, 2 is masked and 3 is shown. An archived one has no number.
fn with_clocks() -> TestCampaign {
    let mut table = TestCampaign::new();
    for (name, seen) in
        [("Old", "shown"), ("Mole", "hidden"), ("Stirs", "masked"), ("Alarm", "shown")]
    {
        table.gm(add_clock(name, 6, seen));
    }
    table.gm(json!({"type": "edit_clock", "id": "old", "archived": true}));
    table
}

pub fn in_table_mode(table: &mut TestCampaign) -> Desk {
    table.close();
    let mut desk = Desk::new(table.data_dir(), Some(&table.path()));
    desk.set_table_mode(true).unwrap();
    desk
}

fn numbered(number: i64, by: i64) -> Value {
    json!({"type": "tick_numbered_clock", "number": number, "by": by})
}

pub fn act(desk: &mut Desk, action: Value) -> Result<(), Code> {
    desk.act(read_action(action).unwrap(), None).map_err(|why| why.code)
}

fn filled(desk: &Desk) -> Value {
    each(&json!(desk.view())["view"]["clocks"], "filled")
}

#[test]
fn a_number_means_one_clock_in_both_modes() {
    let mut table = with_clocks();
    table.gm(numbered(1, 1));
    assert_eq!(each(&table.gm(numbered(3, 1))["clocks"], "filled"), json!([1, 0, 1]));
    table.refuses(numbered(4, 1), NotFound);
    for number in [0, 10, i64::MIN] {
        table.refuses(numbered(number, 1), Invalid);
    }
    let mut desk = in_table_mode(&mut table);
    let seen = desk.view();
    for number in [1, 2, 4] {
        assert_eq!(act(&mut desk, numbered(number, 1)), Ok(()));
        assert_eq!(desk.view(), seen);
    }
    act(&mut desk, numbered(3, 1)).unwrap();
    desk.set_table_mode(false).unwrap();
    assert_eq!(filled(&desk), json!([1, 0, 2]));
}

#[test]
fn only_the_ticks_of_this_stretch_are_undone_and_redone() {
    let [undo, redo] = ["undo", "redo"].map(|name| json!({ "type": name }));
    let mut table = with_clocks();
    table.gm(tick("mole", 1));
    table.gm(tick("mole", 1));
    table.undo();
    let mut desk = in_table_mode(&mut table);
    assert_eq!(act(&mut desk, redo.clone()), Err(NothingToRedo));
    // Winding back an empty clock changes nothing, so it must not open the hidden tick to undo.
    act(&mut desk, numbered(3, -1)).unwrap();
    assert_eq!(act(&mut desk, undo.clone()), Err(NothingToUndo));

    for action in [numbered(3, 1), tick("alarm", 2), undo.clone(), undo.clone()] {
        act(&mut desk, action).unwrap();
    }
    assert_eq!(act(&mut desk, undo.clone()), Err(NothingToUndo));
    act(&mut desk, redo).unwrap();
    assert_eq!(filled(&desk), json!([null, 1]));

    desk.set_table_mode(false).unwrap();
    desk.set_table_mode(true).unwrap();
    assert_eq!(act(&mut desk, undo), Err(NothingToUndo));
}

#[test]
fn a_lesson_can_be_paged_and_ended_but_nothing_else_shown() {
    let show = |what: Value| json!({"type": "show", "what": what});
    let page = |page: u8| show(json!({"type": "lesson", "game": "flip", "page": page}));
    let mut table = with_clocks();
    table.refuses(show(json!({"type": "lesson", "game": "chess", "page": 0})), NotFound);
    table.gm(page(0));
    let mut desk = in_table_mode(&mut table);
    assert_eq!(act(&mut desk, page(1)), Ok(()));
    assert_eq!(json!(desk.view())["view"]["stage"]["lesson"]["page"], 1);
    assert_eq!(act(&mut desk, show(json!({"type": "clocks"}))), Err(Forbidden));
    assert_eq!(act(&mut desk, show(json!({"type": "follow"}))), Ok(()));
    assert_eq!(act(&mut desk, page(0)), Err(Forbidden));
}
