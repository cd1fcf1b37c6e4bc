//! Positions as text: printed in one form, and read as people type them.

use std::fmt;

use super::error::read_notation;
use super::reachability::Setup;
use super::rules::number;
use super::{Error, Mark, Position, Rules, Side};
use crate::common::text::excerpt;

impl Position {
    /// Reads a position such as `X.O/.X./... O`: the rows from the top, the side to move and,
    /// under `destroy`, the destroys left for X and for O. `start` is the empty board.
    ///
    /// It takes any letter case; `_`, `-` or `b` for an empty square; `|`, line breaks or nothing
    /// between rows; and commas or spaces between squares. Without a side to move, it is the one
    /// without a line if a line stands, else the one with fewer marks, else X. Without destroy
    /// counts, none has been used.
    ///
    /// ```
    /// use noughts::grid::{Position, Rules};
    ///
    /// let position = Position::parse(Rules::TIC_TAC_TOE, "x _ o | _ x _ | _ _ _")?;
    /// assert_eq!(position.to_string(), "X.O/.X./... O");
    /// # Ok::<(), noughts::grid::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is malformed, ambiguous or longer than
    /// [`MAX_NOTATION_BYTES`](super::MAX_NOTATION_BYTES), or plainly no game reaches the position.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, Error> {
        let setup = read_notation("position", text, |text| read_setup(rules, text))?;
        Ok(setup.validate(rules)?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for square in self.rules().squares() {
            if square.column() == 0 && square.row() > 0 {
                text.push('/');
            }
            text.push(symbol(self.mark_at(square)));
        }
        text += &format!(" {}", self.side_to_move());
        if self.rules().destroys() > 0 {
            text.extend(Side::ALL.map(|side| format!(" {}", self.destroys_left(side))));
        }
        f.pad(&text)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({} {self})", self.rules())
    }
}

pub(super) const fn symbol(content: Option<Mark>) -> char {
    match content {
        Some(Mark::X) => 'X',
        Some(Mark::O) => 'O',
        None => '.',
    }
}

fn read_setup(rules: Rules, text: &str) -> Result<Setup, String> {
    let text = text.to_ascii_lowercase();
    if let Some(rest) = text.strip_prefix("start") {
        let mut setup = read_side_and_counts(rules, [0; 2], rest)?;
        setup.side_to_move.get_or_insert(Side::X);
        return Ok(setup);
    }
    let (cells, rest) = read_cells(rules, &text)?;
    check_rows(rules, &cells)?;
    let marks = Mark::ALL.map(|mark| {
        (cells.iter().rev()).fold(0, |bits, cell| {
            bits << 1 | u64::from(cell.content == Some(mark))
        })
    });
    let setup = read_side_and_counts(rules, marks, rest)?;
    if setup.side_to_move.is_none() {
        if last_square_may_be_the_side(rules, &cells) {
            return Err("the last letter could be a square or the side to move: \
                        add the missing square, or state the side"
                .into());
        }
        if rules.is_wild() {
            return Err("under `wild` the side to move must be stated".into());
        }
    }
    Ok(setup)
}

/// A square as written, with what separates it from the one before.
struct Cell {
    gap: Gap,
    content: Option<Mark>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    Nothing,
    Spaces,
    Comma,
    RowBreak,
}

const SPACE_IS_NO_SQUARE: &str = "a space is never a square, so write `.` for an empty one";

/// Splits off the separators at the start of `text`.
fn read_gap(text: &str) -> Result<(Gap, &str), String> {
    let rest = text.trim_start_matches(|c: char| c.is_whitespace() || ",/|".contains(c));
    let gap = &text[..text.len() - rest.len()];
    let (commas, bars) = (gap.matches(',').count(), gap.matches(['/', '|']).count());
    let kind = if commas > 1 || bars > 1 {
        return Err(format!(
            "two separators have no square between them; {SPACE_IS_NO_SQUARE}"
        ));
    } else if bars == 1 || gap.contains(['\n', '\r']) {
        Gap::RowBreak
    } else if commas == 1 {
        Gap::Comma
    } else if gap.is_empty() {
        Gap::Nothing
    } else {
        Gap::Spaces
    };
    Ok((kind, rest))
}

