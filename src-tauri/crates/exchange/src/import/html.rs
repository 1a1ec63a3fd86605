//! Fari keeps its text as HTML.

use html5gum::{Token, Tokenizer};

use crate::formats::markdown::push_escaped;

pub(super) fn to_text(html: &str) -> String {
    let words: String = runs(html).into_iter().map(|run| run.words()).collect();
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn to_markdown(html: &str) -> String {
    let mut out = String::new();
    for run in runs(html) {
        match run {
            Run::Break => out += "\n",
            Run::Item => out += "\n- ",
            Run::Text(text, marks) => {
                // Markdown's marks do nothing with a space on their inner side.
                let (before, rest) = text.split_at(text.len() - text.trim_start().len());
                let (words, after) = rest.split_at(rest.trim_end().len());
                let marks = if words.is_empty() { "" } else { marks };
                push_escaped(&mut out, before);
                out += marks;
                push_escaped(&mut out, words);
                out += marks;
                push_escaped(&mut out, after);
            }
        }
    }
    let lines = out.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join("\n")
}

enum Run {
    Break,
    Item,
    /// Words in one style, and the Markdown that goes either side of them.
    Text(String, &'static str),
}

impl Run {
    fn words(self) -> String {
        match self {
            Self::Text(text, _) => text,
            Self::Break | Self::Item => " ".into(),
        }
    }
}

fn runs(html: &str) -> Vec<Run> {
    let (mut runs, mut skipping, mut bold, mut italic) = (Vec::new(), false, false, false);
    for token in Tokenizer::new(html).flatten() {
        let (name, opens) = match &token {
            Token::StartTag(tag) => (&tag.name, true),
            Token::EndTag(tag) => (&tag.name, false),
            Token::String(text) if !skipping => {
                let text = String::from_utf8_lossy(&text.value);
                let marks = &"***"[..2 * usize::from(bold) + usize::from(italic)];
                match runs.last_mut() {
                    Some(Run::Text(last, same)) if *same == marks => *last += &text,
                    _ => runs.push(Run::Text(text.into(), marks)),
                }
                continue;
            }
            _ => continue,
        };
        match name.as_slice() {
            b"script" | b"style" => skipping = opens,
            b"b" | b"strong" => bold = opens,
            b"i" | b"em" => italic = opens,
            b"li" if opens => runs.push(Run::Item),
            b"br" | b"div" | b"p" | b"li" | b"tr" | [b'h', b'1'..=b'6'] => runs.push(Run::Break),
            _ => {}
        }
    }
    runs
}
