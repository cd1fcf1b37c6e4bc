use std::fmt;
use std::str::FromStr;

use super::board::Board;
use super::error::read_notation;
use super::{Error, Square, Squares, Symmetry};
use crate::common::text::excerpt;

/// Which game is played: the board, the length of a line, and the options.
///
/// The text form is `W,H,K[+wild][+misere][+destroy[=N]][+own]`.
///
/// ```
/// use noughts::grid::Rules;
///
/// let rules = Rules::new(4, 4, 3)?.with_misere().with_destroy(2)?;
/// assert_eq!(rules.to_string(), "4,4,3+misere+destroy=2");
/// assert_eq!("3,3,3".parse(), Ok(Rules::TIC_TAC_TOE));
/// # Ok::<(), noughts::grid::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) board: Board,
    wild: bool,
    misere: bool,
    destroys: u8,
    own: bool,
}

impl Rules {
    /// Three in a row on a board of three by three.
    pub const TIC_TAC_TOE: Self = Self::plain(Board::new(3, 3, 3));
    /// The most squares on a board. A later release may raise it.
    pub const MAX_SQUARES: u32 = 64;
    /// The most squares along one side. A later release may raise it.
    pub const MAX_SIDE: u8 = 16;
    /// The most destroys for each player. A later release may raise it.
    pub const MAX_DESTROYS: u8 = 3;

    /// The game in which `line_length` marks in a row win, with no options.
    ///
    /// # Errors
    /// If the board is past the limits above, or `line_length` is not from 2 to its longer side.
    pub fn new(width: u8, height: u8, line_length: u8) -> Result<Self, Error> {
        Self::checked(width.into(), height.into(), line_length.into())
    }

    /// [`Rules::new`] for numbers of any size.
    pub(crate) fn checked(width: u32, height: u32, length: u32) -> Result<Self, Error> {
        let sides = 1..=u32::from(Self::MAX_SIDE);
        if !sides.contains(&width) || !sides.contains(&height) || width * height > Self::MAX_SQUARES
        {
            return Err(Error::BoardSize { width, height });
        }
        let longest = width.max(height);
        if !(2..=longest).contains(&length) {
            return Err(Error::LineLength {
                length,
                longest: longest as u8,
            });
        }
        Ok(Self::plain(Board::new(
            width as u8,
            height as u8,
            length as u8,
        )))
    }

    const fn plain(board: Board) -> Self {
        Self {
            board,
            wild: false,
            misere: false,
            destroys: 0,
            own: false,
        }
    }

    /// Lets the mover place either mark each turn. With destroys, either mark can then be removed.
    #[must_use]
    pub const fn with_wild(self) -> Self {
        Self {
            wild: true,
            own: self.destroys > 0,
            ..self
        }
    }

    /// Makes whoever completes a line lose.
    #[must_use]
    pub const fn with_misere(self) -> Self {
        Self {
            misere: true,
            ..self
        }
    }

    /// Lets each player, `count` times a game, spend a turn removing one of the opponent's marks.
    ///
    /// # Errors
    /// If `count` is not from 1 to [`Rules::MAX_DESTROYS`].
    pub fn with_destroy(self, count: u8) -> Result<Self, Error> {
        self.with_checked_destroy(count.into(), false)
    }

    /// Like [`Rules::with_destroy`], but a player's own marks may be removed too.
    ///
    /// # Errors
    /// If `count` is not from 1 to [`Rules::MAX_DESTROYS`].
    pub fn with_destroy_own(self, count: u8) -> Result<Self, Error> {
        self.with_checked_destroy(count.into(), true)
    }

