//! Writing Markdown in which users' text stays text.

/// One line that reads back as exactly these words, wherever on a line it is put.
pub fn escaped(text: &str) -> String {
    let mut line = String::new();
    push_escaped(&mut line, text);
    line
}

pub fn push_escaped(line: &mut String, text: &str) {
    // No list's marker is longer than this, and a needless backslash does no harm.
    const LOOK_BACK: usize = 64;
    let mut before = line.chars().rev().take(LOOK_BACK);
    let mut at_start =
        before.find(|c| !c.is_ascii_digit() && !" -*".contains(*c)).is_none_or(|c| c == '\n');
    for c in text.chars() {
        match c {
            '<' => line.push_str("&lt;"),
            '>' => line.push_str("&gt;"),
            '&' => line.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '|' | '~' | '$' => line.extend(['\\', c]),
            // Two of these would open a secret passage.
            '%' if line.ends_with('%') => line.push_str("&#37;"),
            // These start a list or underline a heading.
            '-' | '+' | '=' | '.' | ')' if at_start => line.extend(['\\', c]),
            c if c.is_control() => line.push(' '),
            c => line.push(c),
        }
        at_start &= c.is_ascii_digit() || c.is_whitespace();
    }
}
