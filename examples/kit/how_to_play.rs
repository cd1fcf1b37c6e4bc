//! One page on how to play, for this machine's rules and settings.

use anyhow::Result;
use noughts::Seat;
use noughts::grid::Rules;
use noughts::menace::{EmptyBox, Machine, Merging, Opponent, Rewards, Settings};

use crate::menace::sketch::{Font, Pen, SHADE};
use crate::menace::words::counted;
use crate::pages::{BODY, MARGIN, Pages};
use crate::{REAL_CAPACITY, worked_turn};

pub const TITLE: &str = "How to play";

pub fn draw(pages: &mut Pages, machine: &Machine) -> Result<()> {
    let settings = machine.settings();
    pages.start(
        TITLE,
        "One person plays against the machine, and another works it.",
    );
    pages.paragraph(BODY, 0.0, &game(settings));
    pages.heading("The machine’s turn");
    pages.steps(turn(settings));
    worked_turn::draw(pages, machine)?;
    pages.heading("After the game");
    pages.paragraph(
        BODY,
        0.0,
        "Put each drawn bead back in its box. Then, in each open box and in the colour that was drawn:",
    );
    draw_rewards(pages, settings.rewards());
    pages.paragraph(
        BODY,
        0.0,
        "Close the drawers, and write the result on the score sheet.",
    );
    pages.heading("A full box, and an empty one");
    pages.paragraph(
        BODY,
        0.0,
        &format!("{} {}", full_box(settings), empty_box(settings)),
    );
    pages.heading("What to expect");
    pages.paragraph(BODY, 0.0, &prospects(machine));
    Ok(())
}

fn game(settings: &Settings) -> String {
    let rules = settings.rules();
    let mut text = match settings.seat() {
        Seat::First => "The machine is X and always starts. You are O.",
        Seat::Second => "You are X and always start. The machine is O.",
    }
    .to_owned();
    text += &format!(
        " Take turns to put {} on an empty square of a {} × {} board. Whoever makes a line of {} \
         equal marks, across, down or diagonally, {}. A full board without a line is a draw.",
        if rules.is_wild() {
            "either mark"
        } else {
            "your mark"
        },
        rules.width(),
        rules.height(),
        rules.line_length(),
        if rules.is_misere() { "loses" } else { "wins" },
    );
    if rules.destroys() > 0 {
        text += &format!(
            " {} in a game, each side may spend a turn removing {} instead. A label that says X:1 \
             O:0 is for when X may still do that once, and O may not.",
            ["Once", "Twice"]
                .get(usize::from(rules.destroys()) - 1)
                .unwrap_or(&"Three times"),
            if rules.destroys_own() {
                "any mark"
            } else {
                "one of the other’s marks"
            },
        );
    }
    text
}

fn turn(settings: &Settings) -> [String; 4] {
    let turning = match settings.merging() {
        Merging::Nothing => "",
        _ => {
            " The label may show the board turned or mirrored; the index says how. Play on \
             tracing paper, and you can turn the board over."
        }
    };
    let dots = special_dots(settings.rules());
    [
        format!("Look up the board in the index, and take out its box.{turning}"),
        "Shake the box, and draw one bead without looking.".into(),
        format!("Find the dot of that colour on the label, and play the matching square.{dots}"),
        "Leave the drawer open with the bead on top. If only one move is possible, it needs no box.".into(),
    ]
}

fn special_dots(rules: Rules) -> String {
    let mut text = String::new();
    if rules.is_wild() {
        text += " The upper dot in an empty square places an X, and the lower one an O.";
    }
    if rules.destroys() > 0 {
        text += " A dot beside a mark removes that mark.";
    }
    text
}

fn draw_rewards(pages: &mut Pages, Rewards { win, draw, loss }: Rewards) {
    const GAP: f32 = 4.0;
    let (top, width) = (pages.take(18.0) + 1.0, (pages.width() - 2.0 * GAP) / 3.0);
    for (column, (result, reward)) in (0_u8..).zip([("won", win), ("drew", draw), ("lost", loss)]) {
        let left = MARGIN + f32::from(column) * (width + GAP);
        let beads = counted(reward.unsigned_abs().into(), "bead", "beads");
        let action = match reward {
            0 => "change nothing".into(),
            1.. => format!("add {beads}"),
            _ => format!("take out {beads}"),
        };
        let (sketch, middle) = (&mut pages.sketch, left + width / 2.0);
        sketch.rectangle((left, top), (width, 15.0), Some(SHADE), Some(Pen::HAIR));
        sketch.text(
            (middle, top + 4.3),
            BODY.centred(),
            format!("If the machine {result},"),
        );
        sketch.text(
            (middle, top + 10.3),
            Font::new(5.0).bold().centred(),
            action,
        );
    }
}

fn full_box(settings: &Settings) -> String {
    match settings.capacity() {
        Some(capacity) => format!("Stop adding when a box holds {capacity} beads."),
        None => format!(
            "A matchbox holds about {REAL_CAPACITY} beads. When one overflows, move its beads to a \
             cup with its number."
        ),
    }
}

fn empty_box(settings: &Settings) -> String {
    let by_turn = (1..).zip(settings.beads());
    let refill = match settings.beads() {
        [first, rest @ ..] if rest.iter().all(|each| each == first) => {
            format!("{first} of each colour on its label")
        }
        _ => {
            let counts: Vec<String> = by_turn
                .map(|(turn, each)| format!("{each} at turn {turn}"))
                .collect();
            format!("each colour on its label: {} and later", counts.join(", "))
        }
    };
    match settings.empty_box() {
        EmptyBox::Refill => {
            format!("When a box loses its last bead, refill it at once with {refill}.")
        }
        _ => format!(
            "If the box for a turn is empty, the machine resigns, and has lost. If it has no bead left \
             for its first move, it has died. To revive it, from then on refill every empty box with \
             {refill}."
        ),
    }
}

fn prospects(machine: &Machine) -> String {
    let [random, perfect] = [Opponent::Random, Opponent::Perfect].map(|opponent| {
        let odds = machine.odds(opponent);
        let [win, draw, loss] = [odds.win, odds.draw, odds.loss].map(|chance| 100.0 * chance);
        format!("wins {win:.1}%, draws {draw:.1}% and loses {loss:.1}%")
    });
    format!(
        "With the beads in this kit, the machine {random} of its games against someone who plays at \
         random. Against a perfect player it {perfect}. Watch how that changes."
    )
}
