//! The sizes past which a request is refused.

/// Segments in a clock.
pub const SEGMENTS: u8 = 48;
/// Characters in a name or an id.
pub const NAME: usize = 200;
/// Characters in a piece of prose told at the table.
pub const PROSE: usize = 2_000;
pub const CLOCKS: usize = 2_000;
pub const PLAYERS: usize = 50;
/// Dice in one pool.
pub const POOL: usize = 50;
/// Entries in one list inside a game, such as a player's resources.
pub const LIST: usize = 200;
/// Bytes in one request.
pub const REQUEST: usize = 2 * 1024 * 1024;
