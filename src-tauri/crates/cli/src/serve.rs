use std::{
    collections::BTreeMap,
    error::Error,
    io::{self, IsTerminal, Write},
    net::SocketAddr,
};

use obverse_rules::Code;
use obverse_server::Server;
use obverse_store::DataDir;
use obverse_table::{Desk, DeskHandle, OpenCampaign, PhonesRequest, Settings};
use serde_json::{Map, Value, json};

use crate::play;

/// Prints the links, and serves until it is killed. A script that pipes in requests is the GM.
pub fn run(session: OpenCampaign, address: SocketAddr) -> Result<(), Box<dyn Error>> {
    let data_dir = DataDir::find()?;
    obverse_store::start_log(&data_dir, "obverse-cli serve");
    let (campaign, players) = (session.id().to_owned(), session.table_view().players);
    let desk = DeskHandle::start(Desk::on(data_dir.clone(), session))?;
    let runtime = tokio::runtime::Runtime::new()?;
    let starting = Server::start(desk.clone(), Settings::load(data_dir), campaign, address);
    let server = runtime.block_on(starting)?;

    let mut seats = BTreeMap::new();
    for player in players {
        seats.insert(player.id.to_string(), server.link(Some(&player.id))?.url);
    }
    let links = json!({"display": server.link(None)?.url, "seats": seats, "join": server.open_joining()?.url});
    writeln!(io::stdout(), "{links}")?;

    // Reading a terminal would stop a server that was started in the background.
    if !io::stdin().is_terminal() {
        let answer = |request| runtime.block_on(desk.answer_script_stepped(request));
        let reply = |line: &[u8]| match about_phones(line) {
            Some(request) => serde_json::to_vec(&runtime.block_on(answer_phones(&server, request))),
            None => play::reply_to(line, answer),
        };
        play::answer_lines(reply, io::stdin().lock(), io::stdout().lock())?;
    }
    runtime.block_on(std::future::pending())
}

/// The request in a line such as `{"phones":{"type":"admit","request":1}}`.
fn about_phones(line: &[u8]) -> Option<Value> {
    let mut fields: Map<String, Value> = serde_json::from_slice(line).ok()?;
    fields.remove("phones").filter(|_| fields.is_empty())
}

/// The reply says who is waiting to join. A null request asks only that.
async fn answer_phones(server: &Server, request: Value) -> Value {
    let done = match serde_json::from_value(request) {
        Ok(None) => Ok(()),
        Ok(Some(PhonesRequest::Invite { .. })) => server.open_joining().map(drop),
        Ok(Some(PhonesRequest::CloseJoining)) => {
            server.close_joining();
            Ok(())
        }
        Ok(Some(PhonesRequest::Admit { request, replace })) => {
            server.admit(request, replace == Some(true)).await
        }
        Ok(Some(PhonesRequest::Refuse { request })) => {
            server.refuse(request);
            Ok(())
        }
        Ok(Some(PhonesRequest::Revoke { player })) => server.revoke(player.as_ref()),
        Ok(Some(_)) => Code::Invalid.refuse("Only the app can switch phones on and off."),
        Err(error) => Code::BadRequest.refuse(format!("The request cannot be read: {error}.")),
    };
    let joining = server.joining().await;
    let (join, waiting) = joining.map(|it| (it.invitation.url, it.requests)).unzip();
    match done {
        Ok(()) => json!({"ok": true, "join": join, "waiting": waiting.unwrap_or_default()}),
        Err(error) => json!({"ok": false, "error": error}),
    }
}
