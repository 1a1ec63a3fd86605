//! Finding a note's secret passages. Wherever the text can be read in two ways, the reading that
//! hides more wins. The editor's `secrets.ts` follows the same rules, and a test compares the two.

use std::ops::Range;

const SECRET_CALLOUTS: [&str; 3] = ["secret", "gm", "dm"];
const COMMENTS: [(&str, &str); 2] = [("%%", "%%"), ("<!--", "-->")];
const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// One secret passage, and the part of it between its markers.
struct Passage {
    whole: Range<usize>,
    inner: Range<usize>,
}

/// The YAML at the top of a note, without its fences.
pub fn front_matter(body: &str) -> Option<&str> {
    matter(body).map(|matter| &body[matter.inner])
}

/// Where the YAML at the top of a note is.
pub(super) fn front_matter_range(body: &str) -> Option<Range<usize>> {
    matter(body).map(|matter| matter.inner)
}

fn matter(body: &str) -> Option<Passage> {
    let start = body.len() - body.trim_start_matches('\u{feff}').trim_start().len();
    let mut lines = lines_from(body, start);
    let inner = lines.next().filter(|fence| body[fence.clone()].trim() == "---")?.end;
    match lines.find(|line| matches!(body[line.clone()].trim_end(), "---" | "...")) {
        Some(fence) => Some(Passage { whole: 0..fence.end, inner: inner..fence.start }),
        None => {
            // With no `key:` after it, the line is only a rule.
            let first = body[inner..].split(LINE_ENDS).next()?;
            first
                .contains(':')
                .then_some(Passage { whole: 0..body.len(), inner: inner..body.len() })
        }
    }
}

/// Each line from here on, with its line ending.
pub(super) fn lines_from(text: &str, mut at: usize) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let (start, rest) = (at, &text[at..]);
        at += match rest.find(LINE_ENDS) {
            Some(end) if rest[end..].starts_with("\r\n") => end + 2,
            Some(end) => end + 1,
            None => rest.len(),
        };
        (at > start).then_some(start..at)
    })
}

/// A line without the indent, quotation marks and list markers that it starts with.
pub(super) fn after_markers(mut line: &str) -> &str {
    loop {
        line = line.trim_start_matches(|c: char| c == '>' || c.is_whitespace());
        match after_list_marker(line) {
            Some(rest) => line = rest,
            None => return line,
        }
    }
}

fn after_list_marker(text: &str) -> Option<&str> {
    let numbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match numbered.len() < text.len() {
        true => numbered.strip_prefix(['.', ')']),
        false => text.strip_prefix(['-', '*', '+']),
    };
    rest.filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
}

/// Reads a note from left to right, so that what is inside a passage cannot move where it starts.
struct Scanner<'a> {
    body: &'a str,
    at: usize,
    /// The public part of the line so far.
    line: String,
    /// The fence of the code block that is open.
    fence: Option<String>,
    in_code_span: bool,
    /// Where each `%%` is.
    percents: Vec<usize>,
    /// Where each `-->` is.
    comment_ends: Vec<usize>,
    /// Where the open code was last found to stop. Looking again for each marker in it would take
    /// time that grows with the square.
    code_end: usize,
}

fn passages(body: &str) -> Vec<Passage> {
    let mut scanner = Scanner {
        body,
        at: matter(body).map_or(0, |matter| matter.whole.end),
        line: String::new(),
        fence: None,
        in_code_span: false,
        percents: body.match_indices("%%").map(|(at, _)| at).collect(),
        comment_ends: body.match_indices("-->").map(|(at, _)| at).collect(),
        code_end: 0,
    };
    let mut found = Vec::new();
    while let Some(next) = body[scanner.at..].chars().next() {
        match scanner.comment().or_else(|| scanner.callout()) {
            Some(passage) => {
                scanner.at = passage.whole.end;
                found.push(passage);
            }
            None => scanner.pass(next),
        }
    }
    found
}

