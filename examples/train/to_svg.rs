//! Writes a sketch as SVG.

use svg::node::element::{Circle, Polyline, Rectangle, Text, Title};
use svg::{Document, Node};

use crate::menace::sketch::{Align, Pen, Point, Rgb, Shape, Sketch, WHITE, rounded};

const PIXELS_IN_A_MILLIMETRE: f32 = 4.0;

pub fn document(title: &str, (width, height): Point, sketch: Sketch) -> String {
    let background = Shape::Rectangle {
        corner: (0.0, 0.0),
        size: (width, height),
        fill: Some(WHITE),
        pen: None,
    };
    let mut document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", (width * PIXELS_IN_A_MILLIMETRE).round())
        .set("height", (height * PIXELS_IN_A_MILLIMETRE).round())
        .set("font-family", "Helvetica, Arial, sans-serif")
        .set("stroke-linejoin", "round")
        .add(Title::new(title));
    for shape in std::iter::once(background).chain(sketch.shapes) {
        document.append(element(shape));
    }
    format!("{document}\n")
}

fn element(shape: Shape) -> Box<dyn Node> {
    match shape {
        Shape::Line { points, pen } => {
            let numbers = points.iter().flat_map(|&(x, y)| [x, y].map(rounded));
            let line = Polyline::new().set("points", numbers.collect::<Vec<_>>());
            painted(line, None, Some(pen))
        }
        Shape::Rectangle {
            corner,
            size,
            fill,
            pen,
        } => {
            let rectangle = Rectangle::new()
                .set("x", rounded(corner.0))
                .set("y", rounded(corner.1))
                .set("width", rounded(size.0))
                .set("height", rounded(size.1));
            painted(rectangle, fill, pen)
        }
        Shape::Circle {
            centre,
            radius,
            fill,
            pen,
        } => {
            let circle = Circle::new()
                .set("cx", rounded(centre.0))
                .set("cy", rounded(centre.1))
                .set("r", rounded(radius));
            painted(circle, Some(fill), Some(pen))
        }
        Shape::Text {
            baseline,
            font,
            text,
        } => {
            let anchor = match font.align {
                Align::Left => "start",
                Align::Centre => "middle",
                Align::Right => "end",
            };
            let text = Text::new(text)
                .set("x", rounded(baseline.0))
                .set("y", rounded(baseline.1))
                .set("font-size", rounded(font.size))
                .set("font-weight", if font.is_bold { "bold" } else { "normal" })
                .set("text-anchor", anchor);
            painted(text, Some(font.colour), None)
        }
    }
}

fn painted(mut node: impl Node, fill: Option<Rgb>, pen: Option<Pen>) -> Box<dyn Node> {
    let hex = |[red, green, blue]: Rgb| format!("#{red:02x}{green:02x}{blue:02x}");
    node.assign("fill", fill.map_or_else(|| "none".into(), hex));
    if let Some(pen) = pen {
        node.assign("stroke", hex(pen.colour));
        node.assign("stroke-width", rounded(pen.width));
    }
    Box::new(node)
}
