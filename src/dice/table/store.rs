//! Bytes that many threads read and write by offset: a file, or memory for a table without one.

use std::fs::File;
use std::io;
use std::sync::{PoisonError, RwLock};

pub(super) trait Store: Sync {
    fn read(&self, offset: u64, bytes: &mut [u8]) -> io::Result<()>;
    fn write(&self, offset: u64, bytes: &[u8]) -> io::Result<()>;
}

impl Store for RwLock<Vec<u8>> {
    fn read(&self, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
        let memory = RwLock::read(self).unwrap_or_else(PoisonError::into_inner);
        bytes.copy_from_slice(&memory[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn write(&self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let mut memory = RwLock::write(self).unwrap_or_else(PoisonError::into_inner);
        memory[offset as usize..][..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }
}

#[cfg(unix)]
impl Store for File {
    fn read(&self, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
        std::os::unix::fs::FileExt::read_exact_at(self, bytes, offset)
    }

    fn write(&self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        std::os::unix::fs::FileExt::write_all_at(self, bytes, offset)
    }
}

#[cfg(windows)]
impl Store for File {
    fn read(&self, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
        let count = std::os::windows::fs::FileExt::seek_read(self, bytes, offset)?;
        match &mut bytes[count..] {
            [] => Ok(()),
            _ if count == 0 => Err(io::ErrorKind::UnexpectedEof.into()),
            rest => Store::read(self, offset + count as u64, rest),
        }
    }

    fn write(&self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let count = std::os::windows::fs::FileExt::seek_write(self, bytes, offset)?;
        match &bytes[count..] {
            [] => Ok(()),
            _ if count == 0 => Err(io::ErrorKind::WriteZero.into()),
            rest => Store::write(self, offset + count as u64, rest),
        }
    }
}

#[cfg(not(any(unix, windows)))]
impl Store for File {
    fn read(&self, _: u64, _: &mut [u8]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn write(&self, _: u64, _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