impl Scanner<'_> {
    fn pass(&mut self, next: char) {
        self.at += next.len_utf8();
        if !LINE_ENDS.contains(&next) {
            self.in_code_span ^= next == '`';
            return self.line.push(next);
        }
        let line = after_markers(&self.line);
        self.fence = match self.fence.take() {
            Some(fence) => (!line.starts_with(&fence)).then_some(fence),
            None => ['`', '~'].into_iter().find_map(|mark| {
                let (fence, info) = line.split_at(line.len() - line.trim_start_matches(mark).len());
                (fence.len() >= 3 && !info.contains('`')).then(|| fence.into())
            }),
        };
        self.line.clear();
        self.in_code_span = false;
    }

    /// A pair of markers hides its text even in code. A lone marker in code is only text, unless
    /// it may pair with one further on.
    fn comment(&mut self) -> Option<Passage> {
        let (body, start) = (self.body, self.at);
        let (opener, closer) = COMMENTS.into_iter().find(|it| body[start..].starts_with(it.0))?;
        let from = start + opener.len();
        let to_the_end = Passage { whole: start..body.len(), inner: from..body.len() };
        let later = &self.percents[self.percents.partition_point(|at| *at < from)..];
        let (close, may_pair) = match opener {
            "%%" => (later.first().copied(), later.len() % 2 == 1),
            _ => {
                let close =
                    self.comment_ends.get(self.comment_ends.partition_point(|at| *at < from));
                (close.copied(), close.is_some())
            }
        };
        if self.code_ends_in(from..close.unwrap_or(body.len())) {
            return may_pair.then_some(to_the_end);
        }
        let closed =
            close.map(|close| Passage { whole: start..close + closer.len(), inner: from..close });
        Some(closed.unwrap_or(to_the_end))
    }

    fn code_ends_in(&mut self, part: Range<usize>) -> bool {
        if self.fence.is_none() && !self.in_code_span {
            return false;
        }
        if self.code_end < part.start {
            let rest = &self.body[part.start..];
            let found = match &self.fence {
                Some(fence) => rest.find(fence),
                None => rest.find(['`', '\n', '\r']),
            };
            self.code_end = part.start + found.unwrap_or(rest.len());
        }
        let closer = self.fence.as_deref().unwrap_or("`");
        self.body.get(self.code_end..part.end).is_some_and(|text| text.starts_with(closer))
    }

    fn callout(&mut self) -> Option<Passage> {
        let (body, start) = (self.body, self.at);
        let named = body[start..].strip_prefix("[!")?.trim_start_matches(' ');
        let kind = named.split(|c: char| !c.is_alphanumeric()).next()?;
        let is_secret = SECRET_CALLOUTS.iter().any(|secret| kind.eq_ignore_ascii_case(secret));
        if !is_secret || !after_markers(&self.line).is_empty() {
            return None;
        }
        let (depth, column) = (self.line.matches('>').count(), self.line.find('>'));
        let ends = |line: &Range<usize>| ends_callout(&body[line.clone()], depth, column);
        let end = lines_from(body, start).skip(1).find(ends).map_or(body.len(), |line| line.start);
        // A comment that is still open may be meant to go on, and there is no telling how far.
        let end = if leaves_comment_open(&body[start..end]) { body.len() } else { end };
        let end = start + body[start..end].trim_end_matches(LINE_ENDS).len();
        Some(Passage { whole: start..end, inner: start..end })
    }
}

/// A line that lacks its `>` still belongs to the callout, unless it plainly starts something else.
fn ends_callout(line: &str, depth: usize, column: Option<usize>) -> bool {
    let words = line.trim_start_matches(|c: char| c == '>' || c.is_whitespace());
    let indent = line.len() - words.len();
    if depth > 0 && line[..indent].matches('>').count() >= depth {
        return false;
    }
    let is_heading = words.starts_with('#') && words.trim_start_matches('#').starts_with(' ');
    let is_outer_item = after_list_marker(words).is_some() && Some(indent) < column;
    words.is_empty() || is_heading || is_outer_item
}

fn leaves_comment_open(mut text: &str) -> bool {
    while let Some(at) = text.find(['%', '<']) {
        text = match COMMENTS.into_iter().find(|it| text[at..].starts_with(it.0)) {
            None => &text[at + 1..],
            Some((opener, closer)) => match text[at + opener.len()..].split_once(closer) {
                Some((_, rest)) => rest,
                None => return true,
            },
        };
    }
    false
}

/// Whether a note has front matter or a secret passage.
pub(super) fn has_secrets(body: &str) -> bool {
    matter(body).is_some() || !passages(body).is_empty()
}

/// A note without its front matter and secret passages, or the gaps that they would leave.
pub(super) fn public(body: &str) -> String {
    let (matter, passages) = (matter(body), passages(body));
    if matter.is_none() && passages.is_empty() {
        return body.into();
    }
    let mut at = matter.map_or(0, |matter| matter.whole.end);
    let mut kept = Kept::default();
    for passage in passages {
        kept.add(&body[at..passage.whole.start]);
        kept.is_cut = true;
        at = passage.whole.end;
    }
    kept.add(&body[at..]);
    kept.add("\n");
    kept.text.trim_start_matches(LINE_ENDS).trim_end().into()
}

/// The public text so far.
#[derive(Default)]
struct Kept {
    text: String,
    line: String,
    /// Whether a passage was cut from `line`.
    is_cut: bool,
    after_blank: bool,
    after_dropped: bool,
}

