//! Matching text as people search for it: in any case, and without accents or apostrophes.

use unicode_normalization::char::decompose_compatible;

const SNIPPET: usize = 140;
const BEFORE_MATCH: usize = 30;

fn fold_char(c: char, folded: &mut String) {
    if matches!(c, '\'' | '’' | '‘' | 'ʼ' | 'ʻ' | '`' | '´' | '′') {
        return;
    }
    if c.is_ascii() {
        return folded.push(c.to_ascii_lowercase());
    }
    decompose_compatible(c, |part| {
        for lower in part.to_lowercase() {
            match lower {
                '\u{300}'..='\u{36f}' => {}
                'ß' => *folded += "ss",
                'æ' => *folded += "ae",
                'œ' => *folded += "oe",
                'ø' => folded.push('o'),
                'ł' => folded.push('l'),
                'đ' => folded.push('d'),
                'ı' => folded.push('i'),
                'ς' => folded.push('σ'),
                other => folded.push(other),
            }
        }
    });
}

pub(crate) fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    text.chars().for_each(|c| fold_char(c, &mut folded));
    folded
}

/// Some text, ready to be searched.
#[derive(Debug)]
pub(crate) struct Folded {
    text: String,
    folded: String,
}

impl Folded {
    pub fn new(text: impl Into<String>) -> Self {
        let text = text.into();
        Self { folded: fold(&text), text }
    }

    pub fn contains(&self, folded_word: &str) -> bool {
        self.folded.contains(folded_word)
    }

    /// The text around the first of these words that it has, or else its start.
    pub fn snippet(&self, folded_words: &[String]) -> String {
        let found = folded_words.iter().find_map(|word| self.folded.find(word)).unwrap_or_default();
        let mut passed = String::new();
        let before = self.text.chars().take_while(|c| {
            fold_char(*c, &mut passed);
            passed.len() <= found
        });
        let mut start = before.count().saturating_sub(BEFORE_MATCH);
        if start > 0 {
            // It starts at a word, in a script that has spaces.
            let mut lead = self.text.chars().skip(start - 1).take(BEFORE_MATCH);
            start += lead.position(char::is_whitespace).unwrap_or_default();
        }
        let snippet: String = self.text.chars().skip(start).take(SNIPPET).collect();
        let snippet = snippet.split_whitespace().collect::<Vec<_>>().join(" ");
        format!("{}{snippet}", if start > 0 { "…" } else { "" })
    }
}
