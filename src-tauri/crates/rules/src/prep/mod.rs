//! What a GM makes ready before an evening, and brings out during it.

mod deck;
mod framing;
mod scene;
mod stage;
mod tray;

pub use deck::{Card, CardEdit, CardView};
pub use framing::{Framing, Spot};
pub use scene::{Part, PreparedScene};
pub use stage::{LessonView, Showing, StageView};
pub use tray::{Thrown, Tray, TrayRoll};

pub use crate::notebook::{Note, NoteEdit, NoteText, NoteView, markdown};
