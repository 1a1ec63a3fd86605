use std::{
    collections::BTreeMap,
    error::Error,
    io::{self, IsTerminal, Write},
    net::SocketAddr,
};

use obverse_server::Server;
use obverse_store::DataDir;
use obverse_table::{Desk, DeskHandle, OpenCampaign, Settings};
use serde_json::json;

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
    let links = json!({"display": server.link(None)?.url, "seats": seats});
    writeln!(io::stdout(), "{links}")?;

    // Reading a terminal would stop a server that was started in the background.
    if !io::stdin().is_terminal() {
        let answer = |request| runtime.block_on(desk.answer_script_stepped(request));
        play::serve(answer, io::stdin().lock(), io::stdout().lock())?;
    }
    runtime.block_on(std::future::pending())
}
