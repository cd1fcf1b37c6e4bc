//! What the requests share, and the one way in which a game changes: commit, then tell everyone.

use std::sync::Arc;
use std::time::Duration;

use rusqlite::Connection;

use crate::database::Database;
use crate::error::{self, Error};
use crate::limits::{Limits, Throttle};
use crate::live::{Live, Subscription};
use crate::room::Room;
use crate::store;
use crate::view::GameView;

const TIDY_EVERY: Duration = Duration::from_secs(60);

pub struct App {
    pub limits: Limits,
    pub throttle: Throttle,
    database: Database,
    live: Live,
}

impl App {
    pub fn new(database: Database, limits: Limits) -> Self {
        Self {
            throttle: Throttle::new(&limits),
            live: Live::new(limits.open_pages.get()),
            database,
            limits,
        }
    }

    pub async fn create(&self, room: Room) -> Result<GameView, Error> {
        let view = GameView::of(&room);
        let max_open = self.limits.open_games.get();
        let insert = move |connection: &Connection| store::insert(connection, &room, max_open);
        self.database.run(insert).await?;
        Ok(view)
    }

    pub async fn load(&self, id: String) -> Result<Room, Error> {
        let load = move |connection: &Connection| store::load(connection, &id);
        self.database.run(load).await
    }

    /// Applies `action` to a room, and stores it along with the new room that it may give.
    pub async fn change(
        self: Arc<Self>,
        id: String,
        action: impl FnOnce(&mut Room) -> Result<Option<Room>, Error> + Send + 'static,
    ) -> Result<GameView, Error> {
        let max_open = self.limits.open_games.get();
        let work = move |connection: &Connection| {
            let before = store::load(connection, &id)?;
            let mut room = before.clone();
            if let Some(next) = action(&mut room)? {
                store::insert(connection, &next, max_open)?;
            }
            if room != before {
                room.version += 1;
                store::save(connection, &room)?;
            }
            Ok(room)
        };
        // A task of its own, so that the other pages hear of it even if the sender hangs up.
        let task = tokio::spawn(async move {
            let view = GameView::of(&self.database.run(work).await?);
            self.live.publish(&view)?;
            Ok(view)
        });
        task.await?
    }

    pub async fn follow(&self, id: String) -> Result<Subscription, Error> {
        // In this order, no change can fall between the two.
        let subscription = self.live.subscribe(&id)?;
        self.live.publish(&GameView::of(&self.load(id).await?))?;
        Ok(subscription)
    }

    /// Deletes the abandoned games, and what is remembered of pages and clients that have left.
    pub async fn tidy(&self) -> Result<(), Error> {
        self.throttle.tidy();
        let hours = self.limits.expire_hours.get();
        let expire = move |connection: &Connection| store::expire(connection, hours);
        self.live.tidy(&self.database.run(expire).await?);
        Ok(())
    }

    pub async fn keep_tidy(self: Arc<Self>) {
        loop {
            tokio::time::sleep(TIDY_EVERY).await;
            if let Err(Error::Internal(cause)) = self.tidy().await {
                error::log(format_args!("cannot delete abandoned games: {cause:#}"));
            }
        }
    }
}
