//! The native menus. The page carries out the chosen command, just as it does for the command's
//! keys.

use obverse_table::MenuCommand::{self, *};
use tauri::{
    Manager, WebviewWindow, Wry,
    menu::{Menu, MenuItem, Submenu, SubmenuBuilder, WINDOW_SUBMENU_ID},
};
use tokio::sync::watch;

/// The item last chosen.
#[derive(Default)]
pub struct MenuChoice(pub watch::Sender<Option<MenuCommand>>);

const QUIT: &str = "quit";

/// Only keys that mean nothing in a text field are accelerators, since a menu takes its keys first.
type Item = (MenuCommand, &'static str, Option<&'static str>);

const CAMPAIGN: &[Item] = &[
    (Library, "All campaigns", None),
    (OpenFile, "Open a file…", Some("CmdOrCtrl+O")),
    (Files, "Import, export and backups", None),
    (Print, "Print…", Some("CmdOrCtrl+P")),
    (Settings, "Settings…", Some("CmdOrCtrl+,")),
];
const EDIT: &[Item] = &[
    (Undo, "Undo the last step", None),
    (Redo, "Redo it", None),
    (Palette, "Search and commands…", Some("CmdOrCtrl+K")),
];
const VIEW: &[Item] = &[
    (Cover, "Cover or uncover secrets", None),
    (Larger, "Larger", Some("CmdOrCtrl+=")),
    (Smaller, "Smaller", Some("CmdOrCtrl+-")),
    (UsualSize, "Usual size", Some("CmdOrCtrl+0")),
];
const TABLE: &[Item] = &[
    (ToggleDisplay, "Open or close the display", Some("CmdOrCtrl+D")),
    (ChooseShowing, "Show on the display…", None),
    (Blackout, "Blackout", None),
    (Pause, "Pause card", None),
    (TableMode, "Table mode", Some("CmdOrCtrl+T")),
    (Phones, "Phones", None),
    (Tray, "Dice tray…", None),
];
const HELP: &[Item] = &[(Shortcuts, "Keyboard shortcuts", None), (About, "About Obverse", None)];

pub fn install(gm: &WebviewWindow) -> tauri::Result<()> {
    let mac = cfg!(target_os = "macos");
    let section = |name: &str, items: &[Item]| {
        let start = SubmenuBuilder::<Wry, _>::new(gm, name);
        items.iter().try_fold(start, |section, (command, text, keys)| {
            let id = serde_json::to_string(command)?;
            Ok::<_, tauri::Error>(section.item(&MenuItem::with_id(gm, id, text, true, *keys)?))
        })
    };
    let quit = MenuItem::with_id(gm, QUIT, "Quit", true, Some("CmdOrCtrl+Q"))?;
    let mut edit = section("&Edit", EDIT)?;
    // On macOS these items are what makes their keys work in a text field.
    if mac {
        edit = edit
            .separator()
            .undo_with_text("Undo typing")
            .redo_with_text("Redo typing")
            .cut()
            .copy()
            .paste()
            .select_all();
    }
    let mut campaign = section("&Campaign", CAMPAIGN)?.separator();
    campaign = if mac { campaign.close_window() } else { campaign.item(&quit) };
    let menu = Menu::new(gm)?;
    for section in [campaign, edit, section("&View", VIEW)?, section("&Table", TABLE)?] {
        menu.append(&section.build()?)?;
    }
    if mac {
        menu.prepend(&mac_app_menu(gm, &quit)?)?;
        menu.append(&mac_window_menu(gm)?)?;
    }
    menu.append(&section("&Help", HELP)?.build()?)?;
    // On other systems an app-wide menu would appear on the display window too.
    if mac {
        gm.app_handle().set_menu(menu)?
    } else {
        gm.set_menu(menu)?
    };
    gm.app_handle().on_menu_event(|app, event| match event.id().as_ref() {
        QUIT => app.exit(0),
        id => drop(app.state::<MenuChoice>().0.send_replace(serde_json::from_str(id).ok())),
    });
    Ok(())
}

/// macOS takes the first menu for the app's own. Its items are what makes ⌘H work.
fn mac_app_menu(gm: &WebviewWindow, quit: &MenuItem<Wry>) -> tauri::Result<Submenu<Wry>> {
    let about = serde_json::to_string(&About)?;
    let menu = SubmenuBuilder::new(gm, "Obverse").text(about, "About Obverse").separator();
    let menu = menu.services().separator().hide().hide_others().show_all();
    menu.separator().item(quit).build()
}

/// ⌘M, and ⌃⌘F for whichever window is in front.
fn mac_window_menu(gm: &WebviewWindow) -> tauri::Result<Submenu<Wry>> {
    let menu = SubmenuBuilder::with_id(gm, WINDOW_SUBMENU_ID, "Window");
    menu.minimize().maximize().fullscreen().separator().bring_all_to_front().build()
}
