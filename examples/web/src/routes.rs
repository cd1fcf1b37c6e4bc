//! The HTTP interface.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{ConnectInfo, DefaultBodyLimit, FromRequest, FromRequestParts};
use axum::extract::{Path, Request, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use noughts::dice::Move;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::analysis::{HintView, ReviewView};
use crate::app::App;
use crate::error::Error;
use crate::limits::{Client, MAX_BODY_BYTES, REQUEST_SECONDS};
use crate::room::{GUEST, HOST, Room, Seat};
use crate::secrets::{self, TokenHash};
use crate::view::GameView;
use crate::{name, page};

type Shared = State<Arc<App>>;

pub fn router(app: Arc<App>) -> Router {
    Router::new()
        .route("/api/games", post(create))
        .route("/api/games/{id}", get(show))
        .route("/api/games/{id}/live", get(follow))
        .route("/api/games/{id}/join", post(join))
        .route("/api/games/{id}/moves", post(play))
        .route("/api/games/{id}/hint", get(hint))
        .route("/api/games/{id}/review", get(review))
        .route("/api/games/{id}/rematch", post(rematch))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(Arc::clone(&app), limit))
        .with_state(app)
        .merge(page::router())
        .fallback(async || Error::NoSuchRoute)
        .layer(middleware::map_response(page::add_security_headers))
}

async fn limit(
    State(app): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Result<Response, Error> {
    let client = Client::new(peer.ip(), request.headers(), app.limits.behind_proxy);
    app.throttle.count_request(client)?;
    request.extensions_mut().insert(client);
    let response = tokio::time::timeout(Duration::from_secs(REQUEST_SECONDS), next.run(request));
    response.await.map_err(|_| Error::Timeout)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewGame {
    #[serde(default)]
    name: String,
    level: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewGuest {
    #[serde(default)]
    name: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewMove {
    number: usize,
    column: u64,
}

/// The only answer that ever holds a token.
#[derive(Serialize)]
struct Seated {
    seat: usize,
    token: String,
    game: GameView,
}

async fn create(
    State(app): Shared,
    Extension(client): Extension<Client>,
    Body(new): Body<NewGame>,
) -> Result<(StatusCode, Json<Seated>), Error> {
    let level = new.level.as_deref().map(parse).transpose()?;
    let token = secrets::token()?;
    let host = Seat::new(name::read(&new.name, HOST)?, Some(TokenHash::of(&token)));
    app.throttle.count_game(client)?;
    let game = app.create(Room::new(host, level)?).await?;
    let seat = HOST.index();
    Ok((StatusCode::CREATED, Json(Seated { seat, token, game })))
}

async fn join(
    State(app): Shared,
    GameId(id): GameId,
    Body(new): Body<NewGuest>,
) -> Result<Json<Seated>, Error> {
    let token = secrets::token()?;
    let guest = Seat::new(name::read(&new.name, GUEST)?, Some(TokenHash::of(&token)));
    let join = move |room: &mut Room| room.join(guest).map(|()| None);
    let game = app.change(id, join).await?;
    let seat = GUEST.index();
    Ok(Json(Seated { seat, token, game }))
}

async fn show(State(app): Shared, GameId(id): GameId) -> Result<Json<GameView>, Error> {
    Ok(Json(GameView::of(&app.load(id).await?)))
}

async fn follow(
    State(app): Shared,
    GameId(id): GameId,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Error> {
    let upgrade = upgrade.map_err(|rejection| Error::BadRequest(rejection.body_text()))?;
    let subscription = app.follow(id).await?;
    Ok(upgrade
        .read_buffer_size(MAX_BODY_BYTES)
        .max_frame_size(MAX_BODY_BYTES)
        .max_message_size(MAX_BODY_BYTES)
        .on_upgrade(|socket| subscription.serve(socket)))
}

async fn play(
    State(app): Shared,
    GameId(id): GameId,
    token: TokenHash,
    Body(new): Body<NewMove>,
) -> Result<Json<GameView>, Error> {
    let column: Move = parse(&new.column.to_string())?;
    let play = move |room: &mut Room| {
        room.play(room.side_of(token)?, new.number, column)?;
        Ok(None)
    };
    app.change(id, play).await.map(Json)
}

async fn rematch(
    State(app): Shared,
    GameId(id): GameId,
    token: TokenHash,
) -> Result<Json<GameView>, Error> {
    let ask = move |room: &mut Room| room.ask_for_rematch(room.side_of(token)?);
    app.change(id, ask).await.map(Json)
}

async fn hint(
    State(app): Shared,
    GameId(id): GameId,
    token: TokenHash,
) -> Result<Json<HintView>, Error> {
    let room = app.load(id).await?;
    room.side_of(token)?;
    HintView::of(&room).map(Json)
}

async fn review(State(app): Shared, GameId(id): GameId) -> Result<Json<ReviewView>, Error> {
    let room = app.load(id).await?;
    tokio::task::spawn_blocking(move || ReviewView::of(&room).map(Json)).await?
}

fn parse<T: std::str::FromStr<Err: ToString>>(text: &str) -> Result<T, Error> {
    (text.parse()).map_err(|cause: T::Err| Error::BadRequest(cause.to_string()))
}

/// A JSON body, refused in this server's own form.
struct Body<T>(T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self, Error> {
        Ok(Self(Json::from_request(request, state).await?.0))
    }
}

struct GameId(String);

impl<S: Send + Sync> FromRequestParts<S> for GameId {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Error> {
        match Path::<String>::from_request_parts(parts, state).await {
            Ok(Path(id)) if id.len() == secrets::GAME_ID_CHARS => Ok(Self(id)),
            _ => Err(Error::NoSuchGame),
        }
    }
}

/// The token travels in a header: unlike a URL it is not shared or logged, and unlike a cookie
/// no other site can make the browser send it.
impl<S: Send + Sync> FromRequestParts<S> for TokenHash {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Error> {
        let value = parts.headers.get(header::AUTHORIZATION);
        match value.and_then(|value| value.to_str().ok()?.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("Bearer") => Ok(Self::of(token)),
            _ => Err(Error::NotSeated),
        }
    }
}
