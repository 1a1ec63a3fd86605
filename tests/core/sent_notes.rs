//! Notes that the GM sends to one player.

use serde_json::{Value, json};

use crate::support::*;

fn send(to: &str) -> Value {
    json!({"type": "send_note", "id": "letter", "to": to})
}

fn with_a_letter() -> TestCampaign {
    let mut table = TestCampaign::with(&["North", "East"]);
    let body = "Meet me. %%He is lying.%% Ask [[Smuggler]]. ![[Smuggler]]";
    table.gm(json!({"type": "add_note", "id": "plot", "title": "Smuggler", "body": "Poison."}));
    table.gm(json!({"type": "add_note", "id": "letter", "title": "A letter", "body": body}));
    table
}

/// All that a player gets of the letter, or the refusal.
fn reads(table: &mut TestCampaign, id: &str) -> String {
    let request = json!({"as": player(id), "ask": {"type": "note", "id": "letter"}}).to_string();
    let request = obverse_table::Request::read(request.as_bytes()).unwrap();
    match table.session_mut().answer(request) {
        Ok(answered) => json!(answered).to_string(),
        Err(refusal) => refusal.message,
    }
}

#[test]
fn nobody_elses_view_or_recap_changes_by_a_byte() {
    let mut table = with_a_letter();
    let others = |table: &mut TestCampaign| {
        (table.view("table"), table.view(player("east")), reads(table, "east"), table.recaps())
    };
    let before = others(&mut table);
    let (undo, redo) = (json!({"type": "undo"}), json!({"type": "redo"}));
    let edit = json!({"type": "edit_note", "id": "letter", "body": "Meet me at noon."});
    let unsend = json!({"type": "unsend_note", "id": "letter", "from": "north"});
    let remove = json!({"type": "remove_note", "id": "letter"});
    for (action, north_has_it) in [
        (send("north"), true),
        (undo.clone(), false),
        (redo, true),
        (edit, true),
        (json!({"type": "take_back"}), false),
        (undo.clone(), true),
        (unsend, false),
        (undo, true),
        (remove, false),
    ] {
        table.gm(action.clone());
        assert_eq!(reads(&mut table, "north").contains("Meet me"), north_has_it, "{action}");
        assert_eq!(table.view(player("north")).get("sent_notes").is_some(), north_has_it);
        assert!(others(&mut table) == before, "{action}");
    }
}

#[test]
fn the_player_gets_the_public_part_and_nothing_that_it_links_to() {
    let mut table = with_a_letter();
    table.gm(send("north"));
    table.gm(send("east"));
    let edition = |table: &mut TestCampaign| table.view(player("north"))["sent_notes"].take();
    let before = edition(&mut table);
    table.gm(json!({"type": "edit_note", "id": "plot", "title": "Assassin"}));
    table.reopen();
    let read = reads(&mut table, "north");
    assert!(read.contains("Meet me") && read.contains("Smuggler"));
    for secret in ["lying", "Poison", "Assassin", "sent_to"] {
        assert!(!read.contains(secret), "{secret} is in {read}");
    }
    table.gm(json!({"type": "edit_note", "id": "letter", "body": "Run."}));
    assert_ne!(edition(&mut table), before);
}

#[test]
fn a_note_does_not_pass_to_a_newcomer_with_a_leavers_id() {
    let mut table = with_a_letter();
    table.gm(send("north"));
    table.gm(json!({"type": "remove_player", "id": "north"}));
    table.refuses(send("north"), NotFound);
    table.seat(&["North"]);
    assert!(!reads(&mut table, "north").contains("Meet me"));
    table.refuses_as(player("north"), send("north"), Forbidden);
}

#[test]
fn a_note_is_never_both_tied_and_sent() {
    let mut table = with_a_letter();
    table.seat(&["South"]);
    table.gm(
        json!({"type": "new_mirror_match", "id": "game", "players": ["north", "east", "south"]}),
    );
    let tie = json!({"type": "tie_note", "id": "letter", "game": "game"});
    table.gm(send("north"));
    table.refuses(tie.clone(), AgainstRules);
    table.undo();
    table.gm(tie);
    table.refuses(send("north"), AgainstRules);
}

#[test]
fn an_export_keeps_who_was_sent_what() {
    let mut table = with_a_letter();
    table.gm(send("north"));
    table.gm(json!({"type": "share_saved_roll", "id": "2d6-plus", "shared": true}));
    let mut copy = TestCampaign::new();
    copy.import_json(&table.export_json()).unwrap();
    let seen = [&mut table, &mut copy].map(|it| it.view(player("north")));
    for field in ["sent_notes", "saved_rolls"] {
        assert_eq!(list(&seen[0][field]), list(&seen[1][field]));
    }
    assert!(!reads(&mut copy, "east").contains("Meet me"));
}
