use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use super::{client::Phone, joining::Visitor};
use crate::support::*;

#[test]
fn serve_prints_its_links_obeys_a_piped_gm_and_outlives_the_pipe() {
    let mut table = TestCampaign::with(&["North"]);
    table.close();
    let mut server = Command::new(env!("CARGO_BIN_EXE_obverse-cli-bare"))
        .args(["serve".as_ref(), table.path().as_os_str()])
        .args(["--listen", "127.0.0.1:0"])
        .env("OBVERSE_HOME", table.folder.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut said = BufReader::new(server.stdout.take().unwrap()).lines();
    let mut next = || serde_json::from_str::<Value>(&said.next().unwrap().unwrap()).unwrap();
    let links = next();
    let request = json!({"do": add_clock("Alarm", 4, "shown")});
    let mut input = server.stdin.take().unwrap();
    let mut ask = |request: Value| {
        writeln!(input, "{request}").unwrap();
        next()
    };
    let reply = ask(request);
    let wren = Visitor::at(links["join"].as_str().unwrap()).asks_as("Wren");
    let waiting = ask(json!({"phones": null}))["waiting"].take();
    let admitted = ask(json!({"phones": {"type": "admit", "request": waiting[0]["id"]}}));
    drop(input);
    let wren = wren.seat().view();
    let views = [&links["seats"]["north"], &links["display"]]
        .map(|link| Phone::at(link.as_str().unwrap()).view());
    server.kill().unwrap();
    server.wait().unwrap();

    assert_eq!(reply["ok"], true);
    assert_eq!((&admitted["waiting"], &wren["you"]["name"]), (&json!([]), &json!("Wren")));
    assert_eq!(each(&json!(views), "viewer"), json!(["player", "table"]));
    assert_eq!(views[0]["clocks"][0]["name"], "Alarm");
}
