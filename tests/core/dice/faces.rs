use serde_json::{Value, json};

use super::{empty, roll, rolled};
use crate::support::*;

#[test]
fn a_field_divides_faces_only_at_separators_and_says_how() {
    let mut table = TestCampaign::with(&["East"]);
    for (field, die, count, fits, says) in [
        ("2 6 3", "d6", 3, true, "Read as 2, 6 and 3."),
        ("2.6,3 ", "d6", 3, true, "Read as 2, 6 and 3."),
        ("２６３", "d6", 3, true, "Read as 2, 6 and 3."),
        ("12 5", "d6", 3, false, "Read as 12 and 5. That is one face short."),
        ("12 5", "d12", 2, true, "Read as 12 and 5."),
        ("12", "d12", 2, false, "Read as 12. That is one face short."),
        ("0 7", "d10", 2, true, "Read as 10 and 7."),
        ("1070", "d10", 3, true, "Read as 10, 7 and 10."),
        ("1 2 3", "d6", 1, false, "That is 2 faces too many."),
        ("0", "d6", 1, false, "A d6 cannot show 0."),
        ("2 six", "d6", 2, false, "“six” is not a face."),
    ] {
        let query = json!({"type": "read_faces", "field": field, "dice": vec![die; count]});
        let reading = table.look_up(query.clone());
        assert_eq!(reading["fits"], fits, "{field}");
        assert!(reading["says"].as_str().unwrap().contains(says), "{reading}");
        table.accepts(&json!({"as": player("east"), "ask": query}));
    }
}

#[test]
fn a_game_reads_a_field_strictly_and_released_text_as_it_did() {
    let requests = playthrough("vis-a-vis");
    let at = requests.iter().position(|it| it["do"]["move"]["type"] == "roll").unwrap();
    let mut table = TestCampaign::new();
    requests[..at].iter().for_each(|request| drop(table.accepts(request)));
    let with = |faces: Value| {
        let mut action = requests[at]["do"].clone();
        action["move"]["faces"] = faces;
        action
    };
    table.refuses(with(json!({"field": "12 5"})), BadFaces).says("one face short");
    for faces in [json!("12 5"), json!({"field": "1.2.5"})] {
        table.gm(with(faces));
        assert!(table.table_reads("rolls 1, 2 and 5"));
        table.undo();
    }
}

#[test]
fn the_tray_takes_typed_faces_for_every_kind_of_die() {
    let campaign = empty();
    for (line, field, says) in [
        ("4dF", "−1 0 1 +1", "−1, 0, +1 and +1, making 1"),
        ("4dF", "-0++", "−1, 0, +1 and +1, making 1"),
        ("d66", "35", "3 and 5, making 35"),
        ("2d10", "0 3", "10 and 3, making 13"),
        ("d%", "00", "100"),
        ("d20", "12", "12"),
        ("2c d6", "h tails 4", "heads, tails and 4"),
        ("2d6!", "634", "6, 3 and 4, making 13"),
    ] {
        let faces = json!({ "field": field });
        let tray = rolled(&campaign, roll(line, faces.clone()), &mut seeded(1)).unwrap();
        assert_eq!(tray.says, format!("{line}: {says}"));
        let faces = serde_json::from_value(faces).unwrap();
        let reading = campaign.read_roll(None, line, Some(&faces)).unwrap().faces.unwrap();
        let listed = says.split(", making").next().unwrap();
        assert_eq!((reading.fits, reading.says), (true, format!("Read as {listed}.")));
    }
    for (line, faces) in [("3d6", json!("12 5")), ("dF", json!([2])), ("c", json!([i64::MIN]))] {
        assert_eq!(
            rolled(&campaign, roll(line, faces), &mut seeded(1)).unwrap_err().code,
            BadFaces
        );
    }
}
