//! The core as the app's shell offers it to a page, over standard input and output, so that the
//! GM's pages can be tested in a browser. It is an example, so no package or install includes it.
//!
//! A line in is `{"id":1,"window":"main","call":{"command":"act",…}}`. A line out is
//! `{"id":1,"reply":{"Ok":…}}` or `{"id":1,"reply":{"Err":…}}`, and a feed sends one at each change.

use std::{env, error::Error, io, path::PathBuf, sync::Arc};

use obverse_rules::{Audience, Code, Id, Refusal};
use obverse_server::{Phones, networks};
use obverse_store::DataDir;
use obverse_table::{
    Desk, DeskHandle, DisplayState, DisplayView, FileRequest, LibraryRequest, PhonesRequest, Query,
    Setting, Settings, Source, read_action,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::sync::watch;

#[derive(Deserialize)]
struct Message {
    id: u64,
    window: String,
    call: Call,
}

/// The commands of `src-tauri/src/commands.rs`, and the `picture:` protocol.
#[derive(Deserialize)]
#[serde(tag = "command", rename_all = "snake_case")]
enum Call {
    WatchTable,
    WatchLook,
    WatchDesk,
    WatchDisplay,
    WatchPreferences,
    WatchPhones,
    WatchTasks,
    CancelTask {
        id: u32,
    },
    Act {
        action: Value,
        typing: Option<String>,
        step: Option<String>,
    },
    Manage {
        request: LibraryRequest,
    },
    RunErrand {
        errand: FileRequest,
    },
    LookUp {
        query: Query,
    },
    Preview {
        sources: Vec<Source>,
    },
    SetDisplay {
        state: Option<DisplayState>,
    },
    SetTableMode {
        on: bool,
    },
    Prefer {
        setting: Setting,
    },
    AskPhones {
        request: PhonesRequest,
    },
    SeatLink {
        player: Option<Id>,
    },
    ListNetworks,
    FindLog,
    Picture {
        id: String,
    },
    /// These need a desktop, so the harness acts on them.
    #[serde(alias = "quit", alias = "log_fault")]
    Choose,
    /// A browser has no native menu, and no files are dropped on it.
    #[serde(alias = "watch_drops")]
    WatchMenu,
}

struct Core {
    desk: DeskHandle,
    settings: Settings,
    phones: Arc<Phones>,
    display: watch::Sender<DisplayView>,
}

impl Core {
    /// Returns the reply, or nothing for a feed, which sends its own.
    async fn answer(
        &self,
        Message { id, window, call }: Message,
    ) -> Result<Option<Value>, Refusal> {
        let Self { desk, settings, phones, display } = self;
        let is_display = window != "main";
        if is_display && !matches!(call, Call::WatchTable | Call::WatchLook | Call::Picture { .. })
        {
            return Code::Forbidden.refuse("The display may only watch the table.");
        }
        Ok(Some(match call {
            Call::WatchTable => return feed(id, desk.watch_table()).await,
            Call::WatchLook => return feed(id, settings.watch_look()).await,
            Call::WatchDesk => return feed(id, desk.watch_desk()).await,
            Call::WatchDisplay => return feed(id, display.subscribe()).await,
            Call::WatchPreferences => return feed(id, settings.watch()).await,
            Call::WatchPhones => return feed(id, phones.watch()).await,
            Call::WatchTasks => return feed(id, desk.watch_tasks()).await,
            Call::CancelTask { id } => json!(desk.cancel_task(id)),
            Call::WatchMenu => return Ok(None),
            Call::Act { action, typing, step } => {
                json!(desk.act_at(read_action(action)?, typing, step).await?)
            }
            Call::Manage { request } => json!(desk.manage(request).await?),
            Call::RunErrand { errand } => json!(desk.run_file_request(errand).await?),
            Call::LookUp { query } => json!(desk.look_up(query).await?),
            Call::Preview { sources } => json!(desk.preview_import(sources).await?),
            Call::SetTableMode { on } => json!(desk.set_table_mode(on).await?),
            Call::Prefer { setting } => json!(settings.set(setting)?),
            Call::AskPhones { request } => json!(phones.ask(request).await?),
            Call::SeatLink { player } => json!(phones.link(player).await?),
            Call::ListNetworks => json!(networks()),
            Call::FindLog => json!(settings.data_dir().log()),
            Call::Picture { id } => json!(desk.picture(Audience::of(is_display), id).await),
            Call::SetDisplay { state } => {
                let state = state.unwrap_or(DisplayState::Window);
                json!(display.send_modify(|view| view.state = state))
            }
            Call::Choose => Value::Null,
        }))
    }
}

async fn feed<T: Serialize>(
    id: u64,
    mut source: watch::Receiver<T>,
) -> Result<Option<Value>, Refusal> {
    source.mark_changed();
    while source.changed().await.is_ok() {
        let latest = json!(*source.borrow_and_update());
        send(id, Ok(latest));
    }
    Ok(None)
}

fn send(id: u64, reply: Result<Value, Refusal>) {
    println!("{}", json!({"id": id, "reply": reply}));
}

fn main() -> Result<(), Box<dyn Error>> {
    let (data_dir, file) = (DataDir::find()?, env::args_os().nth(1).map(PathBuf::from));
    let desk = DeskHandle::start(Desk::new(data_dir.clone(), file.as_deref()))?;
    let settings = Settings::load(data_dir);
    let phones = Phones::new(desk.clone(), settings.clone());
    let runtime = tokio::runtime::Runtime::new()?;
    runtime.spawn(phones.clone().run());
    let core = Arc::new(Core { desk, settings, phones, display: watch::Sender::default() });
    for line in io::stdin().lines() {
        let (core, message): (_, Message) = (core.clone(), serde_json::from_str(&line?)?);
        runtime.spawn(async move {
            let id = message.id;
            if let Some(reply) = core.answer(message).await.transpose() {
                send(id, reply);
            }
        });
    }
    Ok(())
}
