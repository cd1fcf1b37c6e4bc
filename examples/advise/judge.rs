//! Picks the best source of values for a game, and says which it is.

use std::path::Path;

use anyhow::Result;
use noughts::dice::{Advisor, AdvisorMethod, Evaluator, Rules};

use crate::dice_table;

/// The evaluator, and words that go on from "values come from".
pub fn choose(rules: Rules, table: Option<&Path>) -> Result<(Box<dyn Evaluator>, String)> {
    if let Some(path) = table {
        return Ok((dice_table::open(path, rules)?, "the exact table".into()));
    }
    #[cfg(feature = "table")]
    {
        /// A table of this size is built in a second or two.
        const QUICK_BYTES: u64 = 32_000_000;
        let builder = noughts::dice::TableBuilder::new(rules);
        if builder.table_bytes() <= QUICK_BYTES {
            return Ok((
                Box::new(builder.build()?),
                "an exact table, built on the spot".into(),
            ));
        }
    }
    let source = match Advisor::new().method(rules) {
        AdvisorMethod::Expectimax(search) => {
            format!("expectimax at depth {}, and are rough", search.depth())
        }
        _ => "the built-in advisor".into(),
    };
    Ok((Box::new(Advisor::new()), source))
}
