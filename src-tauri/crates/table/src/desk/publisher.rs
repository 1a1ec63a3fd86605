//! Handing each watcher its latest view.

use std::{collections::HashMap, sync::Arc};

use obverse_rules::{TableView, View};
use serde::Serialize;
use tokio::sync::watch;
use ts_rs::TS;

use super::{Desk, DeskView};
use crate::platform::Seat;

/// A view for the GM's window, numbered so that the window can wait for its own action to show.
/// No other view is numbered: a gap would betray a hidden change.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Published {
    pub revision: u32,
    pub desk: Arc<DeskView>,
}

/// A watcher's latest view, or `None` while there is nothing for it to see.
pub type Latest<T> = Option<Arc<T>>;

pub(crate) struct Publisher {
    pub to_gm: watch::Sender<Published>,
    pub to_table: watch::Sender<Latest<TableView>>,
    /// The id of the open campaign.
    pub open: watch::Sender<Option<String>>,
    to_seats: HashMap<Seat, watch::Sender<Latest<View>>>,
}

impl Publisher {
    pub fn new(desk: &Desk) -> Self {
        let table = desk.table_view().map(Arc::new);
        Self {
            to_gm: watch::Sender::new(Published {
                revision: 0,
                desk: Arc::new(desk.view_with_display(table.clone())),
            }),
            to_table: watch::Sender::new(table),
            open: watch::Sender::new(desk.campaign_id()),
            to_seats: HashMap::new(),
        }
    }

    pub fn watch_seat(&mut self, desk: &Desk, seat: Seat) -> watch::Receiver<Latest<View>> {
        let first = |seat: &Seat| watch::Sender::new(desk.seat_view(seat).map(Arc::new));
        self.to_seats.entry(seat).or_insert_with_key(first).subscribe()
    }

    /// Returns the revision that shows the desk as it now is.
    pub fn publish(&mut self, desk: &Desk) -> u32 {
        let table = desk.table_view().map(Arc::new);
        send_if_new(&self.to_table, table.clone());
        let view = desk.view_with_display(table);
        if *self.to_gm.borrow().desk != view {
            self.to_gm.send_modify(|published| {
                published.revision = published.revision.saturating_add(1);
                published.desk = Arc::new(view);
            });
        }
        send_if_new(&self.open, desk.campaign_id());
        self.to_seats.retain(|_, watchers| !watchers.is_closed());
        for (seat, watchers) in &self.to_seats {
            send_if_new(watchers, desk.seat_view(seat).map(Arc::new));
        }
        self.to_gm.borrow().revision
    }
}

/// Sends a value only if it has changed. The arrival of an unchanged view would betray a hidden
/// action.
pub fn send_if_new<T: PartialEq>(watchers: &watch::Sender<T>, latest: T) {
    if *watchers.borrow() != latest {
        watchers.send_replace(latest);
    }
}
