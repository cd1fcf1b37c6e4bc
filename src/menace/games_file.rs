//! Games that were played on real boxes, read from CSV as people save it.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::io::Read;

use super::layout::forced_move;
use super::{Error, Machine};
use crate::common::text::excerpt;
use crate::grid::{Game, Move, Side};
use crate::{Tally, Verdict};

const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// How many rows that are not empty are searched for the header.
const HEADER_SEARCH_ROWS: usize = 100;

impl Machine {
    /// The most bytes that are read as a games file: some 500,000 games.
    pub const MAX_GAMES_FILE_BYTES: usize = 16 << 20;

    /// Learns from a CSV file with one game in each row, and gives the results of those games.
    ///
    /// The moves of both sides stand in a column `moves`, or one to a cell under `move 1`, `move 2`
    /// and so on. A forced last move may be left out. A column `result` is checked against the moves,
    /// and others are ignored. A file of nothing but moves needs no header.
    ///
    /// Commas, semicolons or tabs, UTF-8 or UTF-16, any letter case, empty rows and a title above the
    /// header are all fine.
    ///
    /// ```
    /// use noughts::menace::{Machine, Preset};
    ///
    /// let file = "Class 5\ngame;moves;result\n1;b2 b1 a1 c1 c3;win\n";
    /// let mut machine = Machine::new(Preset::Terminator, 1)?;
    /// assert_eq!(machine.replay(file.as_bytes())?.wins, 1);
    /// # Ok::<(), noughts::menace::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the file cannot be read, is longer than [`Machine::MAX_GAMES_FILE_BYTES`], holds no game, or
    /// has a bad row, which is named by number. Then nothing is learned.
    pub fn replay(&mut self, file: impl Read) -> Result<Tally, Error> {
        let text = read_text(file)?;
        let columns = Columns::find(&text);
        let (mut taught, mut tally) = (self.clone(), Tally::default());
        for row in rows(&text, columns.delimiter) {
            let verdict = taught.replay_row(&columns, &row);
            let verdict = verdict.map_err(|cause| Error::Row {
                row: row.number,
                cause,
            })?;
            verdict.into_iter().for_each(|each| tally.record(each));
        }
        if tally.games() == 0 {
            return Err(Error::GamesFile("the file holds no game".into()));
        }
        *self = taught;
        Ok(tally)
    }

    /// Learns from the row's game, if it has one.
    fn replay_row(&mut self, columns: &Columns, row: &Row) -> Result<Option<Verdict>, String> {
        let Some(moves) = columns.moves(row)? else {
            return Ok(None);
        };
        let mut game = Game::new(self.settings.rules());
        for (number, word) in (1..).zip(moves) {
            (word.parse().and_then(|mv| game.play(mv)))
                .map_err(|cause| format!("move {number}: {cause}{}", columns.hint()))?;
        }
        if let Some(last) = forced_move(game.position()) {
            game.play(last).map_err(|cause| cause.to_string())?;
        }
        let lesson = self.learn(&game).map_err(|cause| cause.to_string())?;
        check_result(columns.result(row), lesson.verdict, self.settings.side())?;
        Ok(Some(lesson.verdict))
    }
}

fn read_text(file: impl Read) -> Result<String, Error> {
    let (mut bytes, limit) = (Vec::new(), Machine::MAX_GAMES_FILE_BYTES);
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        let cause = format!("the file is longer than the limit of {limit} bytes");
        return Err(Error::GamesFile(cause));
    }
    let text = decode(&bytes);
    if text.contains('\0') {
        let cause = "the file is not text: save it from the spreadsheet as CSV";
        return Err(Error::GamesFile(cause.into()));
    }
    let text = text.trim_start_matches('\u{feff}');
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Reads UTF-16 if a byte order mark says so, and otherwise UTF-8. All that matters is ASCII, so the
/// letters of another encoding can be replaced without harm.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16_lossy(&units).into()
}

struct Row {
    /// From 1, counting empty rows as a spreadsheet does.
    number: usize,
    cells: csv::StringRecord,
}

impl Row {
    fn is_a_header(&self) -> bool {
        self.cells
            .iter()
            .any(|cell| Heading::read(cell) == Heading::Moves(1))
            && !looks_like_a_game(self.cells.iter())
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    // A flexible reader of valid text in memory has no way to fail.
    let records = reader.into_records().map_while(Result::ok);
    records.scan(0, |number, mut cells| {
        // The reader skips empty lines, and places the next record at the first of them.
        let start = cells.position().map_or(0, |at| at.byte() as usize);
        let skipped = text.bytes().skip(start).take_while(|&byte| byte == b'\n');
        *number += skipped.count() + 1;
        cells.trim();
        let number = *number;
        Some(Row { number, cells })
    })
}

/// What a column holds, by its heading.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Heading {
    /// The moves from this one on. A column `moves` starts with move 1.
    Moves(usize),
    Result,
    Other,
}

impl Heading {
    fn read(cell: &str) -> Self {
        let name: String = (cell.chars().filter(char::is_ascii_alphanumeric))
            .map(|letter| letter.to_ascii_lowercase())
            .collect();
        match name.as_str() {
            "moves" => Self::Moves(1),
            "result" => Self::Result,
            _ => (name.strip_prefix("move"))
                .and_then(|number| number.parse().ok())
                .map_or(Self::Other, Self::Moves),
        }
    }

