use std::collections::BTreeMap;

use obverse_rules::{Campaign, Chance, Viewer, apply};
use serde_json::json;

use super::{empty, rolled};
use crate::support::*;

/// Gives every sequence of picks in turn. A coin always lands heads, so that coins can fill the
/// tray without multiplying the sequences.
#[derive(Default)]
struct EveryWay {
    /// Each pick so far, and how many there were to pick from.
    picks: Vec<(usize, usize)>,
    used: usize,
}

impl Chance for EveryWay {
    fn below(&mut self, count: usize) -> usize {
        if count == 2 {
            return 0;
        }
        if self.used == self.picks.len() {
            self.picks.push((0, count));
        }
        self.used += 1;
        self.picks[self.used - 1].0
    }
}

impl EveryWay {
    fn advance(&mut self) -> bool {
        self.used = 0;
        while let Some((pick, count)) = self.picks.pop() {
            if pick + 1 < count {
                self.picks.push((pick + 1, count));
                return true;
            }
        }
        false
    }
}

fn with_bands() -> Campaign {
    let bands = json!([{"label": "0"}, {"from": 2, "label": "1"}, {"from": 6, "label": "2"}]);
    let add = json!({"type": "add_saved_roll", "id": "own", "name": "Own", "line": "d6", "bands": bands, "critical": "3"});
    let add = serde_json::from_value(add).unwrap();
    apply(&empty(), &Viewer::Gm, add, &mut seeded(1)).unwrap().after
}

#[test]
fn odds_are_those_of_rolling_every_way() {
    let campaign = with_bands();
    for line in [
        "d6",
        "3d6 - 2",
        "d20 + d8",
        "d6 - d4",
        "0d6",
        "d6kh1",
        "3d6kh1",
        "3d6kl1",
        "4d6dl1",
        "4d4dh1",
        "5d3kh3",
        "5d3kl2",
        "4dF + 2",
        "4dFkh2",
        "d66",
        "d66 - d6",
        "d%",
        "3d10>=8",
        "4d4<=2 + 1",
        "4d4kh2>=3",
        "d8 - 3d4kh2",
        "d6 + d4 + c",
        "2d4! 45c",
        "3d3!kh2 44c",
        "3d3!dl1 44c",
        "2d3!kl2 45c",
        "2d4!>=3 45c",
        "d3! - d4! + d3! 44c",
        "3d4! 47c",
    ] {
        let (mut ways, mut totals, mut bands) = (EveryWay::default(), BTreeMap::new(), [0.0; 4]);
        loop {
            let action = json!({"type": "roll_dice", "roll": "own", "line": line});
            let tray = rolled(&campaign, action, &mut ways).unwrap();
            let chance: f64 = ways.picks.iter().map(|(_, count)| 1.0 / *count as f64).product();
            *totals.entry(tray.total.unwrap()).or_insert(0.0) += chance;
            bands[tray.outcome.unwrap().parse::<usize>().unwrap()] += chance;
            if !ways.advance() {
                break;
            }
        }
        let odds = campaign.roll_odds(Some(&"own".into()), line).unwrap();
        let near = |one: f64, other: f64| assert!((one - other).abs() < 1e-12, "{line}: {odds:?}");
        assert!(odds.totals.iter().map(|it| &it.total).eq(totals.keys()), "{line}: {odds:?}");
        for it in &odds.totals {
            near(it.chance, totals[&it.total]);
            near(it.at_least, totals.range(it.total..).map(|(_, chance)| chance).sum());
        }
        (0..4).for_each(|band| near(odds.bands[band], bands[band]));
        near(odds.mean, totals.iter().map(|(total, chance)| *total as f64 * chance).sum());
    }
}

#[test]
fn the_built_in_rolls_have_their_known_odds() {
    let mut table = TestCampaign::new();
    for (roll, line, ways, counts) in [
        ("highest-d6", "", 36.0, &[9, 16, 10, 1][..]),
        ("highest-d6", "0", 36.0, &[27, 8, 1, 0]),
        ("highest-d6", "1", 6.0, &[3, 2, 1, 0]),
        ("highest-d6", "3d6", 216.0, &[27, 98, 75, 16]),
        ("2d6-plus", "+1", 36.0, &[10, 16, 10]),
        ("4df-plus", "", 81.0, &[31, 19, 26, 5]),
    ] {
        let odds = table.look_up(json!({"type": "roll_odds", "roll": roll, "line": line}));
        let counted =
            list(&odds["bands"]).iter().map(|it| (it.as_f64().unwrap() * ways * 1e6).round());
        assert!(counted.eq(counts.iter().map(|it| f64::from(*it) * 1e6)), "{line}: {odds}");
    }
    let certain = table.look_up(json!({"type": "roll_odds", "roll": "2d6-plus", "line": "+8"}));
    assert_eq!(certain["bands"], json!([0.0, 0.0, 1.0]));
}

#[test]
fn a_full_tray_gets_its_odds_or_a_reason() {
    let campaign = with_bands();
    for (line, least, most) in [
        ("50d6", 50, 300),
        ("50d1000", 50, 50_000),
        ("50d100kh1", 1, 100),
        ("50d6kh25", 25, 150),
        ("50d10>=8", 0, 50),
        ("25d66", 275, 1650),
        ("10d10!", 10, 500),
        ("5d6!kh3", 3, 18),
        ("d6! + d8!", 2, 397),
    ] {
        let odds = campaign.roll_odds(Some(&"own".into()), line).unwrap();
        assert_eq!((odds.least, odds.most), (least, most), "{line}");
        assert!((odds.bands.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{line}");
    }
    for line in ["50d1000dl1", "25d1000! + 9d999!"] {
        let refusal = campaign.roll_odds(None, line).unwrap_err();
        assert_eq!(refusal.code, Limit, "{line}");
        refusal.says("too many ways");
    }
    campaign.roll_odds(None, "3 coins").unwrap_err().says("no total");
}
