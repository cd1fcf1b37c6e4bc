//! Beads are where a plain ledger says they should be.

use noughts::menace::{EmptyBox, Machine, Opponent, Preset, Rewards, Settings};
use noughts::players::Random;
use noughts::{Rng, Verdict};
use proptest::prelude::*;

use crate::{any_machine, counts, game_of, play_by_steps, support};

/// What a box should hold after one of its beads is rewarded, worked out a bead at a time.
fn plain_reward(
    settings: &Settings,
    turn: usize,
    beads: &[u64],
    slot: usize,
    verdict: Verdict,
) -> Vec<u64> {
    let mut beads = beads.to_vec();
    let reward = match verdict {
        Verdict::Win => settings.rewards().win,
        Verdict::Draw => settings.rewards().draw,
        Verdict::Loss => settings.rewards().loss,
    };
    for _ in 0..reward.abs() {
        if reward < 0 {
            beads[slot] = beads[slot].saturating_sub(1);
        } else if settings.capacity() != Some(beads.iter().sum()) {
            beads[slot] += 1;
        }
    }
    if settings.empty_box() == EmptyBox::Refill && beads.iter().all(|&count| count == 0) {
        beads.fill(settings.beads()[turn.min(settings.beads().len()) - 1].into());
    }
    beads
}

proptest! {
    #![proptest_config(support::seeded(80))]

    #[test]
    fn a_lesson_tells_exactly_what_changed(mut machine in any_machine()) {
        let mut rng = Rng::new(0);
        for _ in 0..40 {
            if machine.is_dead() {
                break;
            }
            let (mut by_rule, mut as_told) = (counts(&machine), counts(&machine));
            let (_, lesson) = play_by_steps(&mut machine, &mut Random, &mut rng);
            for (turn, change) in (1..).zip(&lesson.changes) {
                let (matchbox, index) = (machine.matchbox(change.number).unwrap(), change.number - 1);
                let slot = matchbox.choices().position(|it| it.colour == change.colour).unwrap();
                prop_assert!(by_rule[index][slot] > 0);
                by_rule[index] = plain_reward(machine.settings(), turn, &by_rule[index], slot, lesson.verdict);
                as_told[index][slot] = as_told[index][slot].checked_add_signed(change.beads).unwrap();
                as_told[index].iter_mut().for_each(|count| *count += u64::from(change.refill.unwrap_or(0)));
            }
            prop_assert_eq!(counts(&machine), by_rule);
            prop_assert_eq!(counts(&machine), as_told);
        }
    }

    #[test]
    fn a_fast_game_rewards_one_bead_of_each_turn(
        mut machine in any_machine(),
        opponent in prop::sample::select(Opponent::ALL),
    ) {
        for _ in 0..40 {
            let before = counts(&machine);
            let tally = machine.train(opponent, 1).tally;
            let verdict = Verdict::ALL.into_iter().find(|&verdict| tally.count(verdict) == 1);
            let mut turns = Vec::new();
            for ((matchbox, old), new) in machine.boxes().zip(before).zip(counts(&machine)) {
                if old != new {
                    let rewarded = |slot| plain_reward(machine.settings(), matchbox.turn(), &old, slot, verdict.unwrap());
                    prop_assert!((0..old.len()).any(|slot| old[slot] > 0 && rewarded(slot) == new));
                    prop_assert!(!turns.contains(&matchbox.turn()));
                    turns.push(matchbox.turn());
                }
            }
        }
    }

    #[test]
    fn long_training_keeps_every_box_within_its_limits(mut machine in any_machine()) {
        let training = machine.train(Opponent::Random, 2_000);
        prop_assert_eq!(training.tally, machine.history().tally());
        prop_assert!(training.died || training.tally.games() == 2_000);
        let least = u64::from(machine.settings().empty_box() == EmptyBox::Refill);
        let allowed = least..=machine.settings().capacity().unwrap_or(u64::MAX);
        prop_assert!(machine.boxes().all(|each| allowed.contains(&each.total())));
    }
}

#[test]
fn the_first_box_is_a_ledger_of_all_games() {
    let mut machine = Machine::new(Preset::Scroggs, 1).unwrap();
    let tally = machine.train(Opponent::Random, 200_000).tally;
    let expected = 24 + 3 * tally.wins + tally.draws - tally.losses;
    assert_eq!(machine.matchbox(1).unwrap().total(), expected);
}

#[test]
fn counts_pass_what_ten_billion_games_can_add_and_stop_at_the_limit() {
    let most_added = 10_000_000_000 * Rewards::MAX as u64;
    let mut machine = Machine::new(Preset::Scroggs, 1).unwrap();
    machine.set_beads(1, &[most_added; 3]).unwrap();
    let tally = machine.train(Opponent::Random, 1_000).tally;
    let expected = 3 * most_added + 3 * tally.wins + tally.draws - tally.losses;
    assert_eq!(machine.matchbox(1).unwrap().total(), expected);

    machine
        .set_beads(1, &[1, 1, Machine::MAX_BEADS - 3])
        .unwrap();
    machine.train(Opponent::Random, 1_000);
    machine.learn(&game_of("b2 b1 a1 c1 c3")).unwrap();
    assert_eq!(machine.matchbox(1).unwrap().total(), Machine::MAX_BEADS);
}
