use obverse_rules::prep::Thrown;
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

use super::{empty, roll, rolled};
use crate::support::*;

#[test]
fn each_notation_gives_its_total_and_drops_its_dice() {
    let mut table = TestCampaign::new();
    for (lines, faces, total, dropped, working) in [
        (
            &["4d6kh1", "4d6 highest", "4d6kh", "4D6 KH 1", "4d6k1", "4d6 keep highest", "4d6dl3"]
                [..],
            &[6, 2, 6, 3][..],
            6,
            &[1, 2, 3][..],
            "6, 2, 6 and 3, keeping 6",
        ),
        (&["4d6kl1", "4d6 lowest", "4d6dh3"], &[6, 2, 6, 3], 2, &[0, 2, 3], "keeping 2"),
        (
            &["4d6dl1", "4d6kh3", "4d6 drop lowest"],
            &[1, 4, 5, 6],
            15,
            &[0],
            "dropping 1, making 15",
        ),
        (&["0d6", "0d6kh1", "0d6 highest"], &[5, 2], 2, &[0], "5 and 2, keeping 2"),
        (&["4dF+2", "4 df + 2"], &[-1, 0, 1, 1], 3, &[], "−1, 0, +1 and +1, making 3"),
        (&["d66", "1W66"], &[3, 5], 35, &[], "3 and 5, making 35"),
        (&["d%", "d100", "ｄ％"], &[77], 77, &[], ": 77"),
        (&["2d6!", "2d6 !"], &[6, 3, 4], 13, &[], "6, 3 and 4, making 13"),
        (&["d6! + d8"], &[6, 6, 1, 8], 21, &[], "making 21"),
        (&["5d10>=8", "5d10 > 7", "5d10≥8"], &[8, 2, 10, 7, 9], 3, &[], "making 3 successes"),
        (&["3d6<=2", "3d6<3", "3d6=2"], &[2, 3, 6], 1, &[], "making 1 success"),
        (&["1d20+-5", "1d20 − 5", "１ｄ２０－５", "-5 + d20"], &[12], 7, &[], "12, making 7"),
        (&["d6-d4", "d6 + -d4"], &[2, 3], -1, &[], "2 and 3, making -1"),
        (&["2 d6", "2W6", "2 d 6", "d6 d6", "２　Ｄ６"], &[3, 4], 7, &[], "3 and 4, making 7"),
        (&["d8 + 2 d6", "2 + d8 + d6"], &[8, 3], 13, &[], "making 13"),
        (&["1 d8 + 2 d6", "d8 + 2 W6", "d8 2 d6"], &[8, 3, 1], 12, &[], "making 12"),
        (&["0d6 + d8"], &[7], 7, &[], ": 7"),
        (&["2d6kh 2d8"], &[1, 2, 7, 8], 17, &[0], "making 17"),
    ] {
        for line in lines {
            // The released action reads every line too.
            table.gm(json!({"type": "roll_tray", "line": line, "faces": faces}));
            let tray = table.view("table")["tray"].take();
            assert_eq!(tray["total"], total, "{line}");
            assert_eq!(tray.get("dropped").unwrap_or(&json!([])), &json!(dropped), "{line}");
            assert_eq!(list(&tray["thrown"]).len(), faces.len(), "{line}");
            let says = tray["says"].as_str().unwrap();
            assert!(says.starts_with(line) && says.ends_with(working), "{says}");
            assert!(tray.get("label").is_none(), "{line}");
        }
    }
    let coins = table.gm(roll("3 coins + 1", json!([1, 2, 1])))["tray"].take();
    assert!(is_null(&coins, "total"));
    assert_eq!(coins["result"], "2 heads and 1 tail");
}

#[test]
fn the_words_after_the_dice_are_the_label() {
    let campaign = empty();
    for (line, label) in [
        ("2d6+1 # sneak", "sneak"),
        ("2d6+1 sneak", "sneak"),
        ("2d6+1#2d8 + x1", "2d8 + x1"),
        ("2d6+1: Sneak past Quill, quietly", "Sneak past Quill, quietly"),
        ("2d6+1, climb", "climb"),
        ("２ｄ６＋１　忍び足", "忍び足"),
        ("2d6+1 dodge the half-orc in room 12", "dodge the half-orc in room 12"),
        ("2d6+1 keep watch", "keep watch"),
        ("2d6+1 khan’s wrath", "khan’s wrath"),
    ] {
        let tray = rolled(&campaign, roll(line, json!([3, 4])), &mut seeded(1)).unwrap();
        assert_eq!((tray.total, tray.label.as_deref()), (Some(8), Some(label)), "{line}");
    }
}