impl Kept {
    fn add(&mut self, mut text: &str) {
        if self.line.is_empty() && self.is_cut || self.line.ends_with(' ') {
            text = text.trim_start_matches(' ');
        }
        for piece in lines_from(text, 0).map(|line| &text[line]) {
            self.line += piece;
            if piece.ends_with(LINE_ENDS) {
                self.end_line();
            }
        }
    }

    fn end_line(&mut self) {
        let (line, is_cut) = (std::mem::take(&mut self.line), std::mem::take(&mut self.is_cut));
        let is_blank = line.trim().is_empty();
        self.after_dropped = match is_cut {
            true => after_markers(&line).is_empty(),
            false => is_blank && self.after_blank && self.after_dropped,
        };
        if !self.after_dropped {
            let (words, ending) = line.split_at(line.trim_end_matches(LINE_ENDS).len());
            self.text += if is_cut { words.trim_end() } else { words };
            self.text += ending;
            self.after_blank = is_blank;
        }
    }
}

/// A whole note for the GM, without its front matter and comment markers, so that the Markdown
/// inside a comment can be parsed.
pub(super) struct Unmarked {
    pub text: String,
    /// The secret parts of `text`, in order.
    pub secrets: Vec<Range<usize>>,
    /// Each place in `text` that follows a cut, with the same place in the note.
    resumes: Vec<(usize, usize)>,
}

impl Unmarked {
    pub fn of(body: &str) -> Self {
        let mut it = Self { text: String::new(), secrets: Vec::new(), resumes: Vec::new() };
        let mut at = matter(body).map_or(0, |matter| matter.whole.end);
        for Passage { whole, inner } in passages(body) {
            it.copy(body, at..whole.start);
            let start = it.text.len();
            it.copy(body, inner);
            it.secrets.push(start..it.text.len());
            at = whole.end;
        }
        it.copy(body, at..body.len());
        it.secrets.retain(|secret| !secret.is_empty());
        it
    }

    fn copy(&mut self, body: &str, part: Range<usize>) {
        self.resumes.push((self.text.len(), part.start));
        self.text += &body[part];
    }

    /// Where a place in `text` is in the note.
    pub fn in_body(&self, at: usize) -> usize {
        let before = self.resumes.partition_point(|(here, _)| *here <= at);
        self.resumes[..before].last().map_or(at, |(here, there)| there + at - here)
    }

    /// Where a part of `text` is in the note. It is longer there if it spans an empty comment.
    pub fn part_in_body(&self, part: Range<usize>) -> Range<usize> {
        let start = self.in_body(part.start);
        start..if part.is_empty() { start } else { self.in_body(part.end - 1) + 1 }
    }
}

#[cfg(test)]
mod tests {
    use super::public;

    #[test]
    fn secrets_are_cut_without_a_trace() {
        for (note, table) in [
            ("a %%x%% b <!-- x --> c %%x%%\nd", "a b c\nd"),
            ("a\n%%x\n\nx%%\nb", "a\nb"),
            ("a\r\n\r\n> [!SECRET]- x\r\n> x\r\n\r\nb", "a\r\n\r\nb"),
            ("a\r\r> [!gm]\r> x\r\rb", "a\r\rb"),
            ("- a\n- %%x%%\n- b", "- a\n- b"),
            ("\u{feff}---\nx: x\n---\n\na", "a"),
            ("---\nx: never closed\nx", ""),
            ("---\nonly a rule", "---\nonly a rule"),
            ("a %%x\n\nx", "a"),
            ("a <!-- x\n\nx", "a"),
            ("a <!-- x %% x --> b %% x <!-- x %% c", "a b c"),
            (">[!dm|wide] x\nx lacks its mark\n- [ ] x\n# b", "# b"),
            ("> [!tip] a\n> > [!secret]\n> > x\n>\n> b", "> [!tip] a\n>\n> b"),
            ("- a\n  > [!secret]\n  > - x\n- b", "- a\n- b"),
            ("> %%x%% [!secret] x\n> x\n\na", "a"),
            ("> [!secret] 50%% x\n\nx %%x%% x", ""),
            ("a [!secret] b", "a [!secret] b"),
            ("> [!secretary] a", "> [!secretary] a"),
        ] {
            assert_eq!(public(note), table, "{note}");
        }
    }

    #[test]
    fn code_never_turns_a_secret_inside_out() {
        for (note, table) in [
            ("Type `%%` a %%x%% b", "Type `%%` a b"),
            ("Type `<!--` a", "Type `<!--` a"),
            ("```\n%% a\n```\nb %%x%% c", "```\n%% a\n```\nb c"),
            ("```\na %%x%%\n```\nb", "```\na\n```\nb"),
            ("it`s %%x ` x%% x", "it`s"),
            ("```\na\n%%x\n```\nx%% x", "```\na"),
            ("a %%x ``` `x%% b", "a b"),
        ] {
            assert_eq!(public(note), table, "{note}");
        }
    }
}
