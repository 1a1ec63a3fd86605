// Generated from the Rust types by `cargo xtask bindings`. Do not edit.

/**
 * How the display is drawn. Anyone may know it.
 */
export type Look = { theme: Theme, 
/**
 * The percentage of each edge to leave empty, for a television that crops.
 */
margin: number, sound: boolean, };

/**
 * Where the GM's window was, in the pixels of its monitor.
 */
export type Placement = { monitor: string, x: number, y: number, width: number, height: number, maximised: boolean, };

/**
 * The GM's settings, and where the windows were.
 */
export type Preferences = { 
/**
 * For the GM's window.
 */
theme: Theme, 
/**
 * The size of everything in the GM's window, as a percentage.
 */
scale: number, look: Look, 
/**
 * The monitor that the display last filled.
 */
projector: string | null, window: Placement | null, };

/**
 * A window's colours.
 */
export type Theme = "dark" | "light" | "contrast";
