//! What a GM makes ready before an evening, and brings out during it.

mod deck;
mod framing;
mod scene;
mod stage;

pub use deck::{Card, CardEdit, CardView};
pub use framing::{Framing, Spot};
pub use scene::{Part, PreparedScene};
pub use stage::{LessonView, Showing, StageView};

pub use crate::{
    dice::{Thrown, Tray, TrayRoll},
    notebook::{Note, NoteEdit, NoteText, NoteView, markdown},
};
