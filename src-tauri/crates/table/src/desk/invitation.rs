//! The joining code on the display. It is never saved, since it dies with the server.

use obverse_rules::{Action, Id, InvitationView, TableView, prep::StageView};

use super::Desk;

/// A code that is on the display, and what it was put over.
pub(super) struct ShownInvitation {
    pub view: InvitationView,
    over: (Option<StageView>, Option<Id>),
}

impl Desk {
    /// Puts a joining code on the display. With none, takes it down.
    pub(crate) fn show_invitation(&mut self, view: Option<InvitationView>) {
        self.invitation = view
            .zip(self.table_view())
            .map(|(view, table)| ShownInvitation { view, over: subject(table) });
    }

    /// The code gives way to the next thing that the GM projects.
    pub(super) fn tidy_invitation(&mut self, has_chosen: bool) {
        let session = self.session.as_ref();
        self.invitation.take_if(|shown| {
            has_chosen || session.is_none_or(|it| subject(it.table_view()) != shown.over)
        });
    }
}

/// Whether an action chooses what the display shows, even if that is what lies under the code.
pub(super) fn chooses_display(action: &Action) -> bool {
    matches!(action, Action::Show { .. })
}

fn subject(table: TableView) -> (Option<StageView>, Option<Id>) {
    (table.stage, table.playing)
}
