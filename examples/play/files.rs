//! Saving and loading records.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};

/// Reads a record of at most `max_bytes`.
pub fn read_record<T>(path: &Path, max_bytes: usize) -> Result<T>
where
    T: FromStr<Err: std::error::Error + Send + Sync + 'static>,
{
    // One byte too many lets the parser name the limit.
    let read = || -> Result<T> { Ok(read_start(path, max_bytes + 1)?.parse()?) };
    read().with_context(|| format!("cannot load {}", path.display()))
}

/// Writes a record whole or not at all, and replaces only a record of the same kind.
pub fn write_record(path: &Path, record: &str) -> Result<()> {
    let write = || -> Result<()> {
        let header = record.lines().next().unwrap_or(record);
        if path.exists() {
            let is_same_kind = path.is_file() && read_start(path, header.len())? == header;
            ensure!(is_same_kind, "it exists and holds something else");
        }
        // Made as an ordinary file, because a temporary one is readable only by its owner.
        let folder = path.parent().unwrap_or(path);
        let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        draft.write_all(record.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot save to {}", path.display()))
}

fn read_start(path: &Path, max_bytes: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(max_bytes as u64)
        .read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
