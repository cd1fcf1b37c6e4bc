//! The text form of a game.

use std::fmt;
use std::str::FromStr;

use super::notation::read_die;
use super::{Error, Game, Position};
use crate::Rng;
use crate::common::record::Format;

const RECORD: Format = Format {
    kind: "dice-game",
    version: 1,
    max_bytes: Game::MAX_RECORD_BYTES,
};

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        RECORD.write(f, |f| {
            writeln!(f, "rules {}\nstart {}", self.rules(), self.recorded_start())?;
            if let Some(seed) = self.seed() {
                writeln!(f, "seed {seed}")?;
            }
            write_list(f, "rolls", &self.rolls)?;
            write_list(f, "moves", self.history())
        })
    }
}

fn write_list(f: &mut fmt::Formatter<'_>, name: &str, items: &[impl fmt::Display]) -> fmt::Result {
    f.write_str(name)?;
    items.iter().try_for_each(|item| write!(f, " {item}"))?;
    writeln!(f)
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut fields = RECORD.read(text)?;
        let rules = fields.required("rules")?.parse()?;
        let start = fields.required("start")?;
        let seed = fields.optional("seed");
        let rolls = fields.required("rolls")?;
        let moves = fields.required("moves")?;
        fields.finish()?;

        let position = Position::parse(rules, start.value).map_err(|cause| start.error(cause))?;
        let mut game = match seed {
            Some(seed) => {
                let wrong =
                    |_| seed.error(format_args!("a seed is a number from 0 to {}", u64::MAX));
                Self::from_position_with_seed(position, seed.value.parse().map_err(wrong)?)
            }
            None => Self::from(position),
        };
        for (turn, word) in rolls.value.split_whitespace().enumerate() {
            (game.read_roll(turn, word))
                .map_err(|cause| rolls.error(format_args!("roll {}: {cause}", turn + 1)))?;
        }
        game.begin_turn();
        for (number, mv) in (1..).zip(moves.value.split_whitespace()) {
            (mv.parse().and_then(|mv| game.play(mv)))
                .map_err(|cause| moves.error(format_args!("move {number}: {cause}")))?;
        }
        Ok(game)
    }
}

impl Game {
    /// The start, with the first die only if the seed would have rolled another.
    fn recorded_start(&self) -> Position {
        match (self.seed(), self.rolls.first()) {
            (Some(seed), Some(&face)) if face != self.rules().roll(&mut Rng::new(seed)) => {
                self.start().with_die(face)
            }
            _ => *self.start(),
        }
    }

    /// Takes the die of the next turn, which must agree with the start and the seed.
    fn read_roll(&mut self, turn: usize, word: &str) -> Result<(), String> {
        let (rules, face) = (self.rules(), read_die(word)?);
        rules.check_face(face).map_err(|cause| cause.to_string())?;
        if self.is_over() {
            return Err(Error::GameOver.to_string());
        }
        if turn > Self::MAX_MOVES {
            return Err(Error::TooManyMoves.to_string());
        }
        if turn == self.rolls.len() {
            let rolled = self.dice.as_mut().map(|dice| rules.roll(dice));
            self.rolls.push(rolled.unwrap_or(face));
        }
        match self.rolls[turn] {
            due if due == face => Ok(()),
            due => Err(format!("the start and the seed give {due}, not {face}")),
        }
    }
}
