//! The decorations of all a puzzle's rules, arranged so that none hides another. Where that leaves
//! a doubt, the rule is noted as unclear, and the text then names its cells.

use super::canvas::{Canvas, Layer, places};
use super::{Item, lines};
use crate::format::telling::Telling;
use crate::grid::{Cell, Shape};
use crate::ink::{Colour, GREY, INK, Outline, Pen, Point, Primitive, WHITE};
use crate::rules::Rule;
use crate::rules::decoration::{Decoration, Frame, Line, Place, centre, letter};
use crate::rules::geometry::{Offset, moved, pieces, share_a_side};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// Backgrounds for areas that must be told apart.
const AREA_COLOURS: [Colour; 6] = [
    [0xd3, 0xe9, 0xcd],
    [0xfb, 0xec, 0xb4],
    [0xe3, 0xd5, 0xf2],
    [0xc9, 0xec, 0xea],
    [0xfb, 0xdc, 0xbe],
    [0xf6, 0xd6, 0xee],
];
/// How much narrower a line is than one that it runs along.
const NARROWING: f32 = 0.55;
const THIN: Pen = Pen::new(0.03, INK);

#[derive(Default)]
pub(super) struct Picture<'a> {
    pub canvas: Canvas,
    pub cages: Vec<Value>,
    /// Sentences that explain what is unusual in this drawing.
    pub remarks: Vec<String>,
    /// The rules whose drawings do not show for certain which cells they have.
    pub unclear: Vec<&'a Rule>,
}

