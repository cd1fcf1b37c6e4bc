use noughts::grid::{Game, Position, Rules, Side};
use noughts::menace::{EmptyBox, Error, Machine, Opponent, Settings, Step};
use noughts::{GameState, Seat, Verdict};
use proptest::prelude::*;

use crate::{any_machine, board, counts, game_of, on_rules, support, terminator};

#[test]
fn a_bead_drawn_by_hand_is_played_on_the_board_as_it_lies() {
    let (machine, position) = (terminator(), board("O../.X./... X"));
    let number = machine.locate(&position).unwrap().unwrap().number;
    let choice = machine.matchbox(number).unwrap().choices().next().unwrap();
    let step = machine.take_bead(&position, choice.colour).unwrap();
    let expected = format!(
        "box {number} gives {}: a1 on the label, c3 on the board",
        choice.colour
    );
    assert_eq!(step.to_string(), expected);
}

#[test]
fn a_bead_that_the_box_lacks_is_refused() {
    let mut machine = terminator();
    machine.set_beads(1, &[0, 4, 4]).unwrap();
    for colour in ["red", "black"] {
        let error = machine.take_bead(&Position::default(), colour.parse().unwrap());
        assert_eq!(
            error.unwrap_err().to_string(),
            format!("box 1 holds no {colour} bead")
        );
    }
}

#[test]
fn the_ninth_move_needs_no_box() {
    let mut machine = terminator();
    let game = game_of("a1 b1 c1 b2 a2 c2 b3 a3");
    assert_eq!(
        machine.draw_bead(game.position()).unwrap(),
        Step::Forced("c3".parse().unwrap())
    );
    let lesson = machine
        .learn(&game_of("a1 b1 c1 b2 a2 c2 b3 a3 c3"))
        .unwrap();
    assert_eq!((lesson.verdict, lesson.changes.len()), (Verdict::Draw, 4));
}

#[test]
fn an_empty_box_resigns_and_costs_the_earlier_beads() {
    let (mut machine, game) = (terminator(), game_of("b2 a1"));
    let location = machine.locate(game.position()).unwrap().unwrap();
    machine.set_beads(location.number, &[0; 4]).unwrap();
    assert_eq!(
        machine.draw_bead(game.position()).unwrap(),
        Step::Resign(location)
    );
    let lesson = machine.learn(&game).unwrap();
    assert_eq!(lesson.verdict, Verdict::Loss);
    assert_eq!(lesson.changes[0].to_string(), "box 1: take out 1 green");
    assert_eq!(counts(&machine)[0], [4, 4, 3]);
}

#[test]
fn a_box_that_loses_its_last_bead_is_refilled_if_the_settings_say_so() {
    let mut machine = terminator();
    machine.set_empty_box(EmptyBox::Refill);
    assert!(machine.set_beads(1, &[0; 3]).is_err());
    machine.set_beads(1, &[1, 0, 0]).unwrap();
    let lesson = machine.learn(&game_of("a1 b2 a2 b1 c3 b3")).unwrap();
    let expected = "box 1: take out 1 red, then refill it with 4 of each colour on its label";
    assert_eq!(lesson.changes[0].to_string(), expected);
    assert_eq!(counts(&machine)[0], [4, 4, 4]);
}

#[test]
fn a_dead_machine_says_so_until_it_is_refilled() {
    let mut machine = terminator();
    machine.set_beads(1, &[0; 3]).unwrap();
    assert!(machine.is_dead());
    assert!(matches!(
        machine.draw_bead(&Position::default()),
        Err(Error::Dead)
    ));
    assert!(matches!(
        machine.learn(&Game::tic_tac_toe()),
        Err(Error::Dead)
    ));
    let training = machine.train(Opponent::Random, u64::MAX);
    assert_eq!((training.died, training.tally.games()), (true, 0));
    assert_eq!(machine.odds(Opponent::Random).loss, 1.0);
    machine.set_empty_box(EmptyBox::Refill);
    assert!(!machine.is_dead());
}

#[test]
fn a_second_player_dies_with_the_last_of_its_first_boxes() {
    let mut machine = Machine::new(Settings::default().with_seat(Seat::Second), 1).unwrap();
    for (number, beads) in (1..=3).zip(counts(&machine)) {
        assert!(!machine.is_dead());
        machine.set_beads(number, &vec![0; beads.len()]).unwrap();
    }
    assert!(machine.is_dead());
}

#[test]
fn a_machine_that_never_has_a_choice_plays_without_boxes() {
    let mut machine = Machine::new(on_rules("2,1,2").with_seat(Seat::Second), 1).unwrap();
    assert_eq!(machine.boxes().len(), 0);
    assert_eq!(machine.train(Opponent::Perfect, 30).tally.draws, 30);
}

#[test]
fn a_game_that_cannot_be_learned_changes_nothing() {
    let mut machine = terminator();
    let last_box = machine
        .locate(game_of("b2 b1 a1 c1").position())
        .unwrap()
        .unwrap();
    machine.set_beads(last_box.number, &[0; 5]).unwrap();
    let before = machine.clone();
    let o_starts = Game::from(Position::with_starter(Rules::TIC_TAC_TOE, Side::O));
    assert!(matches!(
        machine.learn(&game_of("b2 a1")),
        Err(Error::Unfinished)
    ));
    assert!(matches!(
        machine.learn(&game_of("b2")),
        Err(Error::Unfinished)
    ));
    assert!(matches!(
        machine.learn(&game_of("b2 b1 a1 c1 c3")),
        Err(Error::NoBead { .. })
    ));
    assert!(matches!(machine.learn(&o_starts), Err(Error::WrongStart)));
    let misere = Game::new(Rules::TIC_TAC_TOE.with_misere());
    assert!(matches!(
        machine.learn(&misere),
        Err(Error::WrongRules { .. })
    ));
    assert_eq!(machine, before);
}

proptest! {
    #![proptest_config(support::seeded(100))]

    #[test]
    fn learning_finds_the_beads_that_were_drawn(mut machine in any_machine(), seed: u64) {
        let mut rng = noughts::Rng::new(seed);
        let (mut game, mut drawn) = (Game::new(machine.settings().rules()), Vec::new());
        while let Some(mut mv) = rng.pick(game.position().legal_moves()) {
            if game.position().side_to_move() == machine.settings().side() {
                let step = machine.draw_bead(game.position()).unwrap();
                mv = step.mv().unwrap();
                if let Step::Bead(bead) = step {
                    let label = machine.matchbox(bead.location.number).unwrap().position();
                    let turned = game.position().after(mv).transformed(bead.location.symmetry);
                    prop_assert_eq!(turned, Some(label.after(bead.label_move)));
                    prop_assert_eq!(machine.take_bead(game.position(), bead.colour).unwrap(), step);
                    drawn.push((bead.location.number, bead.colour));
                }
            }
            game.play(mv).unwrap();
        }
        let changes = machine.learn(&game).unwrap().changes;
        prop_assert!(changes.iter().map(|change| (change.number, change.colour)).eq(drawn));
    }
}
