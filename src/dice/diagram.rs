use super::{Game, Move, Side};

impl Game {
    /// Both boards as lines of text for a terminal, with column scores and totals. Dice pile up
    /// from the middle in the order that they were placed.
    ///
    /// ```
    /// use noughts::dice::{Game, Position};
    ///
    /// let game = Game::from("12,-,666/3,44,- 1".parse::<Position>()?);
    /// let lines = [
    ///     "player 2   3  16   0  = 19",
    ///     "           .   .   .",
    ///     "           .   4   .",
    ///     "           3   4   .",
    ///     "column    -1- -2- -3-",
    ///     "           1   .   6",
    ///     "           2   .   6",
    ///     "           .   .   6",
    ///     "player 1   3   0  54  = 57",
    /// ];
    /// assert!(game.diagram().lines().eq(lines));
    /// # Ok::<(), noughts::dice::Error>(())
    /// ```
    pub fn diagram(&self) -> String {
        let scores = |side| {
            let position = self.position();
            let [a, b, c] = Move::ALL.map(|column| position.column(side, column).score());
            let total = position.score(side);
            format!("player {side}{a:4}{b:4}{c:4}  = {total}\n")
        };
        let row = |side, row: usize| {
            let [a, b, c] = Move::ALL.map(|column| {
                let die = self.dice(side, column).get(row);
                die.map_or('.', |face| char::from(b'0' + face))
            });
            format!("{a:>12}{b:>4}{c:>4}\n")
        };
        let rows = 0..self.rules().rows().into();
        let mut text = scores(Side::Two);
        text.extend(rows.clone().rev().map(|index| row(Side::Two, index)));
        text += "column    -1- -2- -3-\n";
        text.extend(rows.map(|index| row(Side::One, index)));
        text + &scores(Side::One)
    }
}
