//! The saved rolls that every campaign has.

use std::sync::LazyLock;

use super::{Band, SavedRoll};

pub(super) static BUILT_IN: LazyLock<[SavedRoll; 3]> = LazyLock::new(|| {
    let roll = |id: &str, name: &str, line: &str, lowest: &str, rest: &[(i32, &str)]| {
        let rest = rest.iter().map(|(from, label)| (Some(*from), *label));
        let bands = [(None, lowest)].into_iter().chain(rest);
        let bands = bands.map(|(from, label)| Band { from, label: label.into() }).collect();
        SavedRoll { id: id.into(), name: name.into(), line: line.into(), bands, critical: None }
    };
    let (badly, costly, clean) = ("It goes badly", "Success, at a cost", "A clean success");
    let highest =
        roll("highest-d6", "Highest d6", "2d6 highest", badly, &[(4, costly), (6, clean)]);
    let fate = [(0, "A tie"), (1, "Success"), (3, "Success, and then some")];
    [
        SavedRoll { critical: Some("A critical success".into()), ..highest },
        roll("2d6-plus", "2d6 plus a number", "2d6", badly, &[(7, costly), (10, clean)]),
        roll("4df-plus", "4dF plus a number", "4dF", "It falls short", &fate),
    ]
});
