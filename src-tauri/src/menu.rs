//! The native menus. The page carries out the chosen command, just as it does for the command's
//! keys.

use std::collections::HashMap;

use obverse_table::MenuCommand;
use serde::Deserialize;
use tauri::{
    Manager, WebviewWindow, Wry,
    menu::{Menu, MenuItem, Submenu, SubmenuBuilder, WINDOW_SUBMENU_ID},
};
use tokio::sync::watch;

/// The item last chosen.
#[derive(Default)]
pub struct MenuChoice(pub watch::Sender<Option<MenuCommand>>);

const QUIT: &str = "quit";

/// The UI's registry of keys, so that a menu and the shortcut sheet cannot disagree.
const COMMANDS: &str = include_str!("../../ui/src/lib/keys/commands.json");
const MENUS: &str = include_str!("../../ui/src/lib/keys/menus.json");

#[derive(Deserialize)]
struct Command {
    name: String,
    #[serde(default)]
    keys: Vec<String>,
    /// Whether its keys work even in a text field.
    #[serde(default)]
    anywhere: bool,
}

#[derive(Deserialize)]
struct Section {
    title: String,
    items: Vec<Item>,
}

#[derive(Deserialize)]
struct Item {
    command: String,
    label: String,
}

impl Command {
    /// A menu takes its keys before the page does, so only those that work anywhere are given to it.
    fn accelerator(&self) -> Option<String> {
        // "+" joins an accelerator's keys, and so cannot be one of them.
        let keys = self.keys.iter().find(|keys| self.anywhere && !keys.contains('+'))?;
        Some(keys.replace("Mod", "CmdOrCtrl").replace(' ', "+"))
    }
}

pub fn install(gm: &WebviewWindow) -> tauri::Result<()> {
    let mac = cfg!(target_os = "macos");
    let commands: HashMap<String, Command> = serde_json::from_str(COMMANDS)?;
    let item = |id: &str, label: Option<&str>| {
        let command = commands.get(id);
        let label = label.or(command.map(|command| command.name.as_str())).unwrap_or(id);
        MenuItem::with_id(gm, id, label, true, command.and_then(Command::accelerator))
    };
    let menu = Menu::new(gm)?;
    if mac {
        menu.append(&mac_app_menu(gm, &item("about", None)?, &item(QUIT, None)?)?)?;
    }
    for Section { title, items } in serde_json::from_str::<Vec<Section>>(MENUS)? {
        let mut section = SubmenuBuilder::new(gm, &title);
        for Item { command, label } in &items {
            section = section.item(&item(command, Some(label))?);
        }
        match (title.as_str(), mac) {
            ("&Campaign", false) => section = section.separator().item(&item(QUIT, None)?),
            ("&Campaign", true) => section = section.separator().close_window(),
            // On macOS these items are what makes their keys work in a text field.
            ("&Edit", true) => {
                section = section.separator().undo_with_text("Undo typing");
                section = section.redo_with_text("Redo typing").cut().copy().paste().select_all();
            }
            ("&Help", true) => menu.append(&mac_window_menu(gm)?)?,
            _ => {}
        }
        menu.append(&section.build()?)?;
    }
    // On other systems an app-wide menu would appear on the display window too.
    if mac {
        gm.app_handle().set_menu(menu)?
    } else {
        gm.set_menu(menu)?
    };
    gm.app_handle().on_menu_event(|app, event| match event.id().as_ref() {
        QUIT => app.exit(0),
        id => {
            let command = serde_json::from_value(id.into()).ok();
            app.state::<MenuChoice>().0.send_replace(command);
        }
    });
    Ok(())
}

/// macOS takes the first menu for the app's own. Its items are what makes ⌘H work.
fn mac_app_menu(
    gm: &WebviewWindow,
    about: &MenuItem<Wry>,
    quit: &MenuItem<Wry>,
) -> tauri::Result<Submenu<Wry>> {
    let menu = SubmenuBuilder::new(gm, "Obverse").item(about).separator();
    let menu = menu.services().separator().hide().hide_others().show_all();
    menu.separator().item(quit).build()
}

/// ⌘M, and ⌃⌘F for whichever window is in front.
fn mac_window_menu(gm: &WebviewWindow) -> tauri::Result<Submenu<Wry>> {
    let menu = SubmenuBuilder::with_id(gm, WINDOW_SUBMENU_ID, "Window");
    menu.minimize().maximize().fullscreen().separator().bring_all_to_front().build()
}
