//! The sizes past which a request is refused.

/// Segments in a clock.
pub const SEGMENTS: u8 = 48;
/// The largest number on a counter, either side of zero.
pub const COUNT: i64 = 999_999_999;
/// Characters in a name or an id.
pub const NAME: usize = 200;
/// Characters in a piece of prose told at the table.
pub const PROSE: usize = 2_000;
/// Clocks, counters and tracks in a campaign, archived ones included.
pub const CLOCKS: usize = 2_000;
/// Notes in a campaign.
pub const NOTES: usize = 5_000;
/// Levels of folders around a note.
pub const FOLDER_DEPTH: usize = 32;
/// Revealed clues in a campaign.
pub const CLUES: usize = 1_000;
/// Cards in the deck.
pub const CARDS: usize = 2_000;
/// Prepared scenes in a campaign.
pub const SCENES: usize = 2_000;
/// Players at the table.
pub const PLAYERS: usize = 50;
/// Dice in one pool.
pub const POOL: usize = 50;
/// Result bands of one saved roll.
pub const BANDS: usize = 20;
/// Entries in one list inside a game, such as a player's resources.
pub const LIST: usize = 200;
/// Bytes in one request.
pub const REQUEST: usize = 2 * 1024 * 1024;
/// Bytes in a request from the network.
pub const PHONE_REQUEST: usize = 64 * 1024;
/// Bytes in a note.
pub const NOTE: usize = 1024 * 1024;
/// Bytes in a picture.
pub const PICTURE: usize = 20 * 1024 * 1024;
/// Bytes in an imported file, unless Obverse exported it.
pub const IMPORT: usize = 64 * 1024 * 1024;
/// Files and folders in an imported folder.
pub const FOLDER_FILES: usize = 20_000;
/// Bytes of pictures in an imported folder.
pub const FOLDER_PICTURES: u64 = 2 * 1024 * 1024 * 1024;
/// Levels of nesting in an imported file.
pub const NESTING: usize = 64;
/// Pixels in a picture that is being added.
pub const PIXELS: u64 = 100_000_000;
/// Characters that one player may make for themselves.
pub const OWN_CHARACTERS: usize = 20;
/// Undo steps that one phone may make in an hour.
pub const SEAT_STEPS: u32 = 1_200;
/// Bytes that one phone may add to the campaign's file in an hour.
pub const SEAT_BYTES: u64 = 32 * 1024 * 1024;
