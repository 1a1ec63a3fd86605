//! Whole campaigns, with all three games in progress, exported and imported.

use obverse_rules::{GmView, View, Viewer};

use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

use super::{Game, dry_run, flip::Flip, mirror_match::MirrorMatch, offers, vis_a_vis::VisAVis};
use crate::{prep::some_prep, support::*};

/// A game played at random for a while, and the last moves that it offered.
fn partway<G: Game>(seed: u64, most: usize) -> (TestCampaign, Vec<Value>) {
    let (mut table, mut random) = (TestCampaign::seeded(seed), seeded(seed));
    G::set_up(&mut table, &mut random);
    for _ in 0..random.random_range(most / 2..most) {
        let offers = offers::<G>(&mut table, &mut random);
        table
            .accepts(offers.choose_weighted(&mut random, |o| G::weight(&o["do"]["move"])).unwrap());
        if table.view("gm")["games"][0]["status"] == "finished" {
            table.undo();
            break;
        }
    }
    // An unrolled cup is never exported, as it is never saved.
    table.reopen();
    let offers = offers::<G>(&mut table, &mut random);
    (table, offers)
}

fn three_games(seed: u64) -> [(TestCampaign, Vec<Value>); 3] {
    [partway::<MirrorMatch>(seed, 70), partway::<Flip>(seed, 30), partway::<VisAVis>(seed, 24)]
}

/// All but what belongs to the file: its undo history.
fn everything(table: &mut TestCampaign) -> Vec<Value> {
    let views = super::viewers(table).into_iter().map(|viewer| {
        let mut view = table.view(viewer);
        view["undo"].take();
        view["redo"].take();
        view
    });
    views.collect()
}

#[test]
fn nothing_is_lost_on_the_round_trip() {
    for seed in 0..5 {
        // All three call their game "game", so merging them also tries the renaming of ids.
        let [(mut table, _), rest @ ..] = three_games(seed);
        for (mut other, _) in rest {
            table.import_json(&other.export_json()).unwrap();
            let [ours, theirs] = [&mut table, &mut other]
                .map(|t| list(&t.view("gm")["games"]).last().unwrap().clone());
            assert_eq!(ours["headline"], theirs["headline"]);
        }
        some_prep().into_iter().for_each(|action| drop(table.gm(action)));
        table.add_picture("handout", "a chart");
        table.gm(json!({"type": "start_scene", "id": "s"}));
        table.gm(json!({"type": "set_pin", "pin": "2468"}));
        assert_eq!(
            each(&table.view("gm")["games"], "status"),
            json!(["playing", "playing", "playing"])
        );

        let (json, mut copy) = (table.export_json(), TestCampaign::new());
        copy.import_json(&json).unwrap();
        copy.reopen();
        assert_eq!(everything(&mut copy), everything(&mut table));
        assert_eq!(copy.export_json(), json);

        copy.import_json(&json).unwrap();
        let (doubled, single) = (copy.view("gm"), table.view("gm"));
        assert_eq!(doubled["players"], single["players"]);
        assert_eq!(doubled["clocks"][2]["links"][0]["to"], doubled["clocks"][3]["id"]);
        assert_eq!(doubled["scenes"][1]["parts"][0]["thing"]["note"], doubled["notes"][2]["id"]);
        assert_eq!(copy.undo()["games"], single["games"]);
    }
}

fn leaves<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>, random: &mut Seeded) {
    match value {
        _ if random.random_ratio(1, 40) || *value == json!([]) => found.push(value),
        Value::Object(fields) => fields.values_mut().for_each(|field| leaves(field, found, random)),
        Value::Array(items) => items.iter_mut().for_each(|item| leaves(item, found, random)),
        _ => found.push(value),
    }
}

#[test]
fn a_spoilt_export_is_refused_or_plays_without_a_panic() {
    let odd = json!({
        "number": [0, 1, 7, 255, 4_294_967_295_u32, u64::MAX],
        "other": ["", "north", "nobody", null, [], true, false],
    });
    let mut accepted = 0;
    for (table, offers) in (0..3).flat_map(three_games) {
        let (mut random, clean) = (seeded(accepted), table.export_json());
        let mut clean: Value = serde_json::from_str(&clean).unwrap();
        clean["journal"] = json!([]);
        for _ in 0..500 {
            let (mut json, mut found) = (clean.clone(), Vec::new());
            leaves(&mut json["documents"], &mut found, &mut random);
            let leaf = found.swap_remove(random.random_range(0..found.len()));
            let sort = if leaf.is_number() { "number" } else { "other" };
            *leaf = list(&odd[sort]).choose(&mut random).unwrap().clone();
            let Ok(landed) = obverse_exchange::read_file("a.json", json.to_string().into())
                .and_then(|found| {
                    obverse_rules::import(
                        &Default::default(),
                        vec![("a".into(), found.parcel)],
                        &mut random,
                    )
                })
            else {
                continue;
            };
            accepted += 1;
            let played =
                offers.iter().filter_map(|offer| dry_run(&landed.after, offer, &mut random).ok());
            for campaign in played.chain([landed.after.clone()]) {
                GmView::of(&campaign, Default::default()).previously();
                drop(View::of(&campaign, &Viewer::Player("north".into()), Default::default()));
            }
        }
    }
    assert!(accepted > 100);
}
