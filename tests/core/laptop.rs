//! Passing the laptop, as the GM's window experiences it.

use obverse_rules::Refusal;
use obverse_table::{Desk, LibraryRequest, read_action};
use serde_json::{Value, json};

use crate::{
    mirror_match::{SECRETS, before, dice, mv},
    support::*,
};

struct Window {
    desk: Desk,
    table: TestCampaign,
}

impl Window {
    fn on(mut table: TestCampaign) -> Self {
        table.close();
        let desk = Desk::new(table.data_dir(), Some(&table.path()));
        Self { desk, table }
    }

    /// As from the menu, with no file named.
    fn restart(self) -> Self {
        let Self { desk, table } = self;
        drop(desk);
        let desk = Desk::new(table.data_dir(), None);
        Self { desk, table }
    }

    fn act(&mut self, action: Value) -> Result<(), Refusal> {
        self.desk.act(read_action(action)?, None)
    }

    fn does(&mut self, name: &str) {
        self.act(json!({ "type": name })).unwrap();
    }

    fn pass_to(&mut self, player: &str) {
        self.act(json!({"type": "pass_laptop", "game": "game", "to": player})).unwrap();
    }

    fn view(&self) -> Value {
        json!(self.desk.view())
    }

    fn for_whom(&self) -> Value {
        self.view()["cover"]["to"]["id"].take()
    }

    fn secrets(&self) -> Vec<&str> {
        let sent = self.view().to_string();
        SECRETS.into_iter().filter(|words| sent.contains(words)).collect()
    }
}

#[test]
fn each_judge_in_turn_gets_only_their_own_view() {
    let mut window = Window::on(before("add_dice", 1));
    assert_eq!(window.secrets().len(), SECRETS.len());
    window.pass_to("east");
    for (judge, held) in ["east", "south", "west"].into_iter().zip(SECRETS.chunks(2)) {
        assert_eq!(window.for_whom(), judge);
        assert!(window.secrets().is_empty());
        assert_eq!(window.act(dice(judge, "d4", "d6")).unwrap_err().code, Forbidden);
        window.does("claim_laptop");
        assert_eq!(window.secrets(), held);
        window.act(dice(judge, "d4", "d6")).unwrap();
    }
    assert_eq!(window.for_whom(), "north");
    window.does("hand_on");
    assert!(window.for_whom().is_null() && window.secrets().is_empty());
    assert_eq!(window.act(json!({"type": "claim_laptop"})).unwrap_err().code, Forbidden);
    window.does("take_laptop_back");
    let probe = mv("roll_faces", json!({"player": "444", "gm": "666"}));
    assert_eq!(window.act(probe).unwrap_err().code, Forbidden);
    assert_eq!(window.view()["view"]["undo"]["label"], "frame North's first scene");
}

#[test]
fn its_holder_can_do_nothing_of_the_gms() {
    let mut window = Window::on(before("add_dice", 1));
    window.pass_to("east");
    window.does("claim_laptop");
    let before = window.view();
    for action in [
        json!({"type": "undo"}),
        json!({"type": "set_pin"}),
        json!({"type": "pass_laptop", "game": "game", "to": "south"}),
        add_clock("Alarm", 6, "shown"),
        mv("abandon", json!({})),
    ] {
        assert_eq!(window.act(action.clone()).unwrap_err().code, Forbidden, "{action}");
    }
    assert_eq!(window.act(dice("south", "d4", "d4")).unwrap_err().code, OutOfTurn);
    let path = window.table.path();
    for request in [LibraryRequest::Close, LibraryRequest::Duplicate { path }] {
        assert_eq!(window.desk.manage(request).unwrap_err().code, Forbidden);
    }
    assert_eq!(window.view(), before);
}

#[test]
fn a_restart_gets_round_neither_the_cover_nor_the_pin() {
    let mut window = Window::on(before("add_dice", 1));
    assert_eq!(window.act(json!({"type": "set_pin", "pin": "12"})).unwrap_err().code, Invalid);
    window.act(json!({"type": "set_pin", "pin": "83157264"})).unwrap();
    window.pass_to("east");
    window.does("claim_laptop");
    let mut window = window.restart();
    assert_eq!(window.view()["cover"]["claimed"], true);
    assert!(window.secrets().is_empty());
    assert!(window.table.files_holding(&["83157264"]).is_empty());

    let take_back = |pin: Value| json!({"type": "take_laptop_back", "pin": pin});
    for guess in [json!(null), json!(""), json!("0000"), json!("8315"), json!("1234")] {
        assert_eq!(window.act(take_back(guess)).unwrap_err().code, WrongPin);
    }
    assert!(window.act(take_back(json!("83157264"))).unwrap_err().message.contains("Wait"));
    let mut window = window.restart();
    window.act(take_back(json!("83157264"))).unwrap();
    assert_eq!(window.view()["screen"], "campaign");
    assert_eq!(window.restart().view()["screen"], "library");
}

