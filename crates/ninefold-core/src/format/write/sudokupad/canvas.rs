//! Our [primitives](crate::ink) in SudokuPad's terms. It measures places in cells, as a row and a
//! column, and everything else in pixels.

use crate::grid::Cell;
use crate::ink::{Outline, Point, Primitive, hex, width_in_ems};
use serde_json::{Value, json};

/// The pixels in a cell's side.
pub(super) const CELL_SIZE: u32 = 64;
/// The app adds this to the size of every text.
const EXTRA_FONT_SIZE: f32 = 4.0;
/// The app lowers a text by a share of its box's height, which this makes right for a digit.
const TEXT_BOX: f64 = 0.25;

/// From the lowest up. Digits go over them all.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    Shades,
    UnderGrid,
    OverGrid,
}

impl Layer {
    const fn name(self) -> &'static str {
        match self {
            Self::Shades => "underlay",
            Self::UnderGrid => "arrows",
            Self::OverGrid => "overlay",
        }
    }
}

#[derive(Default)]
pub(super) struct Canvas {
    /// Every shape is a path, so that those of a layer keep their order.
    pub paths: Vec<Value>,
    /// These lie over all the paths.
    pub texts: Vec<Value>,
}

impl Canvas {
    pub fn draw(&mut self, layer: Layer, primitive: &Primitive) {
        match primitive {
            Primitive::Shape { outline, fill, pen } => {
                let mut path = path_of(outline);
                path["target"] = layer.name().into();
                if let Some(fill) = fill {
                    path["fill"] = hex(*fill).into();
                }
                if let Some(pen) = pen {
                    path["color"] = hex(pen.colour).into();
                    path["thickness"] = pixels(pen.width).into();
                    if let Some([dash, gap]) = pen.dashes {
                        path["stroke-dasharray"] =
                            format!("{} {}", pixels(dash), pixels(gap)).into();
                    }
                    if !pen.has_round_ends() {
                        path["stroke-linecap"] = "butt".into();
                    }
                }
                self.paths.push(path);
            }
            Primitive::Text { centre, text, size, room, colour } => {
                let size = size.min(room / width_in_ems(text));
                self.texts.push(json!({
                    "center": place(*centre),
                    "width": TEXT_BOX,
                    "height": TEXT_BOX,
                    "text": text,
                    "fontSize": rounded(size * CELL_SIZE as f32 - EXTRA_FONT_SIZE),
                    "textColor": hex(*colour),
                }));
            }
        }
    }
}

fn path_of(outline: &Outline) -> Value {
    let through = |points: &mut dyn Iterator<Item = &Point>| json!({"wayPoints": points.map(|&point| place(point)).collect::<Value>()});
    match outline {
        Outline::Open(points) => through(&mut points.iter()),
        Outline::Closed(points) => through(&mut points.iter().chain(points.first())),
        &Outline::Circle { centre, radius } => {
            let [left, right, y] = [centre.0 - radius, centre.0 + radius, centre.1].map(pixels);
            let half = format!("A{0} {0} 0 1 0", pixels(radius));
            json!({"wayPoints": [], "d": format!("M{left} {y}{half} {right} {y}{half} {left} {y}Z")})
        }
    }
}

/// A list of cells.
pub(super) fn places(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| json!([cell.row(), cell.column()])).collect()
}

fn place(Point(x, y): Point) -> Value {
    json!([rounded(y), rounded(x)])
}

fn pixels(length: f32) -> f64 {
    rounded(length * CELL_SIZE as f32)
}

/// Short numbers keep the link short, and read back exactly.
fn rounded(number: f32) -> f64 {
    (f64::from(number) * 100.0).round() / 100.0
}
