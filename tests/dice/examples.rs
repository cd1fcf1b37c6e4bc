use noughts::dice::{Advisor, Evaluator};

use crate::plain::position;
use crate::support::example::run;

#[test]
fn advise_answers_each_line_in_order() {
    let input =
        "position\tnotes\n\n21,-,666/3,44,- 1 5\tignored\n1,-,-/-,-,- 2\n12, _, 666|3,44,- 1 5\n";
    let output = run("advise", &[], input);
    let values = Advisor::new()
        .column_values(&position("12,-,666/3,44,- 1 5"))
        .unwrap();
    let answer = format!("{:.5}\t{:.5}\t-", values[0].unwrap(), values[1].unwrap());
    let expected = [
        &format!("21,-,666/3,44,- 1 5\t{answer}"),
        "1,-,-/-,-,- 2\terror\tthe die must follow the mover, as in `1,-,-/-,-,- 2 2`",
        &format!("12,-,666/3,44,- 1 5\t{answer}"),
    ];
    assert_eq!(output.stdout.lines().collect::<Vec<_>>(), expected);
    assert_eq!(output.status, Some(1));
}

#[test]
fn advise_says_how_it_values_a_smaller_game() {
    let source = |faces| run("advise", &["--faces", faces], "-,-,-/-,-,- 1 1").stderr;
    assert_eq!(source("6"), "");
    assert_eq!(
        source("5"),
        "note: values come from expectimax at depth 4, and are rough\n"
    );
    assert_eq!(
        source("2").contains("an exact table"),
        cfg!(feature = "table")
    );
}

#[test]
fn arena_rates_the_users_own_player() {
    let output = run("arena", &["mine", "random", "greedy", "--games", "100"], "");
    let rows: Vec<Vec<&str>> = output
        .stdout
        .lines()
        .map(|line| line.split('\t').collect())
        .collect();
    assert_eq!((output.status, rows.len()), (Some(0), 4));
    assert_eq!(rows[1][..3], ["mine", "random", "100"]);
    assert!(rows[1][7].parse::<f64>().unwrap() > 0.5, "{rows:?}");
}

#[test]
fn bad_arguments_get_one_clear_line() {
    for (example, arguments, message) in [
        (
            "arena",
            &["random", "nobody"][..],
            "unknown player \"nobody\"",
        ),
        (
            "arena",
            &["random", "expectimax9"],
            "the depth must be from 1 to 6, not 9",
        ),
        ("arena", &["random"], "name a second player"),
        ("advise", &["--rows", "4"], "1 to 3 rows"),
        ("advise", &["--table", "missing.table"], "table"),
    ] {
        let output = run(example, arguments, "");
        assert_eq!((output.status, output.stdout.as_str()), (Some(1), ""));
        assert!(
            output.stderr.contains(message) && output.stderr.lines().count() == 1,
            "{output:?}"
        );
    }
}

#[cfg(feature = "table")]
#[test]
fn advise_and_arena_read_a_table() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("small.table");
    let path = path.to_str().unwrap();
    assert_eq!(
        run("dice_table", &["--rows", "1", path], "").status,
        Some(0)
    );

    let output = run(
        "advise",
        &["--rows", "1", "--table", path],
        "1,2,-/3,4,- 1 4\n",
    );
    assert_eq!(output.stdout, "1,2,-/3,4,- 1 4\t-\t-\t0.50000\n");
    let output = run("advise", &["--table", path], "");
    assert!(
        output
            .stderr
            .contains("the table is for the rules 1,6, not 3,6"),
        "{output:?}"
    );
    let output = run("arena", &["random", "--rows", "1", "--table", path], "");
    assert!(
        output.stdout.contains("\nrandom\ttable\t2000\t"),
        "{output:?}"
    );
}
