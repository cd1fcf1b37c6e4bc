use std::fmt;
use std::str::FromStr;

use super::Error;
use super::error::read_notation;
use crate::Rng;

/// Which game is played: the places in a column and the faces of the die. There are always three
/// columns.
///
/// The text form is `ROWS,FACES`.
///
/// ```
/// use noughts::dice::Rules;
///
/// assert_eq!(Rules::new(2, 4)?.to_string(), "2,4");
/// assert_eq!("3,6".parse(), Ok(Rules::STANDARD));
/// # Ok::<(), noughts::dice::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    rows: u8,
    faces: u8,
}

impl Rules {
    /// The real game: three rows and six faces.
    pub const STANDARD: Self = Self { rows: 3, faces: 6 };

    /// The real game or a smaller one.
    ///
    /// # Errors
    /// Unless there are 1 to 3 rows and 2 to 6 faces.
    pub fn new(rows: u8, faces: u8) -> Result<Self, Error> {
        Self::checked(rows.into(), faces.into())
    }

    /// [`Rules::new`] for numbers of any size.
    pub(crate) fn checked(rows: u32, faces: u32) -> Result<Self, Error> {
        match (rows, faces) {
            (1..=3, 2..=6) => Ok(Self {
                rows: rows as u8,
                faces: faces as u8,
            }),
            _ => Err(Error::Size { rows, faces }),
        }
    }

    /// How many dice a column holds.
    #[inline]
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// The highest face of the die. The lowest is 1.
    #[inline]
    pub const fn faces(self) -> u8 {
        self.faces
    }

    #[inline]
    pub(super) fn roll(self, rng: &mut Rng) -> u8 {
        rng.below(self.faces.into()) as u8 + 1
    }

    #[inline]
    pub(super) fn check_face(self, face: u8) -> Result<(), Error> {
        let faces = self.faces;
        if (1..=faces).contains(&face) {
            Ok(())
        } else {
            Err(Error::Face { face, faces })
        }
    }
}

/// The real game.
impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{},{}", self.rows, self.faces))
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (rows, faces) = read_notation("rules", text, |text| {
            let number = |text: &str| text.trim().parse().ok();
            text.split_once(',')
                .and_then(|(rows, faces)| number(rows).zip(number(faces)))
                .ok_or_else(|| "expected the numbers of rows and faces, as in 3,6".into())
        })?;
        Self::checked(rows, faces)
    }
}
