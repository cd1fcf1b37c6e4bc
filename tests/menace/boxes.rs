use std::collections::{BTreeMap, HashSet};

use noughts::grid::{Mark, Position, Side, Symmetry};
use noughts::menace::{Colour, Error, Machine, Merging, Preset, Rewards, Settings};
use noughts::{GameState, Seat};
use proptest::prelude::*;

use crate::{any_machine, board, on_rules, support, terminator};

fn by_turn(machine: &Machine, count: impl Fn(noughts::menace::Matchbox) -> usize) -> Vec<usize> {
    (1..=4)
        .map(|turn| machine.boxes_at_turn(turn).map(&count).sum())
        .collect()
}

fn all_beads(settings: impl Into<Settings>) -> u64 {
    let machine = Machine::new(settings, 0).unwrap();
    machine.boxes().map(|each| each.total()).sum()
}

/// Every box's number, label, moves and colours.
fn labels(machine: &Machine) -> String {
    let lines = machine.boxes().map(|each| {
        let dots = each.choices().map(|it| format!(" {}:{}", it.mv, it.colour));
        format!(
            "{} {}{}\n",
            each.number(),
            each.position(),
            dots.collect::<String>()
        )
    });
    lines.collect()
}

#[test]
fn the_first_player_has_the_published_counts() {
    let machine = terminator();
    assert_eq!(by_turn(&machine, |_| 1), [1, 12, 108, 183]);
    assert_eq!(
        by_turn(&machine, |each| each.choices().len()),
        [3, 66, 492, 526]
    );
    assert_eq!(machine.boxes().len(), 304);
    assert_eq!(
        machine.boxes().map(|each| each.choices().len()).max(),
        Some(7)
    );
    assert_eq!(all_beads(Preset::Terminator), 4348);
    assert_eq!(all_beads(Preset::Scroggs), 1798);
    for turn in [0, 5, usize::MAX] {
        assert_eq!(machine.boxes_at_turn(turn).len(), 0);
    }
}

#[test]
fn the_second_player_has_the_published_counts() {
    let settings = Settings::new(Preset::Scroggs).with_seat(Seat::Second);
    let machine = Machine::new(settings.clone(), 0).unwrap();
    assert_eq!(by_turn(&machine, |_| 1), [3, 38, 153, 95]);
    assert_eq!(all_beads(settings.clone().with_beads(&[1])), 975);
    assert_eq!(all_beads(settings), 2237);
}

#[test]
fn merging_less_takes_more_boxes_and_colours() {
    let size = |seat, merging| {
        let settings = Settings::default().with_seat(seat).with_merging(merging);
        let machine = Machine::new(settings, 0).unwrap();
        let openings = machine.matchbox(1).unwrap().choices().len();
        (machine.boxes().len(), openings)
    };
    assert_eq!(size(Seat::First, Merging::Nothing), (2201, 9));
    assert_eq!(size(Seat::Second, Merging::Nothing), (2097, 8));
    assert_eq!(size(Seat::First, Merging::Boards), (304, 9));
}

#[test]
fn michies_287_leave_out_the_positions_lost_to_a_double_threat() {
    let is_lost = |position: &Position| {
        position.completing_squares(Mark::O).len() > 1
            && position.completing_squares(Mark::X).is_empty()
    };
    let machine = terminator();
    assert_eq!(
        machine
            .boxes()
            .filter(|each| !is_lost(each.position()))
            .count(),
        287
    );
}

/// People have glued these on. A change to a fixture is a breaking change.
#[test]
fn numbers_and_colours_never_change() {
    let pinned = [
        (
            Settings::default(),
            include_str!("fixtures/labels-terminator.txt"),
        ),
        (
            Preset::Scroggs.into(),
            include_str!("fixtures/labels-terminator.txt"),
        ),
        (
            Preset::Michie.into(),
            include_str!("fixtures/labels-michie.txt"),
        ),
        (
            Settings::default().with_seat(Seat::Second),
            include_str!("fixtures/labels-second.txt"),
        ),
        (
            on_rules("3,1,2+wild+destroy"),
            include_str!("fixtures/labels-wild-destroy.txt"),
        ),
    ];
    for (settings, expected) in pinned {
        let found = labels(&Machine::new(settings, 0).unwrap());
        assert!(found.lines().eq(expected.lines()), "{found}");
    }
}

#[test]
fn the_terminator_uses_seven_colours_evenly() {
    let mut moves = BTreeMap::new();
    for choice in terminator().boxes().flat_map(|each| each.choices()) {
        *moves.entry(choice.colour).or_insert(0) += 1;
    }
    assert!(moves.into_values().eq([156, 156, 155, 155, 155, 155, 155]));
}

#[test]
fn michie_colours_the_squares() {
    let names = [
        "white", "lilac", "silver", "black", "gold", "green", "amber", "red", "pink",
    ];
    let machine = Machine::new(Preset::Michie, 0).unwrap();
    for choice in machine.boxes().flat_map(|each| each.choices()) {
        let square = choice.mv.square();
        assert_eq!(
            choice.colour.to_string(),
            names[usize::from(square.row() * 3 + square.column())]
        );
    }
}

#[test]
fn colours_read_back_by_name_and_abbreviation() {
    for colour in (0..=u8::MAX).map(Colour::new) {
        assert_eq!(
            colour.to_string().to_uppercase().parse::<Colour>().unwrap(),
            colour
        );
        if let Some(letters) = colour.abbreviation() {
            assert_eq!(letters.parse::<Colour>().unwrap(), colour);
        }
    }
    let message = "mauve".parse::<Colour>().unwrap_err().to_string();
    assert!(message.starts_with("unknown colour `mauve`: expected one of red, yellow"));
}

