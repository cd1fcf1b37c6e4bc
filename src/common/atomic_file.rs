//! Replaces a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// How many names to try for the draft, when other saves or their remains hold the first ones.
const DRAFT_NAMES: u32 = 1000;

/// Writes `contents` beside `path`, then renames it into place.
pub(crate) fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Saving through a symbolic link replaces its target, not the link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let (draft_path, draft) = create_draft(&path)?;
    let result = fill(draft, contents, &path).and_then(|()| fs::rename(&draft_path, &path));
    if result.is_err() {
        // The first error is the one to report.
        let _ = fs::remove_file(&draft_path);
    }
    result
}

fn create_draft(path: &Path) -> io::Result<(PathBuf, File)> {
    let mut attempt = 0;
    loop {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".{attempt}.tmp"));
        match File::create_new(&name) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists && attempt < DRAFT_NAMES => {
                attempt += 1;
            }
            result => return result.map(|file| (name.into(), file)),
        }
    }
}

fn fill(mut draft: File, contents: &[u8], replaced: &Path) -> io::Result<()> {
    if let Ok(metadata) = fs::metadata(replaced) {
        draft.set_permissions(metadata.permissions())?;
    }
    draft.write_all(contents)?;
    draft.sync_all()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replaces_the_file_and_leaves_others_alone() {
        let folder = tempfile::tempdir().unwrap();
        let (path, taken) = (folder.path().join("a"), folder.path().join("a.0.tmp"));
        fs::write(&taken, "not ours").unwrap();
        write(&path, b"old").unwrap();
        write(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read(&taken).unwrap(), b"not ours");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    #[test]
    fn a_failed_save_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a folder");
        fs::create_dir(&path).unwrap();
        assert!(write(&path, b"text").is_err());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
