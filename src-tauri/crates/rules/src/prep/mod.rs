//! What a GM makes ready before an evening, and brings out during it.

mod deck;
pub mod markdown;
mod note;
mod scene;
mod stage;
mod tray;

pub use deck::{Card, CardEdit, CardView};
pub use note::{Note, NoteEdit, NoteText, NoteView};
pub use scene::{Part, PreparedScene};
pub use stage::{LessonView, Showing, StageView};
pub use tray::{Thrown, Tray, TrayRoll};
