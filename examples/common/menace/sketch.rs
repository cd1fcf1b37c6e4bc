//! A drawing as a list of shapes, to be written as SVG or PDF.
//!
//! Lengths are millimetres, from the top left.

pub type Point = (f32, f32);
pub type Rgb = [u8; 3];

pub const BLACK: Rgb = [0; 3];
pub const GREY: Rgb = [0x60; 3];
pub const FAINT: Rgb = [0xb4; 3];
pub const SHADE: Rgb = [0xec; 3];
pub const WHITE: Rgb = [0xff; 3];

/// The height of a capital letter, as a share of the font's size.
const CAP_HEIGHT: f32 = 0.72;

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Rgb,
    pub width: f32,
}

impl Pen {
    pub const HAIR: Self = Self::new(FAINT, 0.15);

    pub const fn new(colour: Rgb, width: f32) -> Self {
        Self { colour, width }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f32,
    pub is_bold: bool,
    pub colour: Rgb,
    pub align: Align,
}

impl Font {
    pub const fn new(size: f32) -> Self {
        Self {
            size,
            is_bold: false,
            colour: BLACK,
            align: Align::Left,
        }
    }

    pub const fn bold(self) -> Self {
        Self {
            is_bold: true,
            ..self
        }
    }

    pub const fn coloured(self, colour: Rgb) -> Self {
        Self { colour, ..self }
    }

    pub const fn centred(self) -> Self {
        Self {
            align: Align::Centre,
            ..self
        }
    }

    pub const fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }
}

pub enum Shape {
    Line {
        points: Vec<Point>,
        pen: Pen,
    },
    Rectangle {
        corner: Point,
        size: Point,
        fill: Option<Rgb>,
        pen: Option<Pen>,
    },
    Circle {
        centre: Point,
        radius: f32,
        fill: Rgb,
        pen: Pen,
    },
    Text {
        baseline: Point,
        font: Font,
        text: String,
    },
}

/// Later shapes cover earlier ones.
#[derive(Default)]
pub struct Sketch {
    pub shapes: Vec<Shape>,
}

impl Sketch {
    pub fn line(&mut self, points: impl Into<Vec<Point>>, pen: Pen) {
        let points = points.into();
        self.shapes.push(Shape::Line { points, pen });
    }

    pub fn rectangle(&mut self, corner: Point, size: Point, fill: Option<Rgb>, pen: Option<Pen>) {
        self.shapes.push(Shape::Rectangle {
            corner,
            size,
            fill,
            pen,
        });
    }

    pub fn circle(&mut self, centre: Point, radius: f32, fill: Rgb, pen: Pen) {
        self.shapes.push(Shape::Circle {
            centre,
            radius,
            fill,
            pen,
        });
    }

    /// Writes one line, with the middle of its capitals at the height of the point.
    pub fn text(&mut self, (x, y): Point, font: Font, text: impl ToString) {
        let (baseline, text) = ((x, y + font.size * CAP_HEIGHT / 2.0), text.to_string());
        self.shapes.push(Shape::Text {
            baseline,
            font,
            text,
        });
    }
}

/// A length to a hundredth of a millimetre, which keeps files small.
pub fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
