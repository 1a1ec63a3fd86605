//! Joining by the one code.

use obverse_rules::Refusal;
use obverse_table::{Claim, JoinRequestView, LibraryRequest, PhonesRequest};
use serde_json::{Value, json};

use super::{
    Laptop,
    client::{Heard, Phone},
};
use crate::support::*;

/// A browser that has the joining address, and no seat.
#[derive(Clone)]
pub struct Visitor {
    /// Its token is the ticket, once it has asked for a seat.
    phone: Phone,
    code: String,
}

impl Visitor {
    pub fn at(url: &str) -> Self {
        let code = url.rsplit('/').next().unwrap().into();
        Self { phone: Phone::at(&format!("{url}#")), code }
    }

    fn names(&self) -> Heard {
        self.phone.get(&format!("/join/{}", self.code))
    }

    fn post(&self, body: &str) -> Heard {
        self.phone.send(&self.phone.request(&format!("POST /join/{}", self.code), "", body))
    }

    /// An empty name asks to be a display.
    pub fn asks_as(&self, name: &str) -> Self {
        let who = match name {
            "" => json!({"type": "display"}),
            name => json!({"type": "player", "name": name}),
        };
        let token = self.post(&who.to_string()).json()["ticket"].as_str().unwrap().into();
        Self { phone: Phone { token, ..self.phone }, ..self.clone() }
    }

    fn news(&self) -> Value {
        self.phone.get("/joining").json()
    }

    pub fn seat(&self) -> Phone {
        Phone::at(&format!(
            "http://{}{}",
            self.phone.address,
            self.news()["link"].as_str().unwrap()
        ))
    }
}

impl Laptop {
    fn invite(&self) -> Visitor {
        self.switch(PhonesRequest::Invite { address: Some("127.0.0.1".into()) });
        Visitor::at(&self.phones.watch().borrow().joining.as_ref().unwrap().invitation.url)
    }

    fn waiting(&self, count: usize) -> Vec<JoinRequestView> {
        self.await_phones(|view| {
            view.joining.as_ref().is_some_and(|it| it.requests.len() == count)
        });
        self.phones.watch().borrow().joining.clone().unwrap().requests
    }

    fn admit(&self, request: &JoinRequestView, replace: bool) -> Result<(), Refusal> {
        let admit = PhonesRequest::Admit { request: request.id, replace: Some(replace) };
        self.runtime.block_on(self.phones.ask(admit))
    }
}

fn harbour() -> Laptop {
    let mut table = TestCampaign::with(&["North", "East"]);
    table.gm(add_clock("Alarm", 4, "shown"));
    Laptop::start(table)
}

#[test]
fn players_and_a_television_are_seated_by_one_press_each() {
    let laptop = harbour();
    let door = laptop.invite();
    let visitors = [" north ", "Wren", ""].map(|name| door.asks_as(name));
    let waiting = laptop.waiting(3);
    let claims: Vec<_> = waiting.iter().map(|it| (it.name.as_deref(), it.claim)).collect();
    let expected = [
        (Some("North"), Claim::FreeSeat),
        (Some("Wren"), Claim::NewPlayer),
        (None, Claim::Display),
    ];
    assert_eq!(claims, expected);
    for (visitor, request) in visitors.iter().zip(&waiting) {
        assert_eq!(visitor.news()["word"], request.word);
        laptop.admit(request, false).unwrap();
        assert_eq!(laptop.admit(request, false).unwrap_err().code, NotFound);
    }
    // A phone that was locked meanwhile still gets its seat.
    laptop.switch(PhonesRequest::CloseJoining);
    let [north, wren, television] = visitors.map(|visitor| visitor.seat().view());
    assert_eq!((&north["you"]["id"], &wren["you"]["name"]), (&json!("north"), &json!("Wren")));
    assert_eq!(television["viewer"], "table");
    assert_eq!(each(&television["players"], "name"), json!(["North", "East", "Wren"]));
}

