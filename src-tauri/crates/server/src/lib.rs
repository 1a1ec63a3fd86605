//! Phones and browser displays. Whoever holds a link is one player, or the table; there is no way
//! to be the GM.

mod compat;
mod connections;
mod guard;
mod joining;
mod networks;
#[cfg(feature = "pages")]
mod pages;
mod phones;
mod routes;
mod seats;

use std::{net::SocketAddr, sync::Arc};

use obverse_rules::{Code, Id, Refusal};
use obverse_table::{Attendance, DeskHandle, SeatLink, Settings};
use qrcode::{Color, QrCode};
use tokio::{net::TcpListener, task::JoinHandle};

pub use crate::{networks::networks, phones::Phones};
use crate::{routes::ServerState, seats::Seats};

/// Serves one campaign until it is stopped or dropped.
pub struct Server {
    state: Arc<ServerState>,
    accepting: JoinHandle<()>,
}

impl Server {
    /// Listens on `address` for the campaign with this id. Port 0 takes any free port.
    pub async fn start(
        desk: DeskHandle,
        settings: Settings,
        campaign: String,
        address: SocketAddr,
    ) -> Result<Self, Refusal> {
        let refused = |error: std::io::Error| {
            let cause = error.kind();
            log::warn!("phones cannot be switched on: {cause}");
            Code::Network.because(format!(
                "Obverse cannot listen on {address} ({cause}). Choose another address."
            ))
        };
        let listener = TcpListener::bind(address).await.map_err(refused)?;
        let data_dir = settings.data_dir().clone();
        let state = Arc::new(ServerState {
            address: listener.local_addr().map_err(refused)?,
            seats: Seats::load(data_dir, campaign),
            desk,
            settings,
            waiting_room: Default::default(),
            pestering: Default::default(),
        });
        log::info!("phones are on");
        let accepting = tokio::spawn(connections::accept(listener, routes::router(state.clone())));
        Ok(Self { state, accepting })
    }

    /// The address that it is listening on.
    pub fn address(&self) -> SocketAddr {
        self.state.address
    }

    /// A player's link, or with no player the display's. The token is in the fragment, which a
    /// browser sends to nobody.
    pub fn link(&self, player: Option<&Id>) -> Result<SeatLink, Refusal> {
        self.link_to(&self.path_of(player)?)
    }

    fn path_of(&self, player: Option<&Id>) -> Result<String, Refusal> {
        let page = if player.is_some() { "" } else { "display" };
        Ok(format!("/{page}#{}", self.state.seats.token(player)?))
    }

    fn link_to(&self, path: &str) -> Result<SeatLink, Refusal> {
        let mut address = self.address();
        if address.ip().is_unspecified()
            && let Some(best) = networks::ranked().first()
        {
            address.set_ip(best.0.into());
        }
        let url = format!("http://{address}{path}");
        let code = QrCode::new(&url).map_err(|error| Code::Invalid.because(error.to_string()))?;
        let dots = code.to_colors();
        let row = |row: &[Color]| row.iter().map(|dot| *dot == Color::Dark).collect();
        let code = dots.chunks(code.width()).map(row).collect();
        Ok(SeatLink { url, code })
    }

    /// Ends a player's link, or with no player the display's.
    pub fn revoke(&self, player: Option<&Id>) -> Result<(), Refusal> {
        self.state.seats.revoke(player)
    }

    /// The links that have been used lately.
    pub fn attendance(&self) -> Vec<Attendance> {
        self.state.seats.attendance()
    }

    /// Returns once the port is free.
    pub async fn stop(mut self) {
        self.accepting.abort();
        let _ = (&mut self.accepting).await;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.accepting.abort();
    }
}
