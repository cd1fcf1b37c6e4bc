//! The one thread that uses the database.
//!
//! Jobs run one after another, so none sees another half done. Those that queue up during a
//! commit share the next one, which lets a slow disk keep up with many games. No result leaves
//! before its commit: not even a reader can see a roll that a crash could still take back.

use std::thread;

use anyhow::anyhow;
use rusqlite::{Connection, Transaction};
use tokio::sync::{mpsc, oneshot};

use crate::error::{self, Error};

/// The most jobs that queue up, and so the most in one commit.
const BATCH: usize = 256;

/// Does its work, and gives the reply to send if that is committed.
type Job = Box<dyn FnOnce(&mut Transaction) -> rusqlite::Result<Reply> + Send>;
type Reply = Box<dyn FnOnce()>;

pub struct Database {
    jobs: mpsc::Sender<Job>,
}

impl Database {
    pub fn new(mut connection: Connection) -> Self {
        let (jobs, mut queue) = mpsc::channel(BATCH);
        thread::spawn(move || {
            let mut batch = Vec::new();
            while queue.blocking_recv_many(&mut batch, BATCH) > 0 {
                match commit(&mut connection, batch.drain(..)) {
                    Ok(replies) => replies.into_iter().for_each(|reply| reply()),
                    Err(cause) => error::log(format_args!("the database failed: {cause}")),
                }
            }
        });
        Self { jobs }
    }

    /// Runs `work`, and returns once its changes are on disk. If it fails, it changes nothing.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let (reply, answer) = oneshot::channel();
        let job: Job = Box::new(move |transaction| {
            let savepoint = transaction.savepoint()?;
            let result = work(&savepoint);
            match result {
                Ok(_) => savepoint.commit()?,
                Err(_) => savepoint.finish()?,
            }
            Ok(Box::new(move || drop(reply.send(result))))
        });
        // A job that is dropped anywhere on its way takes `reply` with it, which ends the wait.
        drop(self.jobs.send(job).await);
        (answer.await).map_err(|_| anyhow!("a request was not committed"))?
    }
}

fn commit(
    connection: &mut Connection,
    jobs: impl Iterator<Item = Job>,
) -> rusqlite::Result<Vec<Reply>> {
    let mut transaction = connection.transaction()?;
    let replies = jobs.map(|job| job(&mut transaction));
    let replies = replies.collect::<rusqlite::Result<_>>()?;
    transaction.commit()?;
    Ok(replies)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn database() -> Database {
        let connection = Connection::open_in_memory().unwrap();
        // A child without its parent passes every statement, and fails only the commit.
        let schema = "PRAGMA foreign_keys = ON;
            CREATE TABLE items (n PRIMARY KEY, parent REFERENCES items DEFERRABLE INITIALLY DEFERRED)";
        connection.execute_batch(schema).unwrap();
        Database::new(connection)
    }

    async fn execute(database: &Database, sql: &'static str) -> Result<(), Error> {
        database.run(move |db| Ok(db.execute_batch(sql)?)).await
    }

    async fn sum(database: &Database) -> i32 {
        let read =
            |db: &Connection| Ok(db.query_row("SELECT sum(n) FROM items", [], |r| r.get(0))?);
        database.run(read).await.unwrap()
    }

    #[tokio::test]
    async fn a_job_that_fails_changes_nothing_and_spares_its_neighbours() {
        let database = database();
        let (before, failed, after) = tokio::join!(
            execute(&database, "INSERT INTO items (n) VALUES (1)"),
            execute(&database, "INSERT INTO items (n) VALUES (2); nonsense"),
            execute(&database, "INSERT INTO items (n) VALUES (4)"),
        );
        assert!(before.is_ok() && failed.is_err() && after.is_ok());
        assert_eq!(sum(&database).await, 5);
    }

    #[tokio::test]
    async fn a_job_whose_commit_fails_is_not_acknowledged() {
        let database = database();
        let orphan = execute(&database, "INSERT INTO items VALUES (1, 9)").await;
        assert!(matches!(orphan, Err(Error::Internal(_))));
        let next = execute(&database, "INSERT INTO items (n) VALUES (2)").await;
        assert!(next.is_ok());
        assert_eq!(sum(&database).await, 2);
    }
}