#[test]
fn the_code_and_a_ticket_give_the_names_and_nothing_else() {
    let laptop = harbour();
    let door = laptop.invite();
    assert_eq!(door.names().json(), json!({"state": "choosing", "names": ["North", "East"]}));
    let (waits, refused) = (door.asks_as("North"), door.asks_as("East"));
    let waiting = laptop.waiting(2);
    laptop.switch(PhonesRequest::Refuse { request: waiting[1].id });
    assert_eq!(laptop.admit(&waiting[1], true).unwrap_err().code, NotFound);
    assert_eq!(refused.news(), json!({"state": "refused"}));
    let (ticket, word) = (&waits.phone.token, &waiting[0].word);
    assert_eq!(waits.news(), json!({"state": "waiting", "ticket": ticket, "word": word}));
    for token in [ticket, &refused.phone.token, &door.code] {
        let phone = Phone { token: token.clone(), ..door.phone };
        let pause = phone.request("POST /play", "", r#"{"do":{"type":"pause"}}"#);
        let tries =
            [phone.get("/view"), phone.get(&format!("/pictures/{token}/1")), phone.send(&pause)];
        assert_eq!(tries.map(|heard| heard.status), [401; 3]);
    }
}

#[test]
fn a_taken_seat_moves_only_when_the_gm_has_been_told() {
    let laptop = harbour();
    let door = laptop.invite();
    let earlier = laptop.phone("north");
    let [first, second] = ["North"; 2].map(|name| door.asks_as(name));
    let waiting = laptop.waiting(2);
    assert!(waiting.iter().all(|request| request.claim == Claim::OldSeat));
    laptop.admit(&waiting[0], false).unwrap();
    assert_eq!(earlier.get("/view").status, 401);

    assert_eq!(laptop.admit(&waiting[1], false).unwrap_err().code, Stale);
    assert_eq!(laptop.waiting(1)[0].claim, Claim::TakenSeat);
    assert_eq!(first.seat().get("/view").status, 200);
    laptop.admit(&waiting[1], true).unwrap();
    assert_eq!([first, second].map(|it| it.seat().get("/view").status), [401, 200]);
}

#[test]
fn closing_ends_the_code_and_its_requests() {
    let laptop = harbour();
    let door = laptop.invite();
    let waits = door.asks_as("North");
    let request = laptop.waiting(1).remove(0);
    laptop.switch(PhonesRequest::CloseJoining);
    assert!(laptop.phones.watch().borrow().joining.is_none());
    assert_eq!([door.names().status, waits.phone.get("/joining").status], [404; 2]);
    assert_eq!(laptop.admit(&request, true).unwrap_err().code, NotFound);
    let again = laptop.invite();
    assert_eq!([door.names().status, again.names().status], [404, 200]);
}

#[test]
fn guessing_is_cut_off_and_seated_phones_play_on() {
    let laptop = harbour();
    let door = laptop.invite();
    let lower = Visitor { code: door.code.to_lowercase(), ..door.clone() };
    assert_eq!(lower.names().status, 200);
    let guess = Visitor { code: "AAAAA".into(), ..door.clone() };
    let heard: Vec<u16> = (0..12).map(|_| guess.names().status).collect();
    assert_eq!(heard, [[404; 10].as_slice(), &[429; 2]].concat());
    assert_eq!(door.names().status, 429);
    laptop.phone("north").does(json!({"type": "roll_dice", "line": "d6"}));
}

#[test]
fn a_flood_shows_the_gm_eight_requests_and_bad_ones_are_explained() {
    let laptop = harbour();
    let door = laptop.invite();
    let named = |name: &str| json!({"type": "player", "name": name}).to_string();
    for (body, code) in
        [("{", "bad_request"), (&named(" "), "invalid"), (&named(&"é".repeat(300)), "limit")]
    {
        assert_eq!(door.post(body).json()["error"]["code"], code);
    }
    let accepted = (0..50).filter(|_| door.post(&named("Pest")).status == 200).count();
    assert_eq!((accepted, laptop.waiting(8).len()), (8, 8));
    assert_eq!(list(&laptop.screen()["view"]["players"]).len(), 2);
}

#[test]
fn the_code_is_on_displays_alone_and_gives_way_to_what_is_projected() {
    let laptop = harbour();
    let is_shown = || laptop.screen()["display"].get("invitation").is_some();
    let door = laptop.invite();
    laptop.gm(tick("alarm", 1));
    assert!(is_shown() && laptop.phone("").view().to_string().contains(&door.code));
    assert!(!laptop.phone("north").view().to_string().contains(&door.code));
    laptop.gm(json!({"type": "show", "what": {"type": "follow"}}));
    assert!(!is_shown() && door.names().status == 200);

    assert_eq!(laptop.invite().code, door.code);
    laptop.gm(json!({"type": "add_scene", "id": "pay", "title": "Pay day"}));
    assert!(is_shown());
    laptop.gm(json!({"type": "start_scene", "id": "pay"}));
    assert!(!is_shown());
    laptop.invite();
    laptop.gm(json!({"type": "rename_scene", "id": "pay", "title": "Pay night"}));
    assert!(is_shown());
    for end in [PhonesRequest::CloseJoining, PhonesRequest::SwitchOff] {
        laptop.invite();
        laptop.switch(end);
        assert!(!is_shown());
    }
    laptop.invite();
    let other = LibraryRequest::Create { title: "Other".into() };
    laptop.runtime.block_on(laptop.desk.manage(other)).unwrap();
    assert!(!is_shown());
}

#[test]
fn nobody_is_let_in_while_the_table_has_the_laptop() {
    let laptop = harbour();
    let visitor = laptop.invite().asks_as("North");
    let request = laptop.waiting(1).remove(0);
    laptop.runtime.block_on(laptop.desk.set_table_mode(true)).unwrap();
    assert_eq!(laptop.admit(&request, true).unwrap_err().code, Forbidden);
    assert_eq!(visitor.news()["state"], "waiting");
}

#[test]
fn a_sent_picture_opens_to_its_player_alone() {
    let mut table = TestCampaign::with(&["North", "East"]);
    table.gm(json!({"type": "add_note", "id": "map", "title": "Map"}));
    let picture = table.add_picture("map", "treasure");
    let laptop = Laptop::serving(table);
    let statuses = || {
        ["north", "east", ""].map(|name| {
            let phone = laptop.phone(name);
            let folder = phone.get("/view").json()["pictures"].take();
            phone.get(&format!("{}{picture}", folder.as_str().unwrap())).status
        })
    };
    assert_eq!(statuses(), [404; 3]);
    laptop.gm(json!({"type": "send_note", "id": "map", "to": "north"}));
    assert_eq!(statuses(), [200, 404, 404]);
    laptop.gm(json!({"type": "take_back"}));
    assert_eq!(statuses(), [404; 3]);
}
