//! A pasted list: "Alarm 6", "- Ritual: 2/8", with headings as groups.

use obverse_rules::{Code, NewClock, Refusal, Visibility};

use super::ParsedSource;

pub(super) fn read(text: &str, parsed: &mut ParsedSource) -> Result<(), Refusal> {
    let mut group = "";
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.starts_with('#') || line.ends_with(':') {
            group = line.trim_matches(['#', ':', ' ']);
        } else if !line.is_empty() {
            let clock = clock(line).and_then(|clock| clock.in_group(group));
            parsed.add_clock(clock.map_err(|why| why.within(format!("Line {number}")))?)?;
        }
    }
    Ok(())
}

fn clock(line: &str) -> Result<NewClock, Refusal> {
    const SEPARATORS: [char; 4] = ['\t', ',', ';', ':'];
    let line = unbulleted(line).replace(" / ", "/");
    let is_size = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit())
            && word.chars().all(|c| c.is_ascii_digit() || "/.".contains(c))
    };
    let body = line.trim_end_matches([')', ']']);
    let (name, size) =
        body.rsplit_once(|c| SEPARATORS.contains(&c) || " ([".contains(c)).unwrap_or_default();
    let name = name.trim_end_matches(|c| SEPARATORS.contains(&c) || " -–—".contains(c));
    let earlier = name.rsplit_once(SEPARATORS).map(|(_, cell)| cell.trim());
    if line.matches('\t').count() > 1 || (is_size(size) && earlier.is_some_and(is_size)) {
        return Code::Invalid.refuse(
            "It has several columns. Put a header above them, such as name, segments, filled.",
        );
    }
    if !is_size(size) {
        return NewClock::from_line(&line, Some(Visibility::Hidden));
    }
    let (filled, segments) = size.split_once('/').unwrap_or(("0", size));
    NewClock::new(
        name,
        super::whole_number("The size", segments)?,
        super::whole_number("The progress", filled)?,
    )
}

fn unbulleted(line: &str) -> &str {
    let Some((mark, rest)) = line.split_once(char::is_whitespace) else {
        return line;
    };
    let numbered = mark.strip_suffix(['.', ')']).is_some_and(|n| n.parse::<u32>().is_ok());
    match numbered || ["-", "*", "+", "•"].contains(&mark) {
        true => rest.trim_start().trim_start_matches("[ ]").trim_start(),
        false => line,
    }
}
