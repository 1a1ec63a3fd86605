use std::io::{self, BufRead, Read, Write};

use obverse_rules::limits;
use obverse_table::{Outcome, Reply, SteppedRequest};

/// Answers every line with one line, flushed after its change is saved.
pub fn serve(
    mut answer: impl FnMut(SteppedRequest) -> Outcome,
    input: impl BufRead,
    output: impl Write,
) -> io::Result<()> {
    answer_lines(|line| reply_to(line, &mut answer), input, output)
}

pub fn reply_to(
    line: &[u8],
    answer: impl FnOnce(SteppedRequest) -> Outcome,
) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec(&Reply::from(SteppedRequest::read(line).and_then(answer)))
}

pub fn answer_lines(
    mut answer: impl FnMut(&[u8]) -> serde_json::Result<Vec<u8>>,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    while let Some(line) = next_line(&mut input)? {
        let mut reply = answer(&line)?;
        reply.push(b'\n');
        output.write_all(&reply)?;
        output.flush()?;
    }
    Ok(())
}

/// Reads a line. If it is too long, only enough is kept to show that it is past the limit.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    if input.take(limits::REQUEST as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() > limits::REQUEST {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line))
}
