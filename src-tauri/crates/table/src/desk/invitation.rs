//! The joining code on the display. It is never saved, since it dies with the server.

use obverse_rules::{Action, Id, InvitationView, prep::Showing};

use super::Desk;
use crate::session::OpenCampaign;

/// A code that is on the display, and what it was put over.
pub(super) struct ShownInvitation {
    pub view: InvitationView,
    over: (Showing, Option<Id>),
}

impl Desk {
    /// Puts a joining code on the display. With none, takes it down.
    pub(crate) fn show_invitation(&mut self, view: Option<InvitationView>) {
        self.invitation = view
            .zip(self.session.as_ref())
            .map(|(view, session)| ShownInvitation { view, over: subject(session) });
    }

    /// The code gives way to the next thing that the GM projects.
    pub(super) fn tidy_invitation(&mut self, has_chosen: bool) {
        let session = self.session.as_ref();
        self.invitation
            .take_if(|shown| has_chosen || session.is_none_or(|it| subject(it) != shown.over));
    }
}

/// Whether an action chooses what the display shows, even if that is what lies under the code.
pub(super) fn chooses_display(action: &Action) -> bool {
    matches!(action, Action::Show { .. } | Action::StartScene { .. })
}

fn subject(session: &OpenCampaign) -> (Showing, Option<Id>) {
    (session.campaign().showing().clone(), session.table_view().playing)
}
