//! Only a whole, undamaged file is taken for a table.

use std::fs;
use std::ops::ControlFlow;

use noughts::dice::{Evaluator, Position, Rules, Table, TableBuilder, TableError};

use crate::rules;

/// Two rows and two faces.
const FIXTURE: &[u8] = include_bytes!("fixtures/version-1.bin");

fn open(bytes: &[u8], rules: Rules) -> Result<Table, TableError> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    Table::open(&file, rules)
}

/// The fixture with one byte of the header changed, and a header checksum that agrees.
fn forged(offset: usize, byte: u8) -> Vec<u8> {
    let mut bytes = FIXTURE.to_vec();
    bytes[offset] = byte;
    let checksum = crc32fast::hash(&bytes[..60]);
    bytes[60..64].copy_from_slice(&checksum.to_le_bytes());
    bytes
}

#[test]
fn version_1_is_still_read_and_written() {
    let table = open(FIXTURE, rules(2, 2)).unwrap();
    table.verify().unwrap();
    let start = table.value(&Position::new(table.rules())).unwrap();
    assert!((start - 0.50342).abs() < 0.0001);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table");
    let builder = TableBuilder::new(table.rules());
    builder
        .build_file(&path, |_| ControlFlow::Continue(()))
        .unwrap();
    assert!(fs::read(path).unwrap() == FIXTURE);
    assert_eq!(builder.table_bytes(), FIXTURE.len() as u64);
}

#[test]
fn the_real_table_keeps_its_size() {
    let builder = TableBuilder::new(Rules::STANDARD);
    assert_eq!(builder.table_bytes(), 3_445_864_280);
}

#[test]
fn any_damaged_byte_is_found() {
    for offset in 0..FIXTURE.len() {
        let mut bytes = FIXTURE.to_vec();
        bytes[offset] ^= 1 << (offset % 8);
        let opened = open(&bytes, rules(2, 2));
        assert_eq!(opened.is_err(), offset < 64, "{offset}");
        if let Ok(table) = opened {
            assert!(matches!(table.verify(), Err(TableError::DamagedValues)));
        }
    }
}

#[test]
fn a_file_of_the_wrong_length_is_refused() {
    let longer = [FIXTURE, &[0]].concat();
    for length in (0..100).chain([FIXTURE.len() - 1, FIXTURE.len() + 1]) {
        let error = open(&longer[..length], rules(2, 2)).unwrap_err();
        match length {
            0..20 => assert!(matches!(error, TableError::NotATable)),
            20..64 => assert!(matches!(error, TableError::DamagedHeader)),
            _ => {
                assert!(matches!(error, TableError::Length { found, .. } if found == length as u64))
            }
        }
    }
}

#[test]
fn other_files_are_refused_with_the_cause() {
    let refusal = |bytes: &[u8], rules| open(bytes, rules).unwrap_err().to_string();
    assert_eq!(
        refusal(FIXTURE, Rules::STANDARD),
        "the table is for the rules 2,2, not 3,6"
    );
    assert_eq!(
        refusal(&forged(20, 2), rules(2, 2)),
        "the table has format version 2, but only version 1 can be read"
    );
    assert_eq!(
        refusal(&[b'x'; 5000], rules(2, 2)),
        "this is not a finished table of the dice game"
    );
    let folder = tempfile::tempdir().unwrap();
    let opened = Table::open(folder.path(), rules(2, 2));
    assert!(matches!(opened, Err(TableError::NotATable)));
    let opened = Table::open(folder.path().join("none"), rules(2, 2));
    assert!(matches!(opened, Err(TableError::Io(_))));
}

#[test]
fn a_forged_header_cannot_lead_outside_the_file() {
    let opened = open(&forged(25, 6), rules(2, 6));
    assert!(matches!(opened, Err(TableError::Length { .. })));
    let opened = open(&forged(24, 200), rules(2, 2));
    assert!(matches!(opened, Err(TableError::DamagedHeader)));
    for offset in 26..60 {
        let table = open(&forged(offset, 0xFF), rules(2, 2)).unwrap();
        assert!((table.error_bound() + table.residual() + table.mean_sweeps()).is_finite());
    }
}
