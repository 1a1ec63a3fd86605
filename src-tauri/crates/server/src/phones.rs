//! The GM's switch. The server runs only for the campaign in which it was switched on.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use obverse_rules::{Code, Id, Refusal};
use obverse_store::SeatKeys;
use obverse_table::{
    DeskHandle, PhonesRequest, PhonesView, SeatLink, Settings, seconds_now, send_if_new,
};
use tokio::sync::{Mutex, Notify, watch};

use crate::{
    Server,
    networks::{likeliest, ranked},
};

const USUAL_PORT: u16 = 8421;
/// For this long, a restart switches phones back on. After it they stay off, since the laptop may
/// be on another network.
const EVENING: i64 = 12 * 60 * 60;
const ATTENDANCE_EVERY: Duration = Duration::from_millis(500);

/// Starts and stops the server as the GM asks, and as campaigns open and close.
pub struct Phones {
    desk: DeskHandle,
    settings: Settings,
    /// The server, and the campaign that it serves.
    running: Mutex<Option<(Server, String)>>,
    /// Held while the server is started or stopped. Without it, noticing a newly opened campaign
    /// could stop the server that the GM has just switched on for it.
    switching: Mutex<()>,
    switched: Notify,
    view: watch::Sender<PhonesView>,
}

impl Phones {
    /// Begins switched off. [`Phones::run`] must be spawned for it to follow the desk.
    pub fn new(desk: DeskHandle, settings: Settings) -> Arc<Self> {
        Arc::new(Self {
            desk,
            settings,
            running: Mutex::default(),
            switching: Mutex::default(),
            switched: Notify::new(),
            view: watch::Sender::default(),
        })
    }

    /// Follows whether phones are on, and who has joined.
    pub fn watch(&self) -> watch::Receiver<PhonesView> {
        self.view.subscribe()
    }

    /// Follows which campaign is open and who has joined, for as long as the app runs.
    pub async fn run(self: Arc<Self>) {
        let mut open = self.desk.watch_open();
        open.mark_changed();
        loop {
            let on = self.running.lock().await.is_some();
            tokio::select! {
                changed = open.changed() => {
                    let (Ok(()), campaign) = (changed, open.borrow_and_update().clone()) else {
                        return;
                    };
                    self.follow_campaign(campaign).await;
                }
                () = self.switched.notified() => {}
                () = tokio::time::sleep(ATTENDANCE_EVERY), if on => {}
            }
            self.update_attendance().await;
        }
    }

    async fn follow_campaign(&self, campaign: Option<String>) {
        let _switching = self.switching.lock().await;
        let serving = self.running.lock().await.as_ref().map(|(_, state)| state.clone());
        if serving == campaign {
            return;
        }
        self.stop().await;
        let Some(campaign) = campaign else { return };
        let keys = SeatKeys::load(self.settings.data_dir(), &campaign);
        let tonight = |since: i64| (0..EVENING).contains(&seconds_now().saturating_sub(since));
        if let Some(address) = keys.address.filter(|_| keys.on_since.is_some_and(tonight))
            && let Err(why) = self.start(&campaign, address).await
        {
            self.view.send_modify(|view| view.trouble = Some(why.message));
        }
    }

    async fn update_attendance(&self) {
        let running = self.running.lock().await;
        let server = running.as_ref().map(|(server, _)| server);
        let before = self.view.borrow().clone();
        let now = PhonesView {
            listening: server.map(|server| server.address().ip().to_string()),
            seats: server.map(Server::attendance).unwrap_or_default(),
            trouble: before.trouble,
            joining: match server {
                Some(server) => server.joining().await,
                None => None,
            },
        };
        if now.seats != before.seats {
            let players = now.seats.iter().filter_map(|seat| seat.player.clone());
            self.desk.note_phones(players.collect()).await;
        }
        send_if_new(&self.view, now);
    }

