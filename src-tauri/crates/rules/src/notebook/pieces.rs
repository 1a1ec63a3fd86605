//! Markdown as a flat list of pieces, with the notation that notes add to it picked out. Whatever
//! could run script or load something is plain text by now.

use std::{iter::Peekable, ops::Range};

use pulldown_cmark::{Event, LinkType, OffsetIter, Options, Parser, Tag, TagEnd};

use super::{clock_marks, link::Link, markdown};

const OPTIONS: Options = markdown::OPTIONS.union(Options::ENABLE_WIKILINKS);

#[derive(Clone, Debug)]
pub(super) enum Kind<'a> {
    Plain(Event<'a>),
    Link(Link),
    /// The start of a link that is not to a note. `is_said` if its words are its address.
    Address {
        address: String,
        is_said: bool,
    },
    AddressEnd,
    Picture {
        id: String,
        alt: String,
        width: Option<u16>,
    },
    /// `<br>`, which is the only way to break a line in a table.
    Break,
    /// It is followed by its title, `TitleEnd`, its contents and `CalloutEnd`. `open` is there if it folds.
    Callout {
        kind: String,
        open: Option<bool>,
    },
    TitleEnd,
    CalloutEnd,
    Box {
        done: bool,
    },
    Dice(String),
    /// A clock's name, or the mark of a list item that was made a clock.
    Clock(String),
}

#[derive(Clone, Debug)]
pub(super) struct Piece<'a> {
    pub kind: Kind<'a>,
    pub at: Range<usize>,
    /// For words and the like, whether any of it is secret. For a block, whether all of it is.
    pub is_secret: bool,
}

pub(super) fn has_definitions(text: &str) -> bool {
    Parser::new_ext(text, OPTIONS).reference_definitions().iter().next().is_some()
}

/// `secrets` are the secret parts of `text`, in order.
pub(super) fn parse<'a>(text: &'a str, secrets: &[Range<usize>]) -> Vec<Piece<'a>> {
    let events = Parser::new_ext(text, OPTIONS).into_offset_iter().peekable();
    let mut reader = Reader {
        text,
        secrets,
        events,
        pieces: Vec::new(),
        open: Vec::new(),
        title: None,
        in_table: false,
        in_code: false,
    };
    while let Some((event, at)) = reader.events.next() {
        reader.read(event, at);
    }
    reader.pieces
}

/// The words that a reader sees, on one line. Pictures, embeds and clocks are left out.
pub(super) fn words<'a>(pieces: impl IntoIterator<Item = &'a Piece<'a>>) -> String {
    let mut text = String::new();
    for piece in pieces {
        match &piece.kind {
            Kind::Plain(Event::Text(words) | Event::Code(words)) => text += words,
            Kind::Link(link) if !link.is_embed => text += &link.words,
            Kind::Dice(line) => text += line,
            Kind::Plain(Event::Start(tag)) if is_inline(tag.to_end()) => {}
            Kind::Plain(Event::End(end)) if is_inline(*end) => {}
            Kind::Address { .. } | Kind::AddressEnd => {}
            _ => text.push(' '),
        }
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn is_inline(end: TagEnd) -> bool {
    matches!(end, TagEnd::Strong | TagEnd::Emphasis | TagEnd::Strikethrough)
}

/// The pieces inside the block or span that the first of these starts.
pub(super) fn inside<'p, 'a>(pieces: &'p [Piece<'a>]) -> &'p [Piece<'a>] {
    let mut depth = 0;
    let end = pieces.iter().position(|piece| {
        depth += piece.depth_change();
        depth <= 0
    });
    pieces.get(1..end.unwrap_or_default()).unwrap_or_default()
}

/// The part of a note under one of its headings, or all of it if it has no such heading.
pub(super) fn section<'p, 'a>(pieces: &'p [Piece<'a>], heading: &str) -> &'p [Piece<'a>] {
    let (wanted, mut depth) = (super::link::name_key(heading), 0);
    let mut headings = pieces.iter().enumerate().filter_map(|(at, piece)| {
        depth += piece.depth_change();
        match piece.kind {
            Kind::Plain(Event::Start(Tag::Heading { level, .. })) if depth == 1 => {
                Some((at, level))
            }
            _ => None,
        }
    });
    let is_it = |at: usize| super::link::name_key(&words(inside(&pieces[at..]))) == wanted;
    match headings.find(|(at, _)| !wanted.is_empty() && is_it(*at)) {
        Some((start, level)) => {
            &pieces[start..headings.find(|it| it.1 <= level).map_or(pieces.len(), |it| it.0)]
        }
        None => pieces,
    }
}

