//! Opens the exact table, or says that this build cannot.

use std::path::Path;

use anyhow::Result;
use noughts::dice::{Evaluator, Rules};

#[cfg(feature = "table")]
pub fn open(path: &Path, rules: Rules) -> Result<Box<dyn Evaluator>> {
    use anyhow::Context;

    let table = noughts::dice::Table::open(path, rules)
        .with_context(|| format!("cannot open {}", path.display()))?;
    Ok(Box::new(table))
}

#[cfg(not(feature = "table"))]
pub fn open(_: &Path, _: Rules) -> Result<Box<dyn Evaluator>> {
    anyhow::bail!("--table needs a build with `--features table`")
}
