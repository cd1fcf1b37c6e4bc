//! The text form of a game.

use std::fmt;
use std::str::FromStr;

use super::notation::read_die;
use super::{Error, Game, Position, Rules};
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
            writeln!(f, "rules {}\nstart {}", self.rules(), self.start())?;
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
        if position.die().is_some() {
            return Err(start.error("the first die belongs under `rolls`").into());
        }
        let mut game = Self::from(position);
        if let Some(seed) = seed {
            let wrong = |_| seed.error(format_args!("a seed is a number from 0 to {}", u64::MAX));
            game.dice = Some(Rng::new(seed.value.parse().map_err(wrong)?));
        }
        for (number, word) in (1..).zip(rolls.value.split_whitespace()) {
            let face = read_roll(rules, number, word, game.dice.as_mut())
                .map_err(|cause| rolls.error(format_args!("roll {number}: {cause}")))?;
            game.rolls.push(face);
        }
        game.begin_turn();
        for (number, mv) in (1..).zip(moves.value.split_whitespace()) {
            (mv.parse().and_then(|mv| game.play(mv)))
                .map_err(|cause| moves.error(format_args!("move {number}: {cause}")))?;
        }
        Ok(game)
    }
}

/// Reads the die of one turn, and checks it against the rules and the seed's dice.
fn read_roll(rules: Rules, turn: usize, word: &str, dice: Option<&mut Rng>) -> Result<u8, String> {
    let face = read_die(word)?;
    rules.check_face(face).map_err(|cause| cause.to_string())?;
    match dice.map(|dice| rules.roll(dice)) {
        // The first die may have come with the starting position.
        Some(rolled) if rolled != face && turn > 1 => {
            Err(format!("the seed gives {rolled}, not {face}"))
        }
        _ => Ok(face),
    }
}