    fn with_checked_destroy(self, count: u32, own: bool) -> Result<Self, Error> {
        match u8::try_from(count) {
            Ok(destroys @ 1..=Self::MAX_DESTROYS) => Ok(Self {
                destroys,
                own: own || self.wild,
                ..self
            }),
            _ => Err(Error::DestroyCount(count)),
        }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> u8 {
        self.board.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> u8 {
        self.board.height
    }

    /// How many marks in a row make a line.
    #[inline]
    pub const fn line_length(self) -> u8 {
        self.board.line_length
    }

    /// Whether the mover chooses which mark to place.
    #[inline]
    pub const fn is_wild(self) -> bool {
        self.wild
    }

    /// Whether completing a line loses.
    #[inline]
    pub const fn is_misere(self) -> bool {
        self.misere
    }

    /// How many destroys each player starts with.
    #[inline]
    pub const fn destroys(self) -> u8 {
        self.destroys
    }

    /// Whether a destroy may remove one's own mark.
    #[inline]
    pub const fn destroys_own(self) -> bool {
        self.own
    }

    /// Every square of the board.
    pub const fn squares(self) -> Squares {
        self.board.squares(self.board.all())
    }

    /// Whether `square` is on the board.
    pub const fn contains(self, square: Square) -> bool {
        self.board.contains(square)
    }

    /// The ways to flip and turn the board onto itself: eight if it is square, else four.
    pub fn symmetries(self) -> &'static [Symmetry] {
        let count = if self.width() == self.height() { 8 } else { 4 };
        &Symmetry::ALL[..count]
    }
}

/// Tic-tac-toe.
impl Default for Rules {
    fn default() -> Self {
        Self::TIC_TAC_TOE
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = format!("{},{},{}", self.width(), self.height(), self.line_length());
        let options = [
            (self.wild, "+wild"),
            (self.misere, "+misere"),
            (self.destroys > 0, "+destroy"),
            (self.destroys > 1, &format!("={}", self.destroys)),
            (self.own && !self.wild, "+own"),
        ];
        text.extend(
            options
                .into_iter()
                .filter_map(|(is_set, name)| is_set.then_some(name)),
        );
        f.pad(&text)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

/// Reads options in any order and letter case.
impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let written = read_notation("rules", text, Written::parse)?;
        let [width, height, line_length] = written.numbers;
        let rules = Self {
            wild: written.wild,
            misere: written.misere,
            ..Self::checked(width, height, line_length)?
        };
        match written.destroys {
            Some(count) => rules.with_checked_destroy(count, written.own),
            None => Ok(rules),
        }
    }
}

/// Rules as written, before their numbers are checked.
#[derive(Default)]
struct Written {
    numbers: [u32; 3],
    wild: bool,
    misere: bool,
    destroys: Option<u32>,
    own: bool,
}

impl Written {
    fn parse(text: &str) -> Result<Self, String> {
        let text = text.to_lowercase();
        let mut parts = text.split('+').map(str::trim);
        let numbers: Vec<&str> = parts.next().unwrap_or("").split(',').collect();
        let [width, height, length] = numbers[..] else {
            return Err("expected a width, a height and a line length, as in 3,3,3".into());
        };
        let mut written = Self {
            numbers: [number(width)?, number(height)?, number(length)?],
            ..Self::default()
        };
        parts.try_for_each(|option| written.add_option(option))?;
        if written.own && written.destroys.is_none() {
            return Err("`own` needs `destroy`".into());
        }
        Ok(written)
    }

    fn add_option(&mut self, option: &str) -> Result<(), String> {
        let (name, count) = match option.split_once('=') {
            Some((name, count)) => (name.trim_end(), Some(count)),
            None => (option, None),
        };
        let was_set = match (name, count) {
            ("wild", None) => std::mem::replace(&mut self.wild, true),
            ("misere" | "misère", None) => std::mem::replace(&mut self.misere, true),
            ("own", None) => std::mem::replace(&mut self.own, true),
            ("destroy", _) => self
                .destroys
                .replace(count.map_or(Ok(1), number)?)
                .is_some(),
            _ => {
                let option = excerpt(option);
                return Err(format!(
                    "unknown option `{option}`: expected wild, misere, destroy[=N] or own"
                ));
            }
        };
        if was_set {
            return Err(format!("`{name}` is given twice"));
        }
        Ok(())
    }
}

pub(super) fn number(text: &str) -> Result<u32, String> {
    let text = text.trim();
    text.parse()
        .map_err(|_| format!("expected a small whole number, found `{}`", excerpt(text)))
}
