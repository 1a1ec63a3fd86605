//! Writing Markdown in which users' text stays text.

use obverse_rules::prep::markdown;
use pulldown_cmark::{Event, Tag, TagEnd};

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

/// A note as paragraphs and lists, for readers whose Markdown may run HTML or fetch pictures.
pub fn flattened(note: &str) -> String {
    let mut out = String::new();
    let mut depth = 0_usize;
    for event in markdown::events(note) {
        match event {
            Event::Text(text) | Event::Code(text) if out.is_empty() || out.ends_with('\n') => {
                out += &escaped(text.trim_start());
            }
            Event::Text(text) | Event::Code(text) => push_escaped(&mut out, &text),
            Event::HardBreak => out += "  \n",
            Event::Start(Tag::Strong | Tag::Heading { .. }) | Event::End(TagEnd::Strong) => {
                out += "**"
            }
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => out += "*",
            Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough) => out += "~~",
            Event::Start(Tag::Image { .. }) => out += "(",
            Event::End(TagEnd::Image) => out += ")",
            Event::Start(Tag::List(_)) => depth += 1,
            Event::Start(Tag::Item) => {
                out += &format!("\n{}- ", "  ".repeat(depth.clamp(1, 8) - 1))
            }
            Event::End(TagEnd::List(_)) => {
                depth = depth.saturating_sub(1);
                out += if depth == 0 { "\n\n" } else { "" };
            }
            Event::End(TagEnd::TableCell) => out += " · ",
            Event::End(TagEnd::Heading(_)) => out += "**\n\n",
            Event::End(TagEnd::Paragraph) if depth > 0 => out += " ",
            Event::End(
                TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::TableRow | TagEnd::TableHead,
            ) => out += "\n\n",
            _ => {}
        }
    }
    out.trim().replace("\n\n\n", "\n\n")
}