#[test]
fn the_deal_and_a_secrets_vote_go_round_the_same_way() {
    let mut window = Window::on(before("finish", 5));
    window.pass_to("north");
    window.does("claim_laptop");
    assert_eq!(window.secrets(), ["VINDICTIVE", "forgiving"]);
    window.act(mv("read_card", json!({"player": "north"}))).unwrap();
    assert_eq!(window.for_whom(), "east");
    window.does("hand_on");
    assert_eq!(window.for_whom(), "south");

    let mut window = Window::on(before("count_votes", 5));
    window.pass_to("south");
    for voter in ["south", "west", "north"] {
        assert_eq!(window.for_whom(), voter);
        window.does("claim_laptop");
        assert!(window.secrets().contains(&"RUTHLESS"));
        window.act(mv("vote", json!({"voter": voter, "aye": false}))).unwrap();
    }
    assert!(window.for_whom().is_null());
}

#[test]
fn the_window_and_the_passed_laptop_refuse_a_stale_move() {
    let mut table = before("add_dice", 1);
    let step = table.step().as_str().map(String::from);
    let mut window = Window::on(table);
    let act = |window: &mut Window, action: Value, step: Option<String>| {
        window.desk.act_at(read_action(action).unwrap(), None, step).map_err(|why| why.code)
    };
    assert_eq!(act(&mut window, dice("south", "d4", "d6"), Some("old".into())), Err(Stale));
    window.pass_to("east");
    window.does("claim_laptop");
    assert_eq!(act(&mut window, dice("east", "d4", "d6"), Some("old".into())), Err(Stale));
    assert_eq!(act(&mut window, dice("east", "d4", "d6"), step), Ok(()));
}

#[test]
fn typing_on_the_passed_laptop_is_one_undo_step() {
    let mut window = Window::on(before("add_dice", 1));
    window.act(json!({"type": "add_sheet", "id": "s", "player": "east", "name": "A"})).unwrap();
    window.pass_to("east");
    window.does("claim_laptop");
    for name in ["Ad", "Ada"] {
        let edit =
            json!({"type": "edit_sheet", "id": "s", "edit": {"type": "describe", "name": name}});
        window.desk.act(read_action(edit).unwrap(), Some("name".into())).unwrap();
    }
    window.does("take_laptop_back");
    window.does("undo");
    assert_eq!(window.view()["view"]["sheets"][0]["name"], "A");
}

#[test]
fn a_skipped_judge_stays_skipped_and_the_active_player_shakes_the_cup() {
    let mut window = Window::on(before("add_dice", 1));
    window.pass_to("east");
    window.does("hand_on");
    for judge in ["south", "west"] {
        assert_eq!(window.for_whom(), judge);
        window.does("claim_laptop");
        window.act(dice(judge, "d4", "d6")).unwrap();
    }
    assert!(window.for_whom().is_null());

    window.does("take_laptop_back");
    window.pass_to("east");
    window.does("claim_laptop");
    window.act(dice("east", "d4", "d6")).unwrap();
    assert_eq!(window.for_whom(), "north");
    window.does("claim_laptop");
    window.act(mv("roll", json!({}))).unwrap();
    assert!(window.for_whom().is_null());
}

#[test]
fn an_institutions_vote_goes_round_and_a_skip_leaves_the_next_voter_free_to_vote() {
    let mut window = Window::on(before("vote", 1));
    window.pass_to("east");
    window.does("hand_on");
    for voter in ["south", "west"] {
        assert_eq!(window.for_whom(), voter);
        window.does("claim_laptop");
        assert!(window.view().to_string().contains(r#""type":"vote""#));
        window.act(mv("vote", json!({"voter": voter, "aye": true}))).unwrap();
    }
    assert!(window.for_whom().is_null());
}

#[test]
fn a_pause_shows_on_the_cover_and_the_gm_can_still_take_the_laptop_back() {
    let mut window = Window::on(before("add_dice", 1));
    window.pass_to("east");
    window.does("claim_laptop");
    window.does("pause");
    assert_eq!(window.view()["cover"]["paused"], true);
    window.does("take_laptop_back");
    assert_eq!(window.view()["view"]["paused"], true);
}
