//! Groups, kinds, races, links and the archive.

use serde_json::{Value, json};

use crate::support::*;

pub fn edit(id: &str, mut fields: Value) -> Value {
    (fields["type"], fields["id"]) = ("edit_clock".into(), id.into());
    fields
}

pub fn link(id: &str, to: &str, effect: &str) -> Value {
    json!({"type": "link_clock", "id": id, "link": {"to": to, "effect": effect}})
}

pub fn with(clocks: &[(&str, i64, &str)]) -> TestCampaign {
    let mut table = TestCampaign::new();
    for (name, segments, visibility) in clocks {
        table.gm(add_clock(name, *segments, visibility));
    }
    table
}

pub fn last_line(table: &mut TestCampaign, viewer: &str) -> Value {
    list(&table.view(viewer)["journal"]).last().unwrap()["text"].clone()
}

#[test]
fn filling_a_clock_runs_its_chain_of_links_as_one_step() {
    let mut table = with(&[("A", 1, "shown"), ("B", 1, "hidden"), ("C", 4, "hidden")]);
    for (from, to, effect) in [("a", "b", "tick"), ("b", "c", "tick"), ("b", "c", "reveal")] {
        table.gm(link(from, to, effect));
    }
    table.refuses(link("c", "a", "reveal"), AgainstRules);
    table.refuses(link("a", "a", "tick"), AgainstRules);
    let before = table.view("gm")["clocks"].take();
    table.gm(tick("a", 1));
    let view = table.gm(tick("a", 1));
    assert_eq!(each(&view["clocks"], "filled"), json!([1, 1, 1]));
    assert_eq!(view["undo"]["witnessed"], true);
    assert_eq!(each(&table.view("table")["clocks"], "name"), json!(["A", "C"]));
    assert_eq!(table.undo()["clocks"], before);
    let view = table.gm(json!({"type": "remove_clock", "id": "c"}));
    assert_eq!(view["clocks"][1]["links"], json!([]));
}

#[test]
fn a_group_ticks_together_and_the_archive_is_out_of_play() {
    let mut table =
        with(&[("A", 4, "shown"), ("B", 4, "shown"), ("C", 4, "shown"), ("D", 4, "shown")]);
    for id in ["a", "b", "c"] {
        table.gm(edit(id, json!({"group": "Docks"})));
    }
    table.gm(edit("b", json!({"archived": true})));
    let view = table.gm(json!({"type": "tick_group", "group": "Docks", "by": 2}));
    assert_eq!(each(&view["clocks"], "filled"), json!([2, 2, 0]));
    assert_eq!(each(&view["archived"], "filled"), json!([0]));
    assert_eq!(each(&table.view("table")["clocks"], "name"), json!(["A", "C", "D"]));
    table.refuses(json!({"type": "tick_group", "group": "City", "by": 1}), NotFound);
    let history = table.look_up(json!({"type": "clock_history", "id": "a"}));
    assert_eq!(
        each(&history["lines"], "text"),
        json!(["A clock starts: A.", "A advances to 2 of 4."])
    );
}

#[test]
fn countdowns_and_tugs_of_war_speak_their_own_way() {
    let mut table = with(&[("Fuse", 3, "shown"), ("Vote", 6, "shown")]);
    table.gm(edit("fuse", json!({"kind": "countdown"})));
    table.gm(edit("vote", json!({"kind": "tug_of_war", "sides": ["Guild", "Crown"]})));
    for (id, by, line) in [
        ("fuse", 1, "Fuse has 2 left."),
        ("fuse", 2, "Fuse runs out."),
        ("vote", 1, "Vote: Guild 4, Crown 2."),
        ("vote", -9, "Vote goes to Crown."),
    ] {
        table.gm(tick(id, by));
        assert_eq!(last_line(&mut table, "table"), line);
    }
}

#[test]
fn the_first_to_fill_wins_a_race_and_a_hidden_runner_shows_in_nothing() {
    let race = |spy_runs: bool| {
        let mut table = with(&[("Flee", 2, "shown"), ("Hunt", 2, "shown"), ("Spy", 2, "hidden")]);
        for id in ["flee", "hunt", "spy"] {
            table.gm(edit(id, json!({"race": "Chase", "group": "Secret plan", "note": "Secret"})));
        }
        for id in ["spy", "hunt", "flee"].into_iter().skip(usize::from(!spy_runs)) {
            table.gm(tick(id, 2));
        }
        let won = |view: Value| each(&each(&view["clocks"], "race"), "won");
        assert_eq!(won(table.view("gm")), json!([false, !spy_runs, spy_runs]));
        assert_eq!(won(table.view("table")), json!([false, true]));
        table.view("table").to_string()
    };
    assert_eq!(race(true), race(false));
    assert!(race(true).contains("Hunt wins the race.") && !race(true).contains("Secret"));
}

#[test]
fn a_race_that_one_tick_runs_through_has_one_winner_for_each_viewer() {
    let mut table = with(&[("A", 1, "hidden"), ("B", 1, "hidden"), ("C", 1, "shown")]);
    for id in ["a", "b", "c"] {
        table.gm(edit(id, json!({"race": "Chase"})));
    }
    for (from, to, effect) in [("a", "b", "reveal"), ("a", "b", "tick"), ("b", "c", "tick")] {
        table.gm(link(from, to, effect));
    }
    table.gm(tick("a", 1));
    let mut winners = |viewer| {
        let view = table.view(viewer);
        let lines = list(&view["journal"]).iter().filter_map(|line| line["text"].as_str());
        lines.filter_map(|text| text.strip_suffix(" wins the race.")).collect::<String>()
    };
    assert_eq!([winners("gm"), winners("table")], ["AB", "B"]);
}
