//! The page's files, built into the binary.

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::response::{Html, Response};
use axum::routing::get;

/// Nothing inline, nothing from elsewhere, no text parsed as markup, and no framing.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

macro_rules! files {
    ($($media_type:literal: $($name:literal),+;)+) => {
        [$($((
            concat!("/page/", $name),
            concat!($media_type, "; charset=utf-8"),
            include_str!(concat!("../page/", $name)),
        )),+),+]
    };
}

pub fn router() -> Router {
    let files = files! {
        "image/svg+xml": "icon.svg";
        "text/css": "base.css", "dice.css", "game.css", "home.css", "review.css", "table.css";
        "text/javascript": "api.js", "chart.js", "dice.js", "dom.js", "game.js", "half.js",
            "home.js", "lobby.js", "review.js", "storage.js", "table.js", "words.js";
    };
    let mut router = Router::new()
        .route("/", get(Html(include_str!("../page/home.html"))))
        .route("/games/{id}", get(Html(include_str!("../page/game.html"))));
    for (path, media_type, text) in files {
        router = router.route(path, get(([(header::CONTENT_TYPE, media_type)], text)));
    }
    router
}

pub async fn add_security_headers(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        (response.headers_mut()).insert(name, HeaderValue::from_static(value));
    }
    response
}