/// Reads exactly as many squares as the board has, and gives the text after them.
fn read_cells(rules: Rules, mut text: &str) -> Result<(Vec<Cell>, &str), String> {
    let area = rules.squares().len();
    let mut cells = Vec::with_capacity(area);
    while cells.len() < area {
        let (gap, rest) = read_gap(text)?;
        if cells.is_empty() && gap != Gap::Nothing {
            return Err(format!("it starts with a separator; {SPACE_IS_NO_SQUARE}"));
        }
        let mut characters = rest.chars();
        let content = match characters.next() {
            Some('x') => Some(Mark::X),
            Some('o') => Some(Mark::O),
            Some('.' | '_' | '-' | 'b') => None,
            Some(other) => {
                return Err(format!(
                    "found `{}` where square {} of {area} should be X, O or `.`",
                    other.escape_debug(),
                    cells.len() + 1,
                ));
            }
            None => {
                let found = cells.len();
                return Err(format!(
                    "found {found} of {area} squares; {SPACE_IS_NO_SQUARE}"
                ));
            }
        };
        cells.push(Cell { gap, content });
        text = characters.as_str();
    }
    Ok((cells, text))
}

/// Rows need no separators, but if there are any, they must fall after every row.
fn check_rows(rules: Rules, cells: &[Cell]) -> Result<(), String> {
    let width = usize::from(rules.width());
    let rows = cells.chunk_by(|_, next| next.gap != Gap::RowBreak);
    match (1..)
        .zip(rows)
        .find(|(_, row)| row.len() != width && row.len() != cells.len())
    {
        Some((number, row)) => Err(format!(
            "the board is {width} wide, but row {number} is {} wide",
            row.len()
        )),
        None => Ok(()),
    }
}

/// In `X.O/.X./.. O` a square was probably left out, and reading the side in its place would answer
/// for the wrong position. The sign is a space before the last mark and nowhere else within a row.
fn last_square_may_be_the_side(rules: Rules, cells: &[Cell]) -> bool {
    let within_rows: Vec<&Cell> = cells
        .chunks(rules.width().into())
        .flat_map(|row| &row[1..])
        .collect();
    match within_rows[..] {
        [ref earlier @ .., last] if !earlier.is_empty() => {
            last.gap == Gap::Spaces
                && last.content.is_some()
                && earlier.iter().all(|cell| cell.gap != Gap::Spaces)
        }
        _ => false,
    }
}

fn read_side_and_counts(rules: Rules, marks: [u64; 2], text: &str) -> Result<Setup, String> {
    let (_, text) = read_gap(text)?;
    let (side_to_move, counts) = match text.split_at_checked(1) {
        Some(("x", rest)) => (Some(Side::X), rest),
        Some(("o", rest)) => (Some(Side::O), rest),
        _ => (None, text),
    };
    let counts: Vec<&str> = (counts.split(|c: char| c.is_whitespace() || c == ','))
        .filter(|word| !word.is_empty())
        .collect();
    let destroys_left = match counts[..] {
        [] => None,
        [first, ..] if !first.starts_with(|c: char| c.is_ascii_digit()) => {
            let (area, text) = (rules.squares().len(), excerpt(text));
            return Err(format!(
                "expected the side to move after {area} squares, found `{text}`"
            ));
        }
        _ if rules.destroys() == 0 => {
            return Err(format!(
                "it has destroy counts, but the rules {rules} have no destroys"
            ));
        }
        [x, o] => Some([number(x)?, number(o)?]),
        _ => return Err("expected two destroy counts, X's and then O's".into()),
    };
    Ok(Setup {
        marks,
        side_to_move,
        destroys_left,
    })
}
