//! Answers tab-separated questions line by line, as `solve` and `advise` do.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};

/// The longest line that is answered.
const MAX_LINE_BYTES: usize = 64 * 1024;
/// The largest UTF-16 input. Unlike UTF-8, it is read whole.
const MAX_UTF16_BYTES: usize = 64 * 1024 * 1024;
/// The most characters of a bad line's column that are repeated in the output.
const MAX_ECHO_CHARS: usize = 200;

/// Reads `file`, or else standard input, and prints the line that `answer` makes of the first
/// columns of each line. `columns` names them.
///
/// Blank lines and a header are skipped. A bad line is repeated with `error` and the message, and
/// makes the exit status 1.
pub fn answer_lines<const N: usize>(
    file: Option<&Path>,
    columns: [&str; N],
    mut answer: impl FnMut([&str; N]) -> Result<String>,
) -> Result<ExitCode> {
    let unreadable = || match file {
        Some(path) => format!("cannot read {}", path.display()),
        None => "cannot read standard input".into(),
    };
    let mut input = open(file).with_context(unreadable)?;
    let mut output = io::stdout().lock();
    let mut status = ExitCode::SUCCESS;
    let mut is_first = true;
    while let Some(bytes) = read_line(&mut input).with_context(unreadable)? {
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_start_matches('\u{feff}');
        if line.split('\t').map(unquote).all(str::is_empty) {
            continue;
        }
        if std::mem::take(&mut is_first) && is_header(line) {
            continue;
        }
        let mut cells = line.split('\t').map(unquote);
        let question = columns.map(|_| cells.next().unwrap_or(""));
        let result = if bytes.len() > MAX_LINE_BYTES {
            Err(anyhow!("the line is longer than {MAX_LINE_BYTES} bytes"))
        } else if question.contains(&"") {
            Err(anyhow!(
                "expected tab-separated columns: {}",
                columns.join(", ")
            ))
        } else {
            answer(question)
        };
        let reply = result.unwrap_or_else(|error| {
            status = ExitCode::FAILURE;
            format!("{}\terror\t{error:#}", question.map(echo).join("\t"))
        });
        writeln!(output, "{reply}")?;
    }
    Ok(status)
}

/// Opens the input as UTF-8. Excel and PowerShell save tab-separated text as UTF-16.
fn open(file: Option<&Path>) -> Result<Box<dyn BufRead>> {
    let mut input: Box<dyn BufRead> = match file {
        Some(path) if path != "-" => Box::new(BufReader::new(File::open(path)?)),
        _ => Box::new(io::stdin().lock()),
    };
    let to_unit = match input.fill_buf()? {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return Ok(input),
    };
    let mut bytes = Vec::new();
    input
        .take(MAX_UTF16_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() <= MAX_UTF16_BYTES,
        "UTF-16 is limited to 64 MiB: save it as UTF-8"
    );
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(to_unit).collect();
    Ok(Box::new(Cursor::new(String::from_utf16_lossy(&units))))
}

/// Reads up to a CR or LF, and keeps just enough of an overlong line to tell that it is one.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    for byte in input.bytes() {
        match byte? {
            b'\r' | b'\n' => return Ok(Some(line)),
            byte if line.len() <= MAX_LINE_BYTES => line.push(byte),
            _ => {}
        }
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}

fn is_header(line: &str) -> bool {
    let line = line
        .trim_start()
        .trim_start_matches('"')
        .to_ascii_lowercase();
    line.starts_with("rules") || line.starts_with("position")
}

/// Spreadsheets put quotes round a cell that holds commas.
fn unquote(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inside.map_or(cell, str::trim)
}

/// Repeats a bad cell so that neither a terminal nor a spreadsheet acts on it.
fn echo(cell: &str) -> String {
    // Positions may start with a minus sign, so that alone does not mark a formula.
    let is_formula = cell.starts_with(['=', '+', '@', '"'])
        || (cell.starts_with('-') && cell.contains(['(', '!', '+', '*']));
    let shown = cell
        .chars()
        .take(MAX_ECHO_CHARS)
        .map(|c| if c.is_control() { '\u{fffd}' } else { c });
    is_formula
        .then_some('\'')
        .into_iter()
        .chain(shown)
        .collect()
}
