//! Machines and numbers in words.

use noughts::grid::Rules;
use noughts::menace::Machine;

/// A number with commas between its thousands.
pub fn thousands(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        high => format!("{},{:03}", thousands(high), number % 1000),
    }
}

/// A number and the noun that fits it.
pub fn counted(number: u64, one: &str, many: &str) -> String {
    format!(
        "{} {}",
        thousands(number),
        if number == 1 { one } else { many }
    )
}

/// The game, the side and the experience of a machine.
pub fn summary(machine: &Machine) -> String {
    let settings = machine.settings();
    let game = match settings.rules() {
        Rules::TIC_TAC_TOE => "Tic-tac-toe".into(),
        rules => format!("Rules {rules}"),
    };
    let boxes = counted(machine.boxes().len() as u64, "box", "boxes");
    let experience = match machine.history().tally().games() {
        0 => "untrained".into(),
        games => format!("after {}", counted(games, "game", "games")),
    };
    let (seat, side) = (settings.seat(), settings.side());
    format!("{game}, playing {seat} as {side}, {boxes}, {experience}")
}
