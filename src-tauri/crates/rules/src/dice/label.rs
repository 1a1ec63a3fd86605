//! Telling a label with no `#` before it from notation that was mistyped.

/// Words that would change the roll if they were understood.
const NOTATION: [&str; 4] = ["kh", "kl", "dh", "dl"];
const ENDS: [&str; 2] = ["highest", "lowest"];
/// Before a number, these are arithmetic.
const OPERATORS: [&str; 18] = [
    "-", "/", "x", "×", "d", "w", "k", "r", "and", "plus", "minus", "times", "keep", "drop",
    "best", "worst", "top", "reroll",
];

/// The first of these words that looks like a slip in the dice.
pub(super) fn mistyped_word(words: &str) -> Option<&str> {
    let words: Vec<&str> = words.split_whitespace().collect();
    let is_slip = |place: usize, word: &str| {
        let bare = word.trim_matches(|c: char| "()[].;:?!\"'".contains(c));
        let after_operator = place == 0 || OPERATORS.contains(&words[place - 1]);
        let has_digit = bare.contains(|c: char| c.is_ascii_digit());
        let is_number = bare.bytes().all(|byte| byte.is_ascii_digit());
        let is_stub = bare.len() <= 2 && bare.chars().all(|c| "dfhklrwx%/-".contains(c));
        word.contains(['+', '*', '=', '<', '>', '≥', '≤'])
            || has_digit && (after_operator || !is_number)
            || NOTATION.contains(&bare)
            || words.len() == 1 && is_stub
            || place == 0 && word.starts_with('!')
            || place == 0 && ENDS.iter().any(|end| strsim::osa_distance(end, bare) <= 1)
    };
    words.iter().enumerate().find(|(place, word)| is_slip(*place, word)).map(|(_, word)| *word)
}
