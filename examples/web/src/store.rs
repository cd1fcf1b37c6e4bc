//! All the SQL: the schema, and rooms to and from their rows.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use rusqlite::{Connection, ErrorCode, OpenFlags, params};

use crate::error::Error;
use crate::room::{Room, Seat};
use crate::secrets::TokenHash;

/// Marks a SQLite file as this program's.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"NGHT");

/// Step n takes the schema from version n to n + 1. To change it, add a step, and a database of
/// the new version to `tests/api/fixtures`.
const MIGRATIONS: [&str; 1] = [include_str!("schema.sql")];

/// Opens or makes the database, and brings its schema up to date. A file that is not ours, or is
/// from a later release, is refused untouched.
pub fn open(path: &Path) -> anyhow::Result<Connection> {
    // An absolute path is always a file: SQLite takes "" and ":memory:" to mean "keep nothing".
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
    let mut connection = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
    prepare(&mut connection).map_err(|error| {
        let cause = error.downcast_ref::<rusqlite::Error>();
        match cause.and_then(rusqlite::Error::sqlite_error_code) {
            Some(ErrorCode::DatabaseBusy) => anyhow::anyhow!("another program has it open"),
            _ => error,
        }
    })?;
    Ok(connection)
}

fn prepare(connection: &mut Connection) -> anyhow::Result<()> {
    // A second server on the same file would not hear of this one's moves.
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    connection.busy_timeout(Duration::from_secs(1))?;

    let number = |sql| connection.query_row(sql, [], |row| row.get::<_, i32>(0));
    let is_new = number("SELECT count(*) FROM sqlite_schema")? == 0;
    let is_ours = number("PRAGMA application_id")? == APPLICATION_ID;
    ensure!(is_new || is_ours, "it belongs to another program");
    let (version, latest) = (number("PRAGMA user_version")?, MIGRATIONS.len());
    let Some(steps) = MIGRATIONS.get(usize::try_from(version)?..) else {
        bail!("its schema is version {version}, and this release knows versions up to {latest}");
    };

    // FULL makes each commit wait for the disk, so that even a power cut loses no move.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;",
    )?;
    let upgrade = connection.transaction()?;
    for step in steps {
        upgrade.execute_batch(step)?;
    }
    upgrade.pragma_update(None, "application_id", APPLICATION_ID)?;
    upgrade.pragma_update(None, "user_version", i32::try_from(latest)?)?;
    Ok(upgrade.commit()?)
}

pub fn load(connection: &Connection, id: &str) -> Result<Room, Error> {
    let mut games = connection
        .prepare_cached("SELECT version, level, record, rematch FROM games WHERE id = ?")?;
    let mut rows = games.query([id])?;
    let row = rows.next()?.ok_or(Error::NoSuchGame)?;
    let (level, record): (Option<String>, String) = (row.get("level")?, row.get("record")?);
    let damaged = || format!("game {id} is damaged");
    Ok(Room {
        id: id.to_owned(),
        version: row.get("version")?,
        level: (level.map(|level| level.parse()).transpose()).with_context(damaged)?,
        game: record.parse().with_context(damaged)?,
        seats: load_seats(connection, id).with_context(damaged)?,
        rematch: row.get("rematch")?,
    })
}

fn load_seats(connection: &Connection, id: &str) -> rusqlite::Result<Vec<Seat>> {
    connection
        .prepare_cached("SELECT * FROM seats WHERE game = ? ORDER BY seat")?
        .query_map([id], |row| {
            Ok(Seat {
                name: row.get("name")?,
                token: row.get::<_, Option<_>>("token_sha256")?.map(TokenHash),
                earlier_wins: row.get("earlier_wins")?,
                wants_rematch: row.get("wants_rematch")?,
            })
        })?
        .collect()
}

/// Stores a new room, unless `max_open` games are unfinished already.
pub fn insert(connection: &Connection, room: &Room, max_open: u32) -> Result<(), Error> {
    let open: u32 = connection
        .prepare_cached("SELECT count(*) FROM games WHERE NOT is_over")?
        .query_row([], |row| row.get(0))?;
    if open >= max_open {
        return Err(Error::ServerFull {
            limit: max_open,
            what: "open games",
        });
    }
    save(connection, room)
}

pub fn save(connection: &Connection, room: &Room) -> Result<(), Error> {
    connection
        .prepare_cached(
            "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, unixepoch())
             ON CONFLICT DO UPDATE
             SET version = ?2, record = ?4, is_over = ?5, rematch = ?6, changed_at = unixepoch()",
        )?
        .execute(params![
            room.id,
            room.version,
            room.level.map(|level| level.to_string()),
            room.game.to_string(),
            room.game.is_over(),
            room.rematch,
        ])?;
    let mut seats = connection.prepare_cached(
        "INSERT INTO seats VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT DO UPDATE SET wants_rematch = ?6 WHERE wants_rematch != ?6",
    )?;
    for (index, seat) in (0..).zip(&room.seats) {
        seats.execute(params![
            room.id,
            index,
            seat.name,
            seat.token.map(|hash| hash.0),
            seat.earlier_wins,
            seat.wants_rematch,
        ])?;
    }
    Ok(())
}

/// Deletes the games that have not changed for `hours`, and gives their ids.
pub fn expire(connection: &Connection, hours: u32) -> Result<Vec<String>, Error> {
    let ids: rusqlite::Result<_> = connection
        .prepare_cached("DELETE FROM games WHERE changed_at < unixepoch() - 3600 * ? RETURNING id")?
        .query_map([hours], |row| row.get(0))?
        .collect();
    Ok(ids?)
}
