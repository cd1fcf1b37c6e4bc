//! Opens the exact table, or says that this build cannot.

use std::path::Path;

use anyhow::Result;
use noughts::dice::{Evaluator, Rules};

#[cfg(feature = "table")]
pub fn open(path: &Path, rules: Rules) -> Result<Box<dyn Evaluator>> {
    Ok(Box::new(noughts::dice::Table::open(path, rules)?))
}

#[cfg(not(feature = "table"))]
pub fn open(_: &Path, _: Rules) -> Result<Box<dyn Evaluator>> {
    anyhow::bail!("--table needs a build with `--features table`")
}
