use super::Position;
use super::notation::symbol;

impl Position {
    /// The board as lines of text for a terminal, with column letters and row numbers.
    ///
    /// ```
    /// use noughts::grid::Position;
    ///
    /// let position = Position::parse("3,2,2".parse()?, "X../..O X")?;
    /// assert_eq!(position.diagram(), "  a b c\n1 X . .\n2 . . O\n");
    /// # Ok::<(), noughts::grid::Error>(())
    /// ```
    pub fn diagram(&self) -> String {
        let rules = self.rules();
        let margin = rules.height().to_string().len();
        let mut text = " ".repeat(margin);
        for square in rules.squares().take(rules.width().into()) {
            text.extend([' ', square.column_letter()]);
        }
        for square in rules.squares() {
            if square.column() == 0 {
                text += &format!("\n{:>margin$}", square.row() + 1);
            }
            text.extend([' ', symbol(self.mark_at(square))]);
        }
        text + "\n"
    }
}
