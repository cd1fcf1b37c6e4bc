//! Sends each game's newest state to the pages that have it open.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{sleep, timeout};

use crate::error::Error;
use crate::view::GameView;

/// A state is repeated this often, so that both ends find out when the connection is dead.
const HEARTBEAT: Duration = Duration::from_secs(20);

/// Each state is whole, so a slow page skips to the newest and nothing queues up for it.
#[derive(Default)]
struct State {
    version: u32,
    json: Utf8Bytes,
}

pub struct Live {
    games: Mutex<HashMap<String, watch::Sender<State>>>,
    max_pages: u32,
    vacancies: Arc<Semaphore>,
}

impl Live {
    pub fn new(max_pages: u32) -> Self {
        Self {
            games: Mutex::default(),
            max_pages,
            vacancies: Arc::new(Semaphore::new(max_pages as usize)),
        }
    }

    /// Starts to listen. Publish the game's state next, so that there is one to send.
    pub fn subscribe(&self, id: &str) -> Result<Subscription, Error> {
        let place = Arc::clone(&self.vacancies).try_acquire_owned();
        Ok(Subscription {
            _place: place.map_err(|_| Error::ServerFull {
                limit: self.max_pages,
                what: "open pages",
            })?,
            states: self.games().entry(id.to_owned()).or_default().subscribe(),
        })
    }

    /// Offers a committed state. One that is not the newest is dropped, so order doesn't matter.
    pub fn publish(&self, view: &GameView) -> Result<(), Error> {
        let (version, json) = (view.version, serde_json::to_string(view)?.into());
        if let Some(game) = self.games().get(&view.id) {
            game.send_if_modified(|state| {
                let is_newer = version > state.version;
                if is_newer {
                    *state = State { version, json };
                }
                is_newer
            });
        }
        Ok(())
    }

    /// Hangs up on the pages of the `expired` games, and forgets the games that nobody has open.
    pub fn tidy(&self, expired: &[String]) {
        let mut games = self.games();
        for id in expired {
            games.remove(id);
        }
        games.retain(|_, game| !game.is_closed());
    }

    fn games(&self) -> MutexGuard<'_, HashMap<String, watch::Sender<State>>> {
        self.games.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Subscription {
    states: watch::Receiver<State>,
    _place: OwnedSemaphorePermit,
}

impl Subscription {
    /// Sends states until the page leaves, stops reading or talks, or the game expires.
    pub async fn serve(mut self, mut socket: WebSocket) {
        loop {
            let state = Message::Text(self.states.borrow_and_update().json.clone());
            let sent = timeout(HEARTBEAT, socket.send(state)).await;
            let goes_on = matches!(sent, Ok(Ok(())))
                && tokio::select! {
                    changed = self.states.changed() => changed.is_ok(),
                    () = sleep(HEARTBEAT) => true,
                    () = farewell(&mut socket) => false,
                };
            if !goes_on {
                return;
            }
        }
    }
}

/// Waits for anything but keep-alives. Moves come over HTTP, so a page has nothing else to say.
async fn farewell(socket: &mut WebSocket) {
    while let Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_))) =
        socket.recv().await
    {}
}
