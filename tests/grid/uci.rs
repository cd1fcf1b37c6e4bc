//! The final boards of tic-tac-toe, against David Aha's "Tic-Tac-Toe Endgame" data set in the UCI
//! Machine Learning Repository. The data is not part of this project.

use std::collections::HashMap;

use noughts::GameState;
use noughts::grid::{Position, Rules, Side};

/// Each final board of a game that X started, with its winner.
fn final_boards() -> HashMap<Position, Option<Side>> {
    let mut boards = HashMap::new();
    let mut unexplored = vec![Position::default()];
    while let Some(position) = unexplored.pop() {
        unexplored.extend(position.moves().map(|mv| position.after(mv)));
        if let Some(outcome) = position.outcome() {
            boards.insert(position, outcome.winner());
        }
    }
    boards
}

#[test]
fn there_are_958_final_boards() {
    let boards = final_boards();
    let won_by = |winner| boards.values().filter(|&&found| found == winner).count();
    assert_eq!(
        [Some(Side::X), Some(Side::O), None].map(won_by),
        [626, 316, 16]
    );
}

#[test]
#[ignore = "needs the path of the UCI data set in NOUGHTS_UCI_DATA"]
fn the_final_boards_are_those_of_the_uci_data_set() {
    let data = std::fs::read_to_string(std::env::var("NOUGHTS_UCI_DATA").unwrap()).unwrap();
    let mut unlisted = final_boards();
    for row in data.lines() {
        let (board, class) = row.rsplit_once(',').unwrap();
        let position = Position::parse(Rules::TIC_TAC_TOE, board).unwrap();
        let winner = unlisted
            .remove(&position)
            .unwrap_or_else(|| panic!("no game ends in {row}"));
        assert_eq!(winner == Some(Side::X), class == "positive", "{row}");
    }
    assert_eq!(unlisted, HashMap::new());
}
