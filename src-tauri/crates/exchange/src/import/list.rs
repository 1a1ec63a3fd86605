//! A pasted list: "Alarm 6", "- Ritual: 2/8", with headings as groups.

use obverse_rules::{Code, NewClock, Refusal, Visibility};

use super::{ParsedSource, text, whole_number};

/// What divides the cells of a copied row.
const SEPARATORS: [char; 4] = ['\t', ',', ';', ':'];

pub(super) fn read(text: &str, parsed: &mut ParsedSource) -> Result<(), Refusal> {
    let mut group = "";
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.starts_with('#') || line.ends_with([':', '：']) {
            group = unbulleted(line).trim_matches(['#', ':', '：', '*', ' ']);
        } else if !line.trim_matches(['-', '=', '*', '_', ' ']).is_empty() {
            let clock = joined(unbulleted(line))
                .and_then(|line| NewClock::from_line(&text::name(&line), Some(Visibility::Hidden)))
                .and_then(|clock| clock.in_group(&text::name(group)));
            parsed.add_clock(clock.map_err(|why| why.within(format!("Line {number}")))?)?;
        }
    }
    Ok(())
}

/// Turns a copied name and size into the line that would be typed.
fn joined(line: &str) -> Result<String, Refusal> {
    let is_size = |cell: &str| {
        let cell = cell.trim();
        cell.starts_with(|c: char| c.is_ascii_digit())
            && cell.chars().all(|c| c.is_ascii_digit() || "/.".contains(c))
    };
    let (name, size) = line.rsplit_once(SEPARATORS).unwrap_or_default();
    let follows_a_size = name.rsplit_once(SEPARATORS).is_some_and(|(_, cell)| is_size(cell));
    if line.matches('\t').count() > 1 || (is_size(size) && follows_a_size) {
        return Code::Invalid.refuse(
            "It has several columns. Put a header above them, such as name, segments, filled.",
        );
    }
    Ok(match is_size(size) {
        false => line.into(),
        true if size.contains('/') => format!("{name} {size}"),
        true => format!("{name} {}", whole_number("The size", size)?),
    })
}

fn unbulleted(line: &str) -> &str {
    let Some((mark, rest)) = line.split_once(char::is_whitespace) else {
        return line;
    };
    let numbered = mark.strip_suffix(['.', ')']).is_some_and(|n| n.parse::<u32>().is_ok());
    if !numbered && !["-", "*", "+", "•", "–", "◦"].contains(&mark) {
        return line;
    }
    let rest = rest.trim_start();
    ["[ ]", "[x]", "[X]"].iter().find_map(|mark| rest.strip_prefix(mark)).unwrap_or(rest).trim()
}