impl<'a> Picture<'a> {
    pub fn of(items: &[Item<'a>], shape: Shape) -> Self {
        let mut picture = Self::default();
        picture.cover_holes(shape);
        for item in items {
            match &item.decoration {
                Decoration::Remark(remark) => picture.remark(remark),
                &Decoration::Guide { ends, pen } => {
                    picture.canvas.draw(Layer::UnderGrid, &Outline::Open(ends.into()).stroked(pen));
                }
                _ => {}
            }
        }
        picture.draw_shades(items);
        picture.draw_symbols(items);
        picture.draw_lines(items);
        picture.draw_cages(items);
        picture.draw_outside_clues(items);
        picture.draw_notes(items);
        picture.note_hidden_shapes(items);
        picture
    }

    fn remark(&mut self, remark: &str) {
        let remark = Telling::paragraph(remark);
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    /// A cell has room for one bulb, circle or other large shape, which rules of one kind may share.
    fn note_hidden_shapes(&mut self, items: &[Item<'a>]) {
        let mut owners: BTreeMap<Cell, &Rule> = BTreeMap::new();
        for item in items {
            let cells = match &item.decoration {
                Decoration::Line(line) => lines::covered_cells(line),
                Decoration::Symbol { place: Place::Under(cell), .. } => vec![*cell],
                _ => continue,
            };
            for cell in cells {
                let owner = *owners.entry(cell).or_insert(item.rule);
                if owner.sentence() != item.rule.sentence() {
                    self.unclear.extend([owner, item.rule]);
                }
            }
        }
    }

    /// Shades that meet in a cell share it in stripes.
    fn draw_shades(&mut self, items: &[Item<'a>]) {
        let mut shades: BTreeMap<Cell, Vec<Colour>> = BTreeMap::new();
        let mut area_count = 0;
        for item in items {
            let (cells, colour) = match &item.decoration {
                Decoration::Shade { cells, colour } => (cells, *colour),
                Decoration::Area(cells) => {
                    if area_count >= AREA_COLOURS.len() {
                        self.unclear.push(item.rule);
                    }
                    let colour = AREA_COLOURS[area_count % AREA_COLOURS.len()];
                    area_count += 1;
                    (cells, colour)
                }
                _ => continue,
            };
            for &cell in cells {
                let colours = shades.entry(cell).or_default();
                if !colours.contains(&colour) {
                    colours.push(colour);
                }
            }
        }
        for (cell, colours) in shades {
            let width = 1.0 / colours.len() as f32;
            for (index, colour) in colours.into_iter().enumerate() {
                let middle = centre(cell) + Point((index as f32 + 0.5) * width - 0.5, 0.0);
                let stripe = Outline::rectangle(middle, Point(width, 1.0));
                self.canvas.draw(Layer::Shades, &stripe.filled(colour));
            }
        }
    }

    /// Broad lines come first, and each line is narrower than any that it runs along.
    fn draw_lines(&mut self, items: &[Item<'a>]) {
        let line_of = |item: &'_ Item<'a>| match &item.decoration {
            Decoration::Line(line) => Some((item.rule, line.clone())),
            _ => None,
        };
        let mut all: Vec<(&Rule, Line)> = items.iter().filter_map(line_of).collect();
        all.sort_by(|(_, a), (_, b)| b.pen.width.total_cmp(&a.pen.width));
        let mut widths: Vec<f32> = Vec::new();
        for (rule, line) in &all {
            let mut pen = line.pen;
            for ((other_rule, other), &width) in all.iter().zip(&widths) {
                let runs_along = lines::share_a_step(line, other);
                if runs_along {
                    pen.width = pen.width.min(width * NARROWING);
                }
                if runs_along || other.pen == line.pen && lines::meet(line, other) {
                    self.unclear.extend([*rule, *other_rule]);
                }
            }
            if lines::is_hard_to_follow(line) {
                self.unclear.push(rule);
            }
            widths.push(pen.width);
            for part in lines::parts(line, pen) {
                self.canvas.draw(Layer::UnderGrid, &part);
            }
        }
    }

    /// The app draws cages itself, and marks repeats in those that we call unique.
    fn draw_cages(&mut self, items: &[Item<'a>]) {
        let mut earlier: Vec<(&Rule, &[Cell])> = Vec::new();
        let mut labelled_corners = Vec::new();
        for item in items {
            let Decoration::Cage { cells, label } = &item.decoration else { continue };
            for &(other_rule, other_cells) in &earlier {
                if cells.iter().any(|cell| other_cells.contains(cell)) {
                    self.unclear.extend([item.rule, other_rule]);
                }
            }
            if pieces(cells).len() > 1 {
                self.unclear.push(item.rule);
            }
            let is_unique = matches!(item.rule.plain(), Rule::Cage(cage) if !cage.repeats);
            let mut cage = json!({"cells": places(cells), "unique": is_unique});
            let corner = cells.iter().min();
            if !label.is_empty() && !labelled_corners.contains(&corner) {
                cage["value"] = label.as_str().into();
                labelled_corners.push(corner);
            }
            self.cages.push(cage);
            earlier.push((item.rule, cells));
        }
    }

    /// Symbols that have one edge or one corner stand side by side.
    fn draw_symbols(&mut self, items: &[Item<'a>]) {
        let mut rows: Vec<(Point, Point, Vec<&[Primitive]>)> = Vec::new();
        for item in items {
            let Decoration::Symbol { place, parts } = &item.decoration else { continue };
            let (middle, pitch) = match *place {
                Place::Under(cell) => {
                    self.draw_parts(Layer::UnderGrid, parts, centre(cell), 1.0);
                    continue;
                }
                Place::Over(cell) => {
                    self.draw_parts(Layer::OverGrid, parts, centre(cell), 1.0);
                    continue;
                }
                Place::Corner(cell) => (centre(cell) - Point(0.5, 0.5), Point(0.56, 0.0)),
                Place::Between([first, second]) => {
                    let [from, to] = [first, second].map(centre);
                    if !share_a_side(first, second) {
                        let link = Outline::Open(vec![from, to]).stroked(Pen::new(0.025, GREY));
                        self.canvas.draw(Layer::UnderGrid, &link);
                        self.unclear.push(item.rule);
                    }
                    ((from + to) * 0.5, (to - from).unit().turned() * 0.34)
                }
            };
            match rows.iter_mut().find(|(own_middle, ..)| *own_middle == middle) {
                Some((.., symbols)) => symbols.push(parts),
                None => rows.push((middle, pitch, vec![parts])),
            }
        }
        for (middle, pitch, symbols) in rows {
            let count = symbols.len() as f32;
            let scale = (0.9 / (count * pitch.length())).min(1.0);
            for (index, parts) in symbols.into_iter().enumerate() {
                let steps = index as f32 - (count - 1.0) / 2.0;
                self.draw_parts(Layer::OverGrid, parts, middle + pitch * (steps * scale), scale);
            }
        }
    }

    fn draw_parts(&mut self, layer: Layer, parts: &[Primitive], at: Point, scale: f32) {
        for part in parts {
            self.canvas.draw(layer, &part.placed(at, scale));
        }
    }

    /// A clue whose place is taken steps back along its own line.
    fn draw_outside_clues(&mut self, items: &[Item<'a>]) {
        let mut taken = Vec::new();
        for item in items {
            let Decoration::Outside { first, step, number, frame } = item.decoration else {
                continue;
            };
            let inwards = point(step);
            let mut middle = centre(first) - inwards;
            while taken.contains(&middle) {
                middle = middle - inwards;
            }
            taken.push(middle);
            let square = Outline::square(Point::ZERO, 0.62);
            let outline = match frame {
                Frame::None => None,
                Frame::Circle => Some(Outline::circle(Point::ZERO, 0.34).stroked(THIN)),
                Frame::Square => Some(square.stroked(THIN)),
                Frame::DashedSquare => Some(square.stroked(THIN.dashed(0.08, 0.06))),
                Frame::Diamond => Some(polygon(4, 0.42).stroked(THIN)),
                Frame::Hexagon => Some(polygon(6, 0.38).stroked(THIN)),
            };
            let mut parts: Vec<Primitive> = outline.into_iter().collect();
            parts.push(Primitive::text(Point::ZERO, number, 0.42, 0.52));
            if step.0 != 0 && step.1 != 0 {
                let tip = inwards * 0.44;
                parts.push(Outline::Open(vec![inwards * 0.24, tip]).stroked(THIN));
                parts.push(Outline::chevron(tip, inwards, 0.12, 0.14).stroked(THIN));
            }
            self.draw_parts(Layer::OverGrid, &parts, middle, 1.0);
        }
    }

    /// Small text along the foot of a cell.
    fn draw_notes(&mut self, items: &[Item<'a>]) {
        let mut notes: BTreeMap<Cell, Vec<String>> = BTreeMap::new();
        let mut group_count = 0;
        for item in items {
            match &item.decoration {
                Decoration::Note { cell, text } => {
                    notes.entry(*cell).or_default().push(text.clone())
                }
                Decoration::Group(cells) => {
                    for &cell in cells {
                        notes.entry(cell).or_default().push(letter(group_count).to_lowercase());
                    }
                    group_count += 1;
                    self.remark("Cells with the same small letter belong together.");
                }
                _ => {}
            }
        }
        for (cell, texts) in notes {
            let note = Primitive::text(centre(cell) + Point(0.0, 0.36), texts.join(" "), 0.2, 0.8);
            self.canvas.draw(Layer::OverGrid, &note);
        }
    }

    /// The app rules lines across the whole rectangle, so the places that are no cells are painted
    /// over, short of the borders of those that are.
    fn cover_holes(&mut self, shape: Shape) {
        const BORDER: f32 = 0.03;
        let row_of = |row| (0..shape.columns()).map(move |column| Cell::new(row, column));
        for hole in (0..shape.rows()).flat_map(row_of).filter(|&place| !shape.contains(place)) {
            let reach = |side: Offset| match moved(shape, hole, side) {
                Some(_) => 0.5 - BORDER,
                None => 0.5 + BORDER,
            };
            let [top, bottom, left, right] = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(reach);
            let middle = centre(hole) + Point(right - left, bottom - top) * 0.5;
            let cover = Outline::rectangle(middle, Point(left + right, top + bottom));
            self.canvas.draw(Layer::OverGrid, &cover.filled(WHITE));
        }
    }
}

fn polygon(corners: u8, radius: f32) -> Outline {
    let angle = |corner: u8| std::f32::consts::TAU * f32::from(corner) / f32::from(corners);
    let corner = |index: u8| Point(angle(index).cos(), angle(index).sin()) * radius;
    Outline::Closed((0..corners).map(corner).collect())
}

const fn point((down, right): Offset) -> Point {
    Point(right as f32, down as f32)
}
