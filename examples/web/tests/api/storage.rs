use std::fs;

use rusqlite::Connection;
use serde_json::json;

use crate::support::{self, Due};
use crate::{FINISHED, PLAYING, SOLO, Site, WAITING, assert_refused, finish, fixture_players};

#[tokio::test]
async fn a_kill_after_any_move_loses_neither_it_nor_the_next_roll() {
    let site = Site::new();
    let mut server = site.serve(&[]);
    let (path, players) = server.pair().await;
    let mut game = players[0].get(&path).await.unwrap();
    while let Some(due) = Due::of(&game) {
        let mut mover = server.client();
        mover.token = players[due.seat].token.clone();
        game = mover.play(&path, due.number, due.columns[0]).await.unwrap();
        drop(server);
        server = site.serve(&[]);
        assert_eq!(server.client().get(&path).await.unwrap(), game);
    }
    assert_eq!(game["status"], "over");
}

#[tokio::test]
async fn every_kind_of_game_goes_on_from_a_database_of_version_1() {
    let site = Site::with_fixture();
    let server = site.serve(&[]);
    let players = fixture_players(&server);
    for path in [PLAYING, SOLO] {
        assert_eq!(finish(path, &players).await["status"], "over");
    }
    let joined = players[1].post(&format!("{WAITING}/join"), json!({})).await;
    assert_eq!(joined.unwrap()["game"]["status"], "playing");
    let agreed = players[0]
        .post(&format!("{FINISHED}/rematch"), json!({}))
        .await
        .unwrap();
    assert!(agreed["rematch"].is_string());
    assert_eq!([0, 1].map(|seat| &agreed["players"][seat]["wins"]), [3, 1]);
}

#[test]
fn a_new_database_has_the_schema_of_an_upgraded_old_one() {
    let [new, old] = [Site::new(), Site::with_fixture()].map(|site| {
        drop(site.serve(&[]));
        let columns = "SELECT group_concat(s.name || '.' || ifnull(c.name || c.type, ''), ' ')
            FROM sqlite_schema AS s LEFT JOIN pragma_table_info(s.name) AS c";
        let connection = Connection::open(site.database()).unwrap();
        connection
            .query_row(columns, [], |row| row.get::<_, String>(0))
            .unwrap()
    });
    assert_eq!(new, old);
}

#[tokio::test]
async fn the_database_holds_no_token() {
    let site = Site::new();
    let (path, players) = site.serve(&[]).pair().await;
    let files = fs::read_dir(site.0.path()).unwrap();
    let bytes: Vec<u8> = files
        .flat_map(|file| fs::read(file.unwrap().path()).unwrap())
        .collect();
    let text = String::from_utf8_lossy(&bytes);
    assert!(text.contains(&path["/api/games/".len()..]));
    for player in players {
        assert!(!text.contains(&player.token.unwrap()));
    }
}

#[tokio::test]
async fn abandoned_games_expire_and_make_room() {
    let site = Site::with_fixture();
    site.execute("UPDATE games SET changed_at = unixepoch() - 3600 * iif(id LIKE '%a2', 167, 169)");
    let server = site.serve(&["--open-games", "2"]);
    let client = server.client();
    for path in [WAITING, FINISHED, SOLO] {
        assert_refused(client.get(path).await, "404 no_such_game");
    }
    assert!(client.post("/api/games", json!({})).await.is_ok());

    // A move starts the clock again.
    assert!(
        fixture_players(&server)[0]
            .play(PLAYING, 7, 3)
            .await
            .is_ok()
    );
    drop(server);
    let server = site.serve(&["--expire-hours", "1"]);
    assert!(server.client().get(PLAYING).await.is_ok());
}

#[tokio::test]
async fn a_damaged_game_fails_alone() {
    let site = Site::with_fixture();
    site.execute("UPDATE games SET record = substr(record, 1, 50) WHERE id LIKE '%a2'");
    let server = site.serve(&[]);
    assert_refused(server.client().get(PLAYING).await, "500 internal");
    assert!(server.client().get(SOLO).await.is_ok());
}

#[track_caller]
fn assert_does_not_start(site: &Site, cause: &str) {
    let before = fs::read(site.database()).unwrap();
    let output = support::command(&site.database()).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        message.contains(cause) && message.lines().count() == 1,
        "{message}"
    );
    assert_eq!(fs::read(site.database()).unwrap(), before);
}

#[test]
fn a_file_that_is_not_ours_to_use_is_refused_untouched() {
    let newer = Site::with_fixture();
    newer.execute("PRAGMA user_version = 99");
    assert_does_not_start(&newer, "its schema is version 99");

    let foreign = Site::new();
    foreign.execute("CREATE TABLE accounts (balance)");
    assert_does_not_start(&foreign, "it belongs to another program");

    let text = Site::new();
    fs::write(text.database(), "Dear diary, today I rolled three sixes.").unwrap();
    assert_does_not_start(&text, "not a database");

    let busy = Site::new();
    let _server = busy.serve(&[]);
    assert_does_not_start(&busy, "another program has it open");
}
