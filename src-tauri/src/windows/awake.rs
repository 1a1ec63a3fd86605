//! Keeping the screen from sleeping. Failing to is never fatal.

use std::{sync::mpsc, thread};

/// Dropping the sender lets the screen sleep again.
#[derive(Default)]
pub struct Awake(Option<mpsc::Sender<()>>);

impl Awake {
    pub fn hold(&mut self, wanted: bool) {
        self.0 = wanted.then(|| self.0.take().unwrap_or_else(start));
    }
}

/// On a thread of its own, because Windows ties the request to one, and D-Bus may be slow.
fn start() -> mpsc::Sender<()> {
    let (hold, released) = mpsc::channel();
    let _ = thread::Builder::new().name("awake".into()).spawn(move || {
        let _request = keepawake::Builder::default()
            .display(true)
            .reason("The table is watching the display")
            .app_name("Obverse")
            .app_reverse_domain("app.obverse.desktop")
            .create();
        let _ = released.recv();
    });
    hold
}