#[test]
fn a_line_that_cannot_be_read_names_the_part_and_a_typo_is_no_label() {
    let mut table = TestCampaign::new();
    for (line, part) in [
        ("2d6+x1", "x1"),
        ("2d6 + Str", "Str"),
        ("2d6 kh9", "2d6 kh9"),
        ("2d6kh0", "2d6kh0"),
        ("2d6dl2", "2d6dl2"),
        ("2d6 x2", "x2"),
        ("2d6 * 2", "*"),
        ("2d6 / 2", "2"),
        ("2d6 plus 1", "1"),
        ("2d6 3", "3"),
        ("2d6 d", "d"),
        ("4d6 higest", "higest"),
        ("4d6+1 highest", "highest"),
        ("2d6 sneak +1", "+1"),
        ("2d6 sneak -1", "-1"),
        ("2d6 and d8", "d8"),
        ("2d6sneak", "2d6sneak"),
        ("sneak 2d6", "sneak"),
        ("2d6>=7", "2d6>=7"),
        ("5d10>=", "5d10>="),
        ("d20+5>=15", "5>=15"),
        ("2d6!!", "2d6!!"),
        ("4dF!", "4dF!"),
        ("d6 - 2 coins", "2 coins"),
        ("d8 + ｄ１", "ｄ１"),
        ("d1001", "d1001"),
    ] {
        let refusal = table.refuses(roll(line, Value::Null), Invalid);
        refusal.says(&format!("“{part}” cannot be rolled"));
        let asked = table.ask(&json!({"ask": {"type": "read_roll", "line": line}}));
        assert_eq!(asked.unwrap_err(), refusal);
    }
    for line in ["# sneak", "0d6 0d8", "0dF", "+3"] {
        table.refuses(roll(line, Value::Null), Invalid).says("nothing to roll");
    }
    table.refuses(roll("26d66", Value::Null), Limit);
}

#[test]
fn a_line_is_read_back_in_words() {
    let mut table = TestCampaign::new();
    for (line, says) in [
        ("d8 + 2 d6", "1d8 plus 1d6 plus 2"),
        ("4d6dl1 - 1", "4d6, dropping the lowest, minus 1"),
        ("0d6", "2d6, keeping the lower, with no critical"),
        ("5d10!>=8", "5d10, exploding, counting each 8 or more"),
        ("-d4 + 4dF c", "minus 1d4 plus 4 Fate dice plus 1 coin"),
        ("d66", "2d6 as tens and units"),
    ] {
        assert_eq!(table.look_up(json!({"type": "read_roll", "line": line}))["says"], says);
    }
}

#[test]
fn exploding_dice_stop_at_the_limit_and_say_so() {
    let mut table = TestCampaign::new();
    let tray = table.gm(roll("2d6! + d4", json!([&[6; 49][..], &[4]].concat())))["tray"].take();
    assert_eq!((&tray["total"], list(&tray["exploded"]).len()), (&json!(298), 47));
    assert_eq!(tray["remark"], "It stopped exploding at the limit of 50 dice");
    assert!(table.table_reads("stopped exploding"));
    let full = table.gm(roll("49d6!", json!([&[6][..], &[1; 49]].concat())))["tray"].take();
    assert!(full.get("remark").is_none());
    table.refuses(roll("2d6!", json!(vec![6; 51])), BadFaces).says("one face too many");
    table.refuses(roll("2d6!", json!([6, 3])), BadFaces).says("one face short");
}

