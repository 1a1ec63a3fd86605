//! Fari keeps its text as HTML.

use html5gum::{Token, Tokenizer};

use crate::formats::markdown::push_escaped;

pub(super) fn to_text(html: &str) -> String {
    let text = convert(html, false);
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn to_markdown(html: &str) -> String {
    let text = convert(html, true);
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join("\n")
}

fn convert(html: &str, markdown: bool) -> String {
    let (mut out, mut skipping) = (String::new(), false);
    for token in Tokenizer::new(html).flatten() {
        let (name, opens) = match &token {
            Token::StartTag(tag) => (&tag.name, true),
            Token::EndTag(tag) => (&tag.name, false),
            Token::String(text) if !skipping => {
                let text = String::from_utf8_lossy(&text.value);
                match markdown {
                    true => push_escaped(&mut out, &text),
                    false => out += &text,
                }
                continue;
            }
            _ => continue,
        };
        match name.as_slice() {
            b"script" | b"style" => skipping = opens,
            b"b" | b"strong" if markdown => out += "**",
            b"i" | b"em" if markdown => out += "*",
            b"li" if markdown && opens => out += "\n- ",
            b"br" | b"div" | b"p" | b"li" | b"tr" | [b'h', b'1'..=b'6'] => out += "\n",
            _ => {}
        }
    }
    out
}
