//! Keeping the laptop and its screens awake while the table depends on them. Failing to is never fatal.

use std::{sync::mpsc, thread};

/// Holds the request to stay awake. Dropping the sender ends it.
#[derive(Default)]
pub struct Awake(Option<mpsc::Sender<()>>);

impl Awake {
    pub fn hold(&mut self, wanted: bool) {
        self.0 = wanted.then(|| self.0.take().unwrap_or_else(start));
    }
}

/// Makes the request on a thread of its own, because Windows ties it to a thread, and D-Bus may be
/// slow.
fn start() -> mpsc::Sender<()> {
    let (hold, released) = mpsc::channel();
    let _ = thread::Builder::new().name("awake".into()).spawn(move || {
        let ask = |what: &mut keepawake::Builder| {
            what.reason("The table is using Obverse")
                .app_name("Obverse")
                .app_reverse_domain("app.obverse.desktop")
                .create()
        };
        // The screen stays on even for phones alone: with modern standby, Windows sleeps when it
        // goes dark. Linux can refuse the two together for want of logind, and still grant one.
        let _request = ask(keepawake::Builder::default().display(true).idle(true))
            .or_else(|_| ask(keepawake::Builder::default().display(true)));
        let _ = released.recv();
    });
    hold
}
