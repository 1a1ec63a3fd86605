// Generated from the Rust types by `cargo xtask bindings`. Do not edit.

/**
 * A backup, as it is listed.
 */
export type Backup = { name: string, 
/**
 * Seconds since 1970.
 */
at: number, 
/**
 * "4 players, 3 clocks". Null if it cannot be read.
 */
holds: string | null, 
/**
 * Its latest public journal line.
 */
last_line: string | null, };