#[test]
fn more_than_a_million_boxes_are_refused() {
    for rules in [
        "8,8,5",
        "5,5,4",
        "8,8,2",
        "16,4,2+wild+destroy=3",
        "4,4,3+destroy=2",
    ] {
        let result = Machine::new(on_rules(rules), 0);
        assert!(matches!(result, Err(Error::TooManyBoxes(_))), "{rules}");
    }
}

#[test]
#[ignore = "slow: visits a million boxes"]
fn a_machine_just_past_the_limit_is_refused_by_counting() {
    let result = Machine::new(on_rules("4,4,3+destroy+own"), 0);
    assert!(matches!(result, Err(Error::TooManyBoxes(_))));
}

#[test]
fn bad_settings_are_refused_with_their_cause() {
    let settings = Settings::default;
    let cases = [
        (settings().with_beads(&[]), "1 to 64 turns, not 0"),
        (settings().with_beads(&[1; 65]), "1 to 64 turns, not 65"),
        (settings().with_beads(&[4, 0]), "at least one bead"),
        (settings().with_capacity(Some(0)), "capacity must be from 1"),
        (
            settings().with_capacity(Some(u64::MAX)),
            "capacity must be from 1",
        ),
        (
            settings().with_capacity(Some(27)),
            "hold 28 beads, but its capacity is 27",
        ),
        (
            settings().with_rewards(Rewards::new(3, 1, i32::MIN)),
            "from -1000 to 1000",
        ),
    ];
    for (settings, cause) in cases {
        let message = Machine::new(settings, 0).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn one_box_can_be_set_and_a_bad_attempt_changes_nothing() {
    let mut machine = Machine::new(Settings::default().with_capacity(Some(30)), 0).unwrap();
    machine.set_beads(1, &[0, 10, 20]).unwrap();
    assert_eq!(crate::counts(&machine)[0], [0, 10, 20]);
    let before = machine.clone();
    let attempts: [(usize, &[u64]); 5] = [
        (0, &[1, 1, 1]),
        (305, &[1, 1, 1]),
        (1, &[1, 1]),
        (1, &[1, 10, 20]),
        (1, &[u64::MAX, 2, 0]),
    ];
    for (number, counts) in attempts {
        assert!(machine.set_beads(number, counts).is_err());
    }
    assert_eq!(machine, before);
}

#[test]
fn a_board_without_a_box_says_why() {
    let machine = terminator();
    let locate = |text| machine.locate(&board(text));
    assert!(matches!(locate("X../.../... O"), Err(Error::NotItsTurn)));
    assert!(matches!(locate("OOO/XX./X.. X"), Err(Error::NotItsTurn)));
    assert!(matches!(locate("O../.../... X"), Err(Error::WrongStart)));
    assert!(matches!(locate("XOX/XOO/OX. X"), Ok(None)));
    let other = Position::new("4,3,3".parse().unwrap());
    assert!(matches!(
        machine.locate(&other),
        Err(Error::WrongRules { .. })
    ));
}

#[test]
fn a_large_machine_finds_its_boxes_however_the_board_lies() {
    let machine = Machine::new(on_rules("4,3,3"), 0).unwrap();
    assert_eq!(machine.boxes().len(), 10_661);
    for each in machine.boxes() {
        let board = each.position().transformed(Symmetry::TurnHalf).unwrap();
        let location = machine.locate(&board).unwrap().unwrap();
        assert_eq!(location.number, each.number());
        assert_eq!(board.transformed(location.symmetry), Some(*each.position()));
    }
}

/// Every position that a game reaches, with the number of moves made.
fn reachable(start: Position) -> Vec<(Position, usize)> {
    let (mut found, mut seen, mut next) = (vec![(start, 0)], HashSet::new(), 0);
    while let Some(&(position, plies)) = found.get(next) {
        let children = position.legal_moves().map(|mv| position.after(mv));
        found.extend(
            children
                .filter(|&it| seen.insert(it))
                .map(|it| (it, plies + 1)),
        );
        next += 1;
    }
    found
}

proptest! {
    #![proptest_config(support::seeded(60))]

    #[test]
    fn each_real_choice_has_a_box_and_each_box_a_use(machine in any_machine()) {
        let mut used = HashSet::new();
        for (position, plies) in reachable(Position::new(machine.settings().rules())) {
            if position.side_to_move() == machine.settings().side() && !position.is_over() {
                let location = machine.locate(&position).unwrap();
                prop_assert_eq!(location.is_some(), position.legal_moves().len() > 1);
                let Some(location) = location else { continue };
                let matchbox = machine.matchbox(location.number).unwrap();
                prop_assert_eq!(position.transformed(location.symmetry), Some(*matchbox.position()));
                prop_assert_eq!(matchbox.turn(), plies / 2 + 1);
                used.insert(location.number);
            }
        }
        prop_assert_eq!(used.len(), machine.boxes().len());
    }

    #[test]
    fn boxes_go_by_turn_and_reading_order_with_distinct_colours(machine in any_machine()) {
        // As text, `.` sorts before `O` and `O` before `X`.
        prop_assert!(machine.boxes().is_sorted_by_key(|each| (each.turn(), each.position().to_string())));
        for each in machine.boxes() {
            let colours: HashSet<Colour> = each.choices().map(|choice| choice.colour).collect();
            prop_assert_eq!(colours.len(), each.choices().len());
            prop_assert_eq!(each.position().side_to_move() == Side::X, machine.settings().seat() == Seat::First);
        }
    }
}