#[test]
fn the_journal_says_who_rolled_and_its_fact_is_never_a_false_sum() {
    let mut table = TestCampaign::with(&["East"]);
    let mut last_line = |action: Value| {
        table.gm(action);
        list(&table.look_up(json!({"type": "journal"}))["lines"]).last().unwrap().clone()
    };
    let plain = last_line(roll("2d6+1 sneak", json!([3, 4])));
    assert_eq!(plain["text"], "The GM rolls 2d6+1 (sneak): 3 and 4, making 8.");
    assert_eq!(plain["fact"], json!({"kind": "tray_rolled", "numbers": [1, 6, 3, 6, 4]}));
    let saved = json!({"type": "roll_dice", "roll": "highest-d6", "line": "slip past", "who": "east", "faces": [5, 2]});
    let scored = last_line(saved);
    assert_eq!(
        scored["text"],
        "East rolls 2d6 highest (slip past): 5 and 2, keeping 5. Success, at a cost."
    );
    let fact = json!({"kind": "tray_scored", "subject": "east", "numbers": [5, 6, 5, 6, 2]});
    assert_eq!(scored["fact"], fact);
    assert_eq!(table.view(player("east"))["tray"]["who"], json!({"id": "east", "name": "East"}));

    table.gm(json!({"type": "take_back"}));
    assert!(!table.table_reads("slip past"));
    let alone = json!({"type": "roll_dice", "line": "d6 is Quill lying", "private": true});
    assert_eq!(table.gm(alone)["private_roll_is_later"], true);
    assert!(!table.table_reads("lying"));
    assert_eq!(table.gm(roll("d6", Value::Null))["private_roll_is_later"], false);
    table.refuses(json!({"type": "roll_dice", "line": "d6", "who": "west"}), NotFound);
}

#[test]
fn a_roll_that_format_1_saved_gains_its_total() {
    let die = |face: u16| json!({"sides": 6, "face": face});
    for (thrown, says, total, result) in [
        (json!([die(1), die(2)]), "2d6 - 5: 1 and 2, making -2", json!(-2), "−2"),
        (json!([{"coin": "heads"}, die(4)]), "c d6: heads and 4", json!(4), "4"),
        (json!([{"coin": "tails"}]), "coin: tails", Value::Null, "Tails"),
    ] {
        let saved = json!({"open": {"number": 0, "thrown": thrown, "says": says}, "private": null});
        let tray = json!(serde_json::from_value::<obverse_rules::prep::Tray>(saved).unwrap());
        assert_eq!((&tray["open"]["total"], &tray["open"]["result"]), (&total, &json!(result)));
    }
}

#[test]
fn a_mutated_line_never_panics_and_rolls_within_its_odds() {
    const LINES: [&str; 6] =
        ["4d6kh3 + 1 # strong", "2d6! - d4", "5d10>=8 climb", "4dF+2", "d66 c", "3 highest"];
    const BITS: [&str; 24] = [
        "0",
        "1",
        "9",
        "50",
        "4294967295",
        "d",
        "f",
        "%",
        "!",
        "kh",
        "dl",
        ">",
        "=",
        "+",
        "-",
        "#",
        " ",
        ",",
        "c",
        "−",
        "６",
        "İ",
        "🎲",
        "\0",
    ];
    let (campaign, mut random, mut accepted) = (empty(), seeded(7), 0);
    for _ in 0..4000 {
        let mut line: Vec<String> =
            LINES.choose(&mut random).unwrap().chars().map(String::from).collect();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..line.len());
            let bit = BITS.choose(&mut random).unwrap();
            line[at] = [String::new(), (*bit).into(), format!("{}{bit}", line[at])]
                [random.random_range(0..3)]
            .clone();
        }
        let (line, saved) = (line.concat(), random.random_bool(0.3).then_some("highest-d6"));
        let (id, faces) = (saved.map(Into::into), obverse_rules::Faces::Typed(line.clone()));
        let reading = campaign.read_roll(id.as_ref(), &line, Some(&faces));
        let action = json!({"type": "roll_dice", "line": line, "roll": saved});
        let tray = rolled(&campaign, action, &mut random);
        assert_eq!(reading.err(), tray.clone().err(), "{line}");
        let Ok(tray) = tray else { continue };
        accepted += 1;
        assert!((1..=50).contains(&tray.thrown.len()), "{line}");
        let is_small = |die: &Thrown| !matches!(die, Thrown::Die { sides: 21.., .. });
        if let Some(total) =
            tray.total.filter(|_| accepted % 4 == 0 && tray.thrown.iter().all(is_small))
            && let Ok(odds) = campaign.roll_odds(id.as_ref(), &line)
        {
            assert!((odds.least..=odds.most).contains(&total), "{line}");
        }
    }
    assert!((400..3600).contains(&accepted), "{accepted}");
}
