//! The real server on loopback, with the GM played in-process.

mod client;
mod greed;
mod guards;
mod joining;
mod late;
mod load;
mod serve;
mod switch;

use std::sync::Arc;

use obverse_server::Phones;
use obverse_table::{Desk, DeskHandle, PhonesRequest, Settings, read_action};
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use self::client::Phone;
use crate::support::*;

/// The app without its windows.
struct Laptop {
    runtime: Runtime,
    desk: DeskHandle,
    phones: Arc<Phones>,
    table: TestCampaign,
}

impl Laptop {
    fn start(mut table: TestCampaign) -> Self {
        table.close();
        let desk = DeskHandle::start(Desk::new(table.data_dir(), Some(&table.path()))).unwrap();
        let phones = Phones::new(desk.clone(), Settings::load(table.data_dir()));
        let runtime = Runtime::new().unwrap();
        runtime.spawn(phones.clone().run());
        Self { runtime, desk, phones, table }
    }

    fn serving(table: TestCampaign) -> Self {
        let laptop = Self::start(table);
        let address = "127.0.0.1".into();
        laptop.switch(PhonesRequest::SwitchOn { address });
        laptop
    }

    fn quit(self) -> TestCampaign {
        let Self { runtime, desk, table, .. } = self;
        runtime.block_on(desk.shut());
        table
    }

    fn switch(&self, request: PhonesRequest) {
        self.runtime.block_on(self.phones.ask(request)).unwrap();
    }

    fn gm(&self, action: Value) {
        self.runtime.block_on(self.desk.act(read_action(action).unwrap(), None)).unwrap();
    }

    fn screen(&self) -> Value {
        json!(self.desk.watch_desk().borrow().desk)
    }

    /// An empty name gets the display's link.
    fn phone(&self, player: &str) -> Phone {
        let player = (!player.is_empty()).then(|| player.into());
        Phone::at(&self.runtime.block_on(self.phones.link(player)).unwrap().url)
    }

    fn await_phones(&self, until: impl FnMut(&obverse_table::PhonesView) -> bool) {
        let mut view = self.phones.watch();
        let waiting = async { tokio::time::timeout(client::PATIENCE, view.wait_for(until)).await };
        self.runtime.block_on(waiting).unwrap().unwrap();
    }
}