impl Piece<'_> {
    pub fn depth_change(&self) -> isize {
        match self.kind {
            Kind::Plain(Event::Start(_)) | Kind::Callout { .. } => 1,
            Kind::Plain(Event::End(_)) | Kind::CalloutEnd => -1,
            _ => 0,
        }
    }
}

struct Reader<'a, 's> {
    text: &'a str,
    secrets: &'s [Range<usize>],
    events: Peekable<OffsetIter<'a>>,
    pieces: Vec<Piece<'a>>,
    /// The piece that will end each open tag.
    open: Vec<Kind<'a>>,
    /// While a callout's title is being read: where it starts, and how many tags are open there.
    title: Option<(usize, usize)>,
    in_table: bool,
    in_code: bool,
}

impl<'a> Reader<'a, '_> {
    fn read(&mut self, event: Event<'a>, at: Range<usize>) {
        let is_break = matches!(event, Event::SoftBreak | Event::HardBreak | Event::End(_));
        if is_break && self.title.is_some_and(|(_, depth)| depth == self.open.len()) {
            self.title = None;
            self.push(Kind::TitleEnd, at.end..at.end);
            self.push(Kind::Plain(Event::Start(Tag::Paragraph)), at.end..at.end);
        }
        let kind = match event {
            Event::Start(tag) => return self.start(tag, at),
            Event::End(end) => {
                self.in_table &= end != TagEnd::Table;
                self.in_code = false;
                let Some(kind) = self.open.pop() else { return };
                kind
            }
            Event::InlineHtml(tag) if tag.to_lowercase().replace([' ', '/'], "") == "<br>" => {
                Kind::Break
            }
            Event::Text(words) | Event::Html(words) | Event::InlineHtml(words) => {
                return self.add_text(&words, at);
            }
            Event::Code(code) => match code.split_once(':') {
                Some((name, rest)) if name.eq_ignore_ascii_case("dice") => {
                    Kind::Dice(rest.trim().into())
                }
                Some((name, rest)) if name.eq_ignore_ascii_case("clock") => {
                    Kind::Clock(rest.trim().into())
                }
                _ => Kind::Plain(Event::Code(code)),
            },
            // People who are not writing for the web expect a new line to stay one.
            Event::SoftBreak => Kind::Plain(Event::HardBreak),
            Event::TaskListMarker(done) => Kind::Box { done },
            event => Kind::Plain(event),
        };
        self.push(kind, at);
    }

    fn start(&mut self, tag: Tag<'a>, at: Range<usize>) {
        self.in_table |= matches!(tag, Tag::Table(_));
        self.in_code = matches!(tag, Tag::CodeBlock(_));
        let tag = match tag {
            Tag::Link { link_type, dest_url, .. } => {
                return self.link(link_type, &dest_url, false, at);
            }
            Tag::Image { link_type, dest_url, .. } => {
                return self.link(link_type, &dest_url, true, at);
            }
            Tag::BlockQuote(_) if self.callout(&at) => return,
            Tag::HtmlBlock => Tag::Paragraph,
            tag => tag,
        };
        self.open.push(Kind::Plain(Event::End(tag.to_end())));
        let is_secret = self.is_all_secret(at.clone());
        self.pieces.push(Piece { kind: Kind::Plain(Event::Start(tag)), at, is_secret });
    }

    /// Starts a callout, if the quotation that starts here is one.
    fn callout(&mut self, quote: &Range<usize>) -> bool {
        let Some((Event::Start(Tag::Paragraph), first)) = self.events.peek() else { return false };
        let (first, text) = (first.clone(), self.text);
        let header = text[first.clone()].strip_prefix("[!").and_then(|it| it.split_once(']'));
        let Some((kind, rest)) = header.filter(|it| !it.0.contains('\n') && !it.1.starts_with('('))
        else {
            return false;
        };
        let open = rest.starts_with(['+', '-']).then(|| rest.starts_with('+'));
        let title = rest[usize::from(open.is_some())..].trim_start_matches([' ', '\t']);
        let kind = kind.split('|').next().unwrap_or_default().trim().to_lowercase();
        self.events.next();
        self.open.extend([Kind::CalloutEnd, Kind::Plain(Event::End(TagEnd::Paragraph))]);
        self.title = Some((first.end - title.len(), self.open.len()));
        let is_secret = self.is_all_secret(first.start..quote.end.max(first.start));
        let unnamed = (title.is_empty() || title.starts_with(['\n', '\r'])).then(|| {
            let mut letters = kind.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        });
        self.pieces.push(Piece {
            kind: Kind::Callout { kind, open },
            at: quote.clone(),
            is_secret,
        });
        if let Some(title) = unnamed {
            self.push_words(title, first.start..first.start + 1);
        }
        true
    }

    fn link(&mut self, form: LinkType, address: &str, is_embed: bool, at: Range<usize>) {
        let source = &self.text[at.clone()];
        let picture = markdown::picture_named(address).filter(|_| is_embed);
        let is_said = matches!(form, LinkType::Autolink | LinkType::Email);
        let link = match (form, picture) {
            (_, Some(id)) => {
                let words = self.take_words();
                let (alt, size) = words.rsplit_once('|').unwrap_or((&words, ""));
                let width = size.split('x').next().and_then(|width| width.trim().parse().ok());
                let alt = if width.is_some() { alt } else { &words };
                return self.push(Kind::Picture { id: id.into(), alt: alt.into(), width }, at);
            }
            (LinkType::WikiLink { has_pothole }, _) => {
                let words = Some(self.take_words()).filter(|_| has_pothole && !is_embed);
                let start = source.find(address).map(|start| at.start + start);
                let link = Link::wiki(address, words, start.unwrap_or_default(), self.in_table);
                Link { path_at: start.and(link.path_at.clone()), ..link }
            }
            _ if !is_said && Link::is_address_of_note(address) => {
                let start = source.rfind(address).filter(|_| form == LinkType::Inline);
                Link::markdown(address, self.take_words(), start.map(|start| at.start + start))
            }
            _ => {
                self.open.push(Kind::AddressEnd);
                let scheme = if form == LinkType::Email { "mailto:" } else { "" };
                let is_said = is_said || address.is_empty();
                return self
                    .push(Kind::Address { address: [scheme, address].concat(), is_said }, at);
            }
        };
        self.push(Kind::Link(Link { is_embed, ..link }), at);
    }

    /// Takes all that is left of the open link or picture, as text.
    fn take_words(&mut self) -> String {
        let (mut words, mut depth) = (String::new(), 0);
        for (event, _) in self.events.by_ref() {
            match event {
                Event::Start(_) => depth += 1,
                Event::End(_) if depth == 0 => break,
                Event::End(_) => depth -= 1,
                Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => words += &text,
                _ => words.push(' '),
            }
        }
        words
    }

    /// Adds text, split wherever a secret starts or ends.
    fn add_text(&mut self, words: &str, mut at: Range<usize>) {
        let title_start = self.title.map_or(0, |(start, _)| start);
        if at.end <= title_start {
            return;
        }
        if self.text.get(at.clone()) != Some(words) {
            return self.push_words(words.into(), at);
        }
        at.start = at.start.max(title_start);
        while !at.is_empty() {
            let edge = match self.secret_from(at.start) {
                Some(secret) if secret.start > at.start => secret.start,
                Some(secret) => secret.end,
                None => at.end,
            };
            let part = at.start..edge.min(at.end);
            at.start = part.end;
            self.add_marked(part);
        }
    }

    fn add_marked(&mut self, mut at: Range<usize>) {
        while let Some(mark) = clock_marks::find(&self.text[at.clone()]).filter(|_| !self.in_code) {
            let mark = at.start + mark.start..at.start + mark.end;
            self.push_words(self.text[at.start..mark.start].into(), at.start..mark.start);
            at.start = mark.end;
            self.push(Kind::Clock(self.text[mark.clone()].into()), mark);
        }
        self.push_words(self.text[at.clone()].into(), at);
    }

    fn push_words(&mut self, words: String, at: Range<usize>) {
        if !words.is_empty() {
            self.push(Kind::Plain(Event::Text(words.into())), at);
        }
    }

    fn push(&mut self, kind: Kind<'a>, at: Range<usize>) {
        let is_secret = self.secret_from(at.start).is_some_and(|secret| secret.start < at.end);
        self.pieces.push(Piece { kind, at, is_secret });
    }

    fn is_all_secret(&self, at: Range<usize>) -> bool {
        let Some(secret) = self.secret_from(at.start) else { return false };
        let is_blank = |gap: Range<usize>| {
            self.text.get(gap).is_none_or(|gap| gap.chars().all(|c| c == '>' || c.is_whitespace()))
        };
        secret.start < at.end && is_blank(at.start..secret.start) && is_blank(secret.end..at.end)
    }

    /// The first secret that ends after this place.
    fn secret_from(&self, at: usize) -> Option<&Range<usize>> {
        self.secrets.get(self.secrets.partition_point(|secret| secret.end <= at))
    }
}