    /// Carries out the GM's request, unless others can see the screen.
    pub async fn ask(&self, request: PhonesRequest) -> Result<(), Refusal> {
        let _switching = self.switching.lock().await;
        let campaign = self.desk.private_campaign().await?;
        let done = match request {
            PhonesRequest::SwitchOn { address } => self.switch_on(&campaign, &address).await,
            PhonesRequest::SwitchOff => {
                self.stop().await;
                self.remember(&campaign, |keys| keys.on_since = None)
            }
            PhonesRequest::Revoke { player } => {
                self.with_server(async |it| it.revoke(player.as_ref())).await
            }
            PhonesRequest::Invite { address } => self.invite(&campaign, address).await,
            PhonesRequest::CloseJoining => {
                self.desk.show_invitation(None).await;
                self.running.lock().await.iter().for_each(|(server, _)| server.close_joining());
                Ok(())
            }
            PhonesRequest::Admit { request, replace } => {
                self.with_server(async |it| it.admit(request, replace == Some(true)).await).await
            }
            PhonesRequest::Refuse { request } => {
                self.running.lock().await.iter().for_each(|(server, _)| server.refuse(request));
                Ok(())
            }
        };
        self.update_attendance().await;
        self.switched.notify_one();
        done
    }

    /// A player's link, or with no player the display's. It is refused while others can see the
    /// screen.
    pub async fn link(&self, player: Option<Id>) -> Result<SeatLink, Refusal> {
        self.desk.private_campaign().await?;
        self.with_server(async |server| server.link(player.as_ref())).await
    }

    async fn with_server<T>(
        &self,
        work: impl AsyncFnOnce(&Server) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        match &*self.running.lock().await {
            Some((server, _)) => work(server).await,
            None => Code::WrongStep.refuse("Phones are off. Switch them on first."),
        }
    }

    async fn invite(&self, campaign: &str, address: Option<String>) -> Result<(), Refusal> {
        let is_on = self.running.lock().await.as_ref().is_some_and(|(_, open)| open == campaign);
        if !is_on {
            let last = SeatKeys::load(self.settings.data_dir(), campaign).address;
            let likeliest = || likeliest(&ranked(), last.map(|last| last.ip()));
            let address = address.or_else(|| likeliest().map(|it| it.to_string())).ok_or_else(|| {
                Code::Network.because(
                    "This computer seems to be on no home network. Join the players' wifi, or choose an address on the Phones page.",
                )
            })?;
            self.switch_on(campaign, &address).await?;
        }
        let invitation = self.with_server(async |server| server.open_joining()).await?;
        self.desk.show_invitation(Some(invitation)).await;
        Ok(())
    }

    async fn switch_on(&self, campaign: &str, address: &str) -> Result<(), Refusal> {
        let ip: IpAddr = address
            .parse()
            .map_err(|_| Code::Invalid.because("That is no address. Choose one from the list."))?;
        self.stop().await;
        let before = SeatKeys::load(self.settings.data_dir(), campaign).address;
        let port = before.map_or(USUAL_PORT, |before| before.port());
        let address = match self.start(campaign, SocketAddr::new(ip, port)).await {
            Ok(address) => address,
            Err(_) => self.start(campaign, SocketAddr::new(ip, 0)).await?,
        };
        self.remember(campaign, |keys| {
            (keys.address, keys.on_since) = (Some(address), Some(seconds_now()));
        })
    }

    async fn start(&self, campaign: &str, address: SocketAddr) -> Result<SocketAddr, Refusal> {
        let (desk, settings) = (self.desk.clone(), self.settings.clone());
        let server = Server::start(desk, settings, campaign.into(), address).await?;
        let address = server.address();
        *self.running.lock().await = Some((server, campaign.into()));
        Ok(address)
    }

    async fn stop(&self) {
        self.view.send_if_modified(|view| view.trouble.take().is_some());
        if let Some((server, _)) = self.running.lock().await.take() {
            server.stop().await;
            self.desk.show_invitation(None).await;
        }
    }

    fn remember(&self, campaign: &str, change: impl FnOnce(&mut SeatKeys)) -> Result<(), Refusal> {
        let mut keys = SeatKeys::load(self.settings.data_dir(), campaign);
        change(&mut keys);
        Ok(keys.save(self.settings.data_dir(), campaign)?)
    }
}
