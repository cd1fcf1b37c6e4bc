//! `examples/c`.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use crate::toolchain::{compile, succeed};

pub static EXAMPLE: LazyLock<PathBuf> = LazyLock::new(|| {
    compile(
        "example",
        &["-std=c99", "-Wpedantic"],
        &["examples/c/main.c".into()],
    )
});

fn output(arguments: &[&str]) -> String {
    String::from_utf8(succeed(Command::new(&*EXAMPLE).args(arguments)).stdout).unwrap()
}

#[test]
fn it_uses_all_three_parts() {
    let text = output(&[]);
    for part in [
        "X has a win in 5",
        "after 3000 games: win ",
        "a C function is player 2",
    ] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn the_seed_decides_its_games() {
    assert_eq!(output(&["--seed", "1"]), output(&[]));
    assert_ne!(output(&["--seed", "2"]), output(&[]));
}

#[test]
fn it_gives_help_and_refuses_bad_arguments() {
    assert!(output(&["--help"]).contains("Usage: "));
    let too_large = "18446744073709551616";
    let cases: [&[&str]; 5] = [
        &["--sead"],
        &["--seed"],
        &["--seed", "-1"],
        &["--seed", "1x"],
        &["--seed", too_large],
    ];
    for arguments in cases {
        let run = Command::new(&*EXAMPLE).args(arguments).output().unwrap();
        assert_eq!(run.status.code(), Some(2), "{arguments:?}");
        assert!(
            String::from_utf8(run.stderr)
                .unwrap()
                .contains(arguments[0])
        );
        assert!(run.stdout.is_empty());
    }
}
