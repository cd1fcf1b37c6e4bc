//! The first page: what to buy and how to build it.

use std::collections::BTreeMap;

use noughts::menace::{Colour, Machine};

use crate::menace::board::draw_dot;
use crate::menace::sketch::{BLACK, Font, GREY, Pen, Point, Rgb, SHADE};
use crate::menace::words::{counted, summary, thousands};
use crate::pages::{BODY, MARGIN, NOTE, Pages};
use crate::{filling, how_to_play, index, labels, layout};

/// The fewest spares of a colour: a small machine still wins many games.
const LEAST_RESERVE: u64 = 30;
/// The height of all that follows the picture, but for the table of beads.
const TEXT_HEIGHT: f32 = 90.0;
const CARDBOARD: Rgb = [0xe6, 0xc9, 0x9a];

/// `rest` is the kit that follows this page.
pub fn draw(
    pages: &mut Pages,
    rest: &Pages,
    machine: &Machine,
    label: Point,
    reserve_percent: u64,
) {
    pages.start(
        "MENACE: a machine of matchboxes that learns",
        summary(machine),
    );
    pages.paragraph(
        BODY,
        0.0,
        "Each box stands for one position in the game, and each bead in it for a move. The machine \
         plays by having a bead drawn at random. Beads that led to a win are rewarded with more of \
         their kind, and beads that led to a loss are taken away, so that it slowly learns to play \
         well. Donald Michie built the first one, and described it in 1963.",
    );
    let mut beads = BTreeMap::<Colour, u64>::new();
    for choice in machine.boxes().flat_map(|each| each.choices()) {
        *beads.entry(choice.colour).or_default() += choice.beads;
    }
    let row_height = if beads.len() > 9 { 4.8 } else { 6.5 };
    let table_height = row_height * (beads.len() + 2) as f32;
    draw_first_boxes(
        pages,
        machine,
        label,
        pages.room() - TEXT_HEIGHT - table_height,
    );

    pages.heading("Shopping list");
    let (width, height) = layout::size(machine, label);
    let boxes = counted(machine.boxes().len() as u64, "matchbox", "matchboxes");
    let list = format!(
        "{boxes} with a front of {} × {} mm, a board of at least {width:.0} × {height:.0} mm, glue, \
         scissors, and these beads, all of one size and shape. The reserve is for rewards.",
        label.0, label.1
    );
    pages.paragraph(BODY, 0.0, &list);
    draw_beads(pages, &beads, row_height, reserve_percent);

    pages.heading("Building it");
    let on = |title| rest.reference(title);
    pages.steps([
        "Print this kit at actual size on one side of the paper, and check the ruler below.".into(),
        format!(
            "Cut out the labels on {}, and glue each to the front of a drawer.",
            on(labels::TITLE)
        ),
        format!(
            "Fill each box with the beads listed on {}.",
            on(filling::TITLE)
        ),
        format!(
            "Glue the boxes together as shown on {}, so that every drawer slides out.",
            on(layout::TITLE)
        ),
        format!(
            "Keep the index on {}, the score sheets and the reserve beside the machine.",
            on(index::TITLE)
        ),
        format!("Play! The rules are on {}.", on(how_to_play::TITLE)),
    ]);
    draw_ruler(pages);
}

/// A stack of the first boxes, no higher than `room`.
fn draw_first_boxes(pages: &mut Pages, machine: &Machine, label: Point, room: f32) {
    const COLUMNS: usize = 4;
    const RIM: f32 = 1.4;
    let width = pages.width() / COLUMNS as f32;
    let front = (width - 2.0 * RIM, (width - 2.0 * RIM) * label.1 / label.0);
    let size = (width, front.1 + 2.0 * RIM);
    let rows = ((room / size.1) as usize).min(3);
    let shown: Vec<_> = machine.boxes().take(rows * COLUMNS).collect();
    pages.take(3.0);
    for row in shown.chunks(COLUMNS) {
        let top = pages.take(size.1);
        for (column, &matchbox) in (0_u8..).zip(row) {
            let left = MARGIN + f32::from(column) * width;
            let sketch = &mut pages.sketch;
            sketch.rectangle(
                (left, top),
                size,
                Some(CARDBOARD),
                Some(Pen::new(GREY, 0.25)),
            );
            labels::draw_one(sketch, (left + RIM, top + RIM), front, matchbox);
        }
    }
}

fn draw_beads(
    pages: &mut Pages,
    in_boxes: &BTreeMap<Colour, u64>,
    height: f32,
    reserve_percent: u64,
) {
    let row = |pages: &mut Pages, font: Font, name: &str, cells: [String; 3]| {
        let (top, width) = (pages.take(height), pages.width());
        let (sketch, middle) = (&mut pages.sketch, top + height / 2.0);
        let fill = font.is_bold.then_some(SHADE);
        sketch.rectangle((MARGIN, top), (width, height), fill, Some(Pen::HAIR));
        sketch.text((MARGIN + 10.0, middle), font, name);
        for (right, cell) in [85.0, 130.0, 175.0].into_iter().zip(cells) {
            sketch.text((MARGIN + right, middle), font.right(), cell);
        }
        middle
    };
    let counts = |beads, reserve| [beads, reserve, beads + reserve].map(thousands);

    let headings = ["In the boxes", "Reserve", "To buy"].map(String::from);
    row(pages, BODY.bold(), "Colour", headings);
    let (mut all_beads, mut all_reserve) = (0, 0);
    for (&colour, &beads) in in_boxes {
        let share = beads.saturating_mul(reserve_percent).div_ceil(100);
        let reserve = if reserve_percent == 0 {
            0
        } else {
            share.max(LEAST_RESERVE)
        };
        let middle = row(pages, BODY, &colour.to_string(), counts(beads, reserve));
        draw_dot(
            &mut pages.sketch,
            (MARGIN + 5.0, middle),
            height * 0.8,
            colour,
        );
        all_beads += beads;
        all_reserve += reserve;
    }
    row(pages, BODY.bold(), "All", counts(all_beads, all_reserve));
}

fn draw_ruler(pages: &mut Pages) {
    let (y, pen) = (pages.take(10.0) + 8.0, Pen::new(BLACK, 0.2));
    let sketch = &mut pages.sketch;
    sketch.line([(MARGIN, y), (MARGIN + 100.0, y)], pen);
    for x in (0..=10_u8).map(|centimetres| MARGIN + 10.0 * f32::from(centimetres)) {
        sketch.line([(x, y - 2.5), (x, y)], pen);
    }
    sketch.text(
        (MARGIN + 104.0, y - 1.2),
        NOTE,
        "This ruler should be 100 mm long.",
    );
}
