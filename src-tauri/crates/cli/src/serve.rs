use std::{
    collections::BTreeMap,
    error::Error,
    io::{self, IsTerminal, Write},
    net::SocketAddr,
};

use obverse_server::Server;
use obverse_store::Home;
use obverse_table::{Desk, Host, Settings, Table};
use serde_json::json;

use crate::play;

/// Prints the links, and serves until it is killed. A script that pipes in requests is the GM.
pub fn run(table: Table, address: SocketAddr) -> Result<(), Box<dyn Error>> {
    let home = Home::find()?;
    obverse_store::start_log(&home, "obverse-cli serve");
    let (campaign, players) = (table.id().to_owned(), table.table_view().players);
    let host = Host::start(Desk::on(home.clone(), table))?;
    let runtime = tokio::runtime::Runtime::new()?;
    let starting = Server::start(host.clone(), Settings::load(home), campaign, address);
    let server = runtime.block_on(starting)?;

    let mut seats = BTreeMap::new();
    for player in players {
        seats.insert(player.id.to_string(), server.link(Some(&player.id))?.url);
    }
    let links = json!({"display": server.link(None)?.url, "seats": seats});
    writeln!(io::stdout(), "{links}")?;

    // Reading a terminal would stop a server that was started in the background.
    if !io::stdin().is_terminal() {
        let answer = |request| runtime.block_on(host.answer_script(request));
        play::serve(answer, io::stdin().lock(), io::stdout().lock())?;
    }
    runtime.block_on(std::future::pending())
}