    fn read_all(row: &Row) -> Vec<Self> {
        row.cells.iter().map(Self::read).collect()
    }
}

struct Columns {
    delimiter: u8,
    /// The header's row, or 0 without one.
    header_row: usize,
    headings: Vec<Heading>,
}

impl Columns {
    /// Finds the row and the delimiter that make the most telling header.
    fn find(text: &str) -> Self {
        let candidates = DELIMITERS.into_iter().flat_map(|delimiter| {
            let first_rows = rows(text, delimiter).take(HEADER_SEARCH_ROWS);
            first_rows
                .filter(Row::is_a_header)
                .map(move |row| (delimiter, row))
        });
        let best = candidates.min_by_key(|(_, row)| {
            let known = Heading::read_all(row)
                .into_iter()
                .filter(|&it| it != Heading::Other);
            let filled = row.cells.iter().filter(|cell| !cell.is_empty());
            Reverse((known.count(), filled.count(), row.cells.len()))
        });
        match best {
            Some((delimiter, row)) => Self {
                delimiter,
                header_row: row.number,
                headings: Heading::read_all(&row),
            },
            None => Self {
                delimiter: b',',
                header_row: 0,
                headings: vec![Heading::Moves(1)],
            },
        }
    }

    /// The words in a row's move columns, or `None` for a row that is not meant as a game.
    fn moves<'a>(&self, row: &'a Row) -> Result<Option<Vec<&'a str>>, String> {
        if row.number < self.header_row && looks_like_a_game(row.cells.iter()) {
            return Err("a game stands above the header".into());
        }
        if row.number <= self.header_row || row.is_a_header() {
            return Ok(None);
        }
        let (mut move_cells, mut other_cells) = (Vec::new(), Vec::new());
        for (column, cell) in row.cells.iter().enumerate() {
            // Cells past the header belong to its last column.
            match self.headings[column.min(self.headings.len() - 1)] {
                Heading::Moves(number) => move_cells.push((number, cell)),
                Heading::Result | Heading::Other => other_cells.push(cell),
            }
        }
        let later_lines = other_cells.iter().flat_map(|cell| cell.lines().skip(1));
        if looks_like_a_game(later_lines) {
            return Err("a quotation mark is not closed, and hides the games below".into());
        }
        move_cells.sort_by_key(|&(number, _)| number);
        let is_blank = |cell: &str| words(cell).next().is_none();
        let mut from_gap = move_cells.iter().skip_while(|(_, cell)| !is_blank(cell));
        if let Some((gap, _)) = from_gap.next()
            && from_gap.any(|(later, cell)| later > gap && !is_blank(cell))
        {
            return Err(format!("move {gap} is missing"));
        }
        let moves: Vec<&str> = move_cells
            .iter()
            .flat_map(|(_, cell)| words(cell))
            .collect();
        if !moves.is_empty() {
            return Ok(Some(moves));
        }
        // A sheet may have its rows numbered in advance.
        let is_a_number = |cell: &&str| cell.bytes().all(|byte| byte.is_ascii_digit());
        if other_cells.iter().all(is_a_number) {
            return Ok(None);
        }
        Err("it has no moves".into())
    }

    fn result<'a>(&self, row: &'a Row) -> &'a str {
        (self.headings.iter().zip(&row.cells))
            .find_map(|(&heading, cell)| (heading == Heading::Result).then_some(cell))
            .unwrap_or("")
    }

    fn hint(&self) -> &'static str {
        match self.header_row {
            0 => " (no header `moves` or `move 1` was found, so every cell is read as moves)",
            _ => "",
        }
    }
}

fn words(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(|letter: char| letter.is_whitespace() || ",;|-\"".contains(letter))
        .filter(|word| !word.is_empty())
}

/// Whether three moves stand in a row, which no title or remark is likely to have.
fn looks_like_a_game<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let mut run = 0;
    cells.flat_map(words).any(|word| {
        run = word.parse::<Move>().map_or(0, |_| run + 1);
        run == 3
    })
}

/// Checks a stated result, which is the machine's own or names the winning side.
fn check_result(written: &str, verdict: Verdict, side: Side) -> Result<(), String> {
    let stated = match written.to_ascii_lowercase().trim_end_matches(['.', '!']) {
        "" => verdict,
        "w" | "win" | "won" => Verdict::Win,
        "d" | "draw" | "drawn" | "drew" | "tie" => Verdict::Draw,
        "l" | "loss" | "lost" | "lose" | "resign" | "resigned" => Verdict::Loss,
        other => match other.trim_end_matches(" wins").parse::<Side>() {
            Ok(winner) if winner == side => Verdict::Win,
            Ok(_) => Verdict::Loss,
            Err(_) => {
                let written = excerpt(written);
                return Err(format!("the result `{written}` is not win, draw or loss"));
            }
        },
    };
    if stated != verdict {
        return Err(format!(
            "the result says `{written}`, but the moves make a {verdict} for the machine"
        ));
    }
    Ok(())
}
