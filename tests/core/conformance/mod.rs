//! What every game must do under random play. A game joins by implementing [`Game`] and calling
//! [`conforms`].

mod flip;
mod mirror_match;
mod mischief;
mod round_trip;
mod secrecy;
mod steps;
mod vis_a_vis;

use obverse_rules::{Campaign, Refusal, apply};
use obverse_table::Request;
use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::support::*;

/// A game that has not ended by then is stuck.
const PATIENCE: usize = 3_000;
pub const NAMES: [&str; 6] = ["North", "East", "South", "West", "Up", "Down"];

pub trait Game {
    /// The type of its actions, and the key of its view.
    const KIND: &str;
    const SEEDS: u64 = 12;
    /// Seats players and starts the game "game" with random settings.
    fn set_up(table: &mut TestCampaign, random: &mut Seeded);
    /// Moves that a view offers by other means than spelling them out under `move`.
    fn implied(game: &Value, viewer: &Value, random: &mut Seeded) -> Vec<Value>;
    /// How often to play an offered move, against 10 for most. 0 is tried but never kept.
    fn weight(offer: &Value) -> u32;
    /// Whether the game now holds something that, by design, is never saved.
    fn is_fleeting(_table: &mut TestCampaign) -> bool {
        false
    }
}

pub fn conforms<G: Game>() {
    for seed in 0..G::SEEDS {
        println!("seed {seed}");
        let (mut table, mut random) = (TestCampaign::seeded(seed), seeded(seed));
        G::set_up(&mut table, &mut random);
        let mut seen = mischief::campaign_actions();
        let mut steps = steps::Steps::default();
        let ended = (0..PATIENCE).any(|_| {
            let offers = offers::<G>(&mut table, &mut random);
            if table.view("gm")["games"][0]["status"] == "finished" {
                return true;
            }
            let offer =
                offers.choose_weighted(&mut random, |offer| G::weight(&offer["do"]["move"]));
            let offer = offer.unwrap_or_else(|_| panic!("no way forward: {}", table.view("gm")));
            seen.extend(offers.choose(&mut random).cloned());
            let wild = mischief::mutate(seen.choose(&mut random).unwrap(), &mut random);
            try_out(&mut table, &wild, &mut random);
            let offer = steps.check(&mut table, offer, &mut random);
            play::<G>(&mut table, &offer, &mut random);
            false
        });
        assert!(ended, "the game did not end: {}", table.view("gm"));
        assert!(steps.passed() > 0);
    }
}

pub fn viewers(table: &mut TestCampaign) -> Vec<Value> {
    let players = each(&table.view("gm")["players"], "id");
    let players = list(&players).iter().map(|id| json!({ "player": id }));
    [json!("gm"), json!("table")].into_iter().chain(players).collect()
}

/// Every request that any view offers. Each is checked to be accepted, and each blocked one to be
/// refused for the reason given.
pub fn offers<G: Game>(table: &mut TestCampaign, random: &mut Seeded) -> Vec<Value> {
    let mut requests = Vec::new();
    for viewer in viewers(table) {
        // A game that is being set up is in the GM's view alone.
        let view = table.view(viewer.clone());
        let Some(game) = list(&view["games"]).first() else { continue };
        let game = game.get(G::KIND).unwrap().clone();
        let implied = G::implied(&game, &viewer, random);
        let mut moves: Vec<_> = implied.into_iter().map(|offer| (offer, Value::Null)).collect();
        spelt_out(&game, &mut moves);
        assert!(viewer != "table" || moves.is_empty(), "the display is offered {moves:?}");
        for (offer, blocked) in moves {
            let request =
                json!({"as": viewer, "do": {"type": G::KIND, "game": "game", "move": offer}});
            let refusal = dry_run(table.session().campaign(), &request, random).err();
            assert_eq!(json!(refusal.map(|why| why.message)), blocked, "{request}");
            if blocked.is_null() {
                requests.push(request);
            }
        }
    }
    requests
}

fn spelt_out(view: &Value, moves: &mut Vec<(Value, Value)>) {
    match view {
        Value::Object(fields) if fields.contains_key("move") => {
            moves.push((view["move"].clone(), view["blocked"].clone()));
        }
        Value::Object(fields) => fields.values().for_each(|field| spelt_out(field, moves)),
        Value::Array(items) => items.iter().for_each(|item| spelt_out(item, moves)),
        _ => {}
    }
}

fn dry_run(campaign: &Campaign, request: &Value, random: &mut Seeded) -> Result<Campaign, Refusal> {
    let request = Request::read(request.to_string().as_bytes())?;
    let action = request.action.ok_or_else(|| BadRequest.because("nothing to do"))?;
    let transition = apply(campaign, &request.viewer, action, random);
    transition.map(|transition| transition.after)
}

/// A request that may well be nonsense. If it is refused, nothing may change; if it is accepted,
/// every view of the result must still build.
fn try_out(table: &mut TestCampaign, request: &Value, random: &mut Seeded) {
    match dry_run(table.session().campaign(), request, random) {
        Ok(after) => {
            drop(obverse_rules::View::of(&after, &Default::default(), Default::default()).unwrap())
        }
        Err(_) if request.get("do").is_none_or(Value::is_null) => {}
        Err(why) => {
            assert_eq!(
                table.refuses_as(request["as"].clone(), request["do"].clone(), why.code),
                why
            );
        }
    }
}

#[derive(Debug, PartialEq)]
struct Snapshot {
    campaign: Campaign,
    /// Every viewer's view, without the history that undo itself changes.
    views: Vec<Value>,
}

fn snapshot(table: &mut TestCampaign) -> (Snapshot, Vec<Value>) {
    let mut views: Vec<Value> =
        viewers(table).into_iter().map(|viewer| table.view(viewer)).collect();
    let lines = list(&views[0]["journal"]).iter().rev();
    let lines =
        lines.filter(|line| !line["text"].as_str().unwrap().starts_with("The GM took back"));
    let lines = lines.take(12).cloned().collect();
    for view in &mut views {
        view["journal"].take();
        view["redo"].take();
    }
    (Snapshot { campaign: table.session().campaign().clone(), views }, lines)
}

/// Plays an offer, and now and then undoes and redoes it, or reopens the file.
fn play<G: Game>(table: &mut TestCampaign, request: &Value, random: &mut Seeded) {
    if G::is_fleeting(table) || !random.random_ratio(1, 6) {
        table.accepts(request);
        return;
    }
    let before = snapshot(table);
    table.accepts(request);
    let can_undo = !is_null(&table.view("gm"), "undo");
    let after = snapshot(table);
    if G::is_fleeting(table) {
        return;
    }
    if before != after && can_undo {
        table.undo();
        assert_eq!(snapshot(table), before, "undoing {request}");
        table.reopen();
        table.redo();
        assert_eq!(snapshot(table), after, "redoing {request}");
    }
    let view = table.view("gm");
    table.reopen();
    assert_eq!((snapshot(table), table.view("gm")), (after, view), "reopening after {request}");
}
