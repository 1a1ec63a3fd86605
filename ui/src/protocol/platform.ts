// Generated from the Rust types by `cargo xtask bindings`. Do not edit.
import type { Id } from './base';
import type { Look, Theme } from './data_dir';
import type { InvitationView, View } from './views';

/**
 * A link that has been used lately.
 */
export type Attendance = { 
/**
 * Null for the display's link.
 */
player: Id | null, 
/**
 * False while the phone is locked, or out of reach.
 */
awake: boolean, };

/**
 * What letting a request in would do.
 */
export type Claim = "display" | "new_player" | "free_seat" | "old_seat" | "taken_seat";

/**
 * Where the display window is.
 */
export type DisplayState = "closed" | "window" | "fullscreen" | "waiting";

/**
 * What the GM's window is told of the display.
 */
export type DisplayView = { state: DisplayState, 
/**
 * Its size if it is open, or else that of the monitor that it would fill.
 */
size: [number, number] | null, 
/**
 * The monitors that it could fill, and the one that it does or would.
 */
monitors: Array<Monitor>, chosen: string | null, 
/**
 * Whether the GM's screen is known to be copied onto another.
 */
mirrored: boolean, };

/**
 * All that a phone or a browser display is sent.
 */
export type Frame = { view: View, look: Look, 
/**
 * A picture's address is this, then its id.
 */
pictures: string, };

/**
 * What a phone or a television asks to join as.
 */
export type JoinAs = { "type": "player", name: string, } | { "type": "display" };

/**
 * One phone or television that has asked to join.
 */
export type JoinRequestView = { id: number, 
/**
 * The player's name. Null for a display.
 */
name: string | null, 
/**
 * The word that it is showing, for the GM to compare.
 */
word: string, claim: Claim, };

/**
 * All that is sent to a page that has not been seated.
 */
export type JoinState = { "state": "choosing", names: Array<string>, } | { "state": "waiting", ticket: string, word: string, } | { "state": "refused" } | { "state": "seated", link: string, };

/**
 * The joining code, and who is waiting to be let in.
 */
export type JoiningView = { invitation: InvitationView, 
/**
 * The oldest first.
 */
requests: Array<JoinRequestView>, };

/**
 * What a native menu asks the GM's window to do.
 */
export type MenuCommand = "library" | "open_file" | "files" | "print" | "settings" | "undo" | "redo" | "palette" | "tray" | "cover" | "larger" | "smaller" | "usual_size" | "toggle_display" | "choose_showing" | "blackout" | "pause" | "table_mode" | "phones" | "shortcuts" | "about" | "recap" | "import_folder" | "export_notes";

/**
 * A monitor's place on the desktop: in pixels on Windows, and in points elsewhere.
 */
export type Monitor = { 
/**
 * Unique among those plugged in.
 */
name: string, x: number, y: number, width: number, height: number, };

/**
 * One of this computer's addresses.
 */
export type Network = { address: string, interface: string, 
/**
 * Why phones probably cannot reach it.
 */
doubt: string | null, };

/**
 * Something that the GM asks of the phone server.
 */
export type PhonesRequest = { "type": "switch_on", address: string, } | { "type": "switch_off" } | { "type": "revoke", player: Id | null, } | { "type": "invite", address?: string, } | { "type": "close_joining" } | { "type": "admit", request: number, replace?: boolean, } | { "type": "refuse", request: number, };

/**
 * What the GM's window is told about phones. It holds no link, since those are asked for one at a
 * time.
 */
export type PhonesView = { 
/**
 * The address being listened on; null while phones are off.
 */
listening: string | null, 
/**
 * Those who have joined.
 */
seats: Array<Attendance>, 
/**
 * Why phones that were on did not come back on.
 */
trouble: string | null, 
/**
 * Present while joining is open.
 */
joining?: JoiningView, };

/**
 * The link that seats one player, or a display.
 */
export type SeatLink = { url: string, 
/**
 * Its QR code, row by row. True is dark.
 */
code: Array<Array<boolean>>, };

/**
 * One thing that the GM can set.
 */
export type Setting = { "theme": Theme } | { "scale": number } | { "display_theme": Theme } | { "margin": number } | { "sound": boolean };
