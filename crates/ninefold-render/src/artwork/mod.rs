//! The decorations of all a puzzle's rules, arranged so that none hides another and turned into
//! [primitives](crate::ink). Lengths are in cells, and zero is the grid's top left corner.

mod cages;
mod cells;
mod clearing;
mod line_ends;
mod line_styles;
mod lines;
mod outline;
mod outside;
mod symbols;

pub(super) use cages::{LARGEST_LABEL, USUAL_LABEL};
pub(super) use outline::outlines;
pub(super) use outside::Margins;

use super::scene::Font;
use cells::CellArt;
use line_styles::Styles;
use ninefold_core::format::Telling;
use ninefold_core::grid::Cell;
use ninefold_core::ink::{Colour, GREY, Outline, Pen, Point, Primitive};
use ninefold_core::rules::decoration::{Decoration, Place};
use ninefold_core::rules::{Rule, Rules};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// A sample of a rule's drawing lies around zero, in a box this wide and one cell high.
pub(super) const SAMPLE_WIDTH: f32 = 2.4;

/// Backgrounds for areas that must be told apart. All are pale enough to write on.
const SHADES: [Colour; 9] = [
    [0xd3, 0xe9, 0xcd],
    [0xfb, 0xec, 0xb4],
    [0xe3, 0xd5, 0xf2],
    [0xc9, 0xec, 0xea],
    [0xfb, 0xdc, 0xbe],
    [0xe6, 0xdc, 0xcd],
    [0xe6, 0xf0, 0xb2],
    [0xf6, 0xd6, 0xee],
    [0xd8, 0xdc, 0xe8],
];

/// In black ink too, it is darker than the shades of areas, which a diagonal may cross.
const DIAGONAL_SHADE: Colour = [0xa6, 0xbe, 0xda];

/// What a drawing depends on beside the rules.
#[derive(Clone)]
pub(super) struct Look {
    /// The cells that show a digit, which thin lines keep clear of.
    pub filled: BTreeSet<Cell>,
    pub shades_diagonals: bool,
    /// The size of a cage's sum.
    pub label_size: f32,
}

impl Default for Look {
    fn default() -> Self {
        Self { filled: BTreeSet::new(), shades_diagonals: false, label_size: USUAL_LABEL }
    }
}

/// The layers are listed from the lowest up. The grid's digits go over them all.
#[derive(Default)]
pub(super) struct Artwork {
    pub shades: Vec<Primitive>,
    pub under_grid: Vec<Primitive>,
    pub over_grid: Vec<Primitive>,
    /// The small digits of cells that are still empty.
    pub choices: BTreeMap<Cell, Vec<u32>>,
    /// The room that outside clues need.
    pub margins: Margins,
    /// Whether anything is drawn or written just inside the edges of cells.
    pub crowds_cells: bool,
    /// A small example of what each sentence speaks of.
    pub samples: HashMap<String, Vec<Primitive>>,
    /// For a sentence whose shade others have too, the cells that are meant.
    pub shaded_cells: HashMap<String, Vec<String>>,
    /// Sentences that explain what is unusual in this drawing.
    pub remarks: Vec<String>,
}

/// A decoration, with the sentence of its rule. Rules with one sentence look alike.
struct Item {
    sentence: String,
    decoration: Decoration,
}

impl Artwork {
    pub fn of(rules: &Rules, look: &Look) -> Self {
        let mut items = items_of(rules, look);
        let mut artwork = Self { shaded_cells: part_like_shades(&mut items), ..Self::default() };
        let mut cell_art = CellArt::default();
        let styles = Styles::of(&items);
        for item in &items {
            artwork.add_to_cells(&item.decoration, &mut cell_art);
        }
        lines::draw_pills(&items, &mut artwork);
        symbols::draw_under_lines(&items, &mut artwork);
        let first_line = artwork.under_grid.len();
        lines::draw(&items, &styles, &look.filled, &mut artwork);
        let lines = artwork.under_grid.split_off(first_line).into_iter();
        artwork.under_grid.extend(lines.flat_map(|line| clearing::around(&look.filled, line)));
        cages::draw(&items, look.label_size, &mut cell_art, &mut artwork);
        symbols::draw_over_lines(&items, &mut artwork);
        outside::draw(&items, rules.shape(), &mut artwork);
        if let Some(Point(right, bottom)) = room_for_variables(rules) {
            artwork.margins.right = artwork.margins.right.max(right);
            artwork.margins.bottom = artwork.margins.bottom.max(bottom);
        }
        cell_art.draw(&mut artwork);
        for of_one_sentence in items.chunk_by(|a, b| a.sentence == b.sentence) {
            let sample = || sample(of_one_sentence, &items, &styles);
            artwork.samples.entry(of_one_sentence[0].sentence.clone()).or_insert_with(sample);
        }
        artwork
    }

    /// The size of its smallest text, which is infinite if it has none.
    pub fn smallest_text(&self) -> f32 {
        let size_of = |part: &Primitive| match *part {
            Primitive::Text { ref text, size, room, .. } => {
                Font::new(size, GREY).fitted(text, room).size
            }
            Primitive::Shape { .. } => f32::INFINITY,
        };
        self.under_grid.iter().chain(&self.over_grid).map(size_of).fold(f32::INFINITY, f32::min)
    }

    fn add_to_cells(&mut self, decoration: &Decoration, cell_art: &mut CellArt) {
        match decoration {
            Decoration::Shade { cells, colour } => cell_art.shade(cells, *colour),
            Decoration::Note { cell, text } => cell_art.note(*cell, text),
            Decoration::Group(cells) => _ = cell_art.group(cells),
            Decoration::Choices { cell, digits } => {
                let allowed = self.choices.entry(*cell).or_insert_with(|| digits.clone());
                allowed.retain(|digit| digits.contains(digit));
            }
            Decoration::Remark(remark) => self.remark(remark),
            _ => {}
        }
    }

    fn remark(&mut self, remark: &str) {
        if !self.remarks.iter().any(|known| known == remark) {
            self.remarks.push(remark.to_owned());
        }
    }

    /// Joins two cells that are not neighbours by a thin curve, which is not mistaken for a line
    /// through the cells between. Gives the middle of the curve.
    fn link(&mut self, from: Point, to: Point, pen: Pen) -> Point {
        const STEPS: u8 = 16;
        self.remark("A thin curve joins only the cells at its ends.");
        let bulge = (to - from).unit().turned() * (0.12 * (to - from).length()).min(0.32);
        let at = |share: f32| from + (to - from) * share + bulge * (4.0 * share * (1.0 - share));
        let points = (0..=STEPS).map(|step| at(f32::from(step) / f32::from(STEPS)));
        self.under_grid.push(Outline::Open(points.collect()).stroked(pen));
        at(0.5)
    }
}

/// How far the variables reach to the right of the grid and below it, if they are near enough to
/// draw. Those that fill a second grid only encode a shading or a loop, and would dwarf the puzzle.
fn room_for_variables(rules: &Rules) -> Option<Point> {
    const FURTHEST: usize = 3;
    let (shape, cells) = (rules.shape(), rules.variables().iter());
    let right =
        cells.clone().map(|cell| (cell.column() + 1).saturating_sub(shape.columns())).max()?;
    let bottom = cells.map(|cell| (cell.row() + 1).saturating_sub(shape.rows())).max()?;
    (right.max(bottom) <= FURTHEST).then_some(Point(right as f32, bottom as f32))
}

/// Each area becomes a shade.
fn items_of(rules: &Rules, look: &Look) -> Vec<Item> {
    let mut items = Vec::new();
    let mut areas = 0;
    let has_near_variables = room_for_variables(rules).is_some();
    for rule in rules.as_shown() {
        let sentence = Telling::sentence(rule);
        let decorations = match has_near_variables {
            true => rule.decorations_with_variables(rules),
            false => rule.decorations(rules),
        };
        for mut decoration in decorations {
            if let Decoration::Area(cells) = decoration {
                decoration = Decoration::Shade { cells, colour: SHADES[areas % SHADES.len()] };
                areas += 1;
            }
            // Only a cell of the grid has places for small digits.
            if let Decoration::Choices { cell, digits } = &decoration
                && !rules.shape().contains(*cell)
            {
                let digits: Vec<String> = digits.iter().map(u32::to_string).collect();
                decoration = Decoration::Note { cell: *cell, text: digits.join("/") };
            }
            if let (Decoration::Guide { ends: [from, to], .. }, Rule::Diagonal(_)) =
                (&decoration, rule.plain())
                && look.shades_diagonals
            {
                let side = rules.shape().side();
                let row_at = |column: usize| if from.1 < to.1 { column } else { side - 1 - column };
                let cells = (0..side).map(|column| Cell::new(row_at(column), column)).collect();
                decoration = Decoration::Shade { cells, colour: DIAGONAL_SHADE };
            }
            items.push(Item { sentence: sentence.clone(), decoration });
        }
    }
    items
}

/// Gives each sentence a shade of its own, where several have one. That does not show in black ink,
/// so it also gives the cells of those.
fn part_like_shades(items: &mut [Item]) -> HashMap<String, Vec<String>> {
    let mut users: Vec<(Colour, String)> = Vec::new();
    // A diagonal shows by its shape, and some shades by a symbol on them.
    let is_symbol = |item: &&Item| matches!(item.decoration, Decoration::Symbol { .. });
    let with_symbols: BTreeSet<&String> =
        items.iter().filter(is_symbol).map(|item| &item.sentence).collect();
    for item in items.iter().filter(|item| !with_symbols.contains(&item.sentence)) {
        if let Decoration::Shade { colour, .. } = item.decoration
            && colour != DIAGONAL_SHADE
            && !users.contains(&(colour, item.sentence.clone()))
        {
            users.push((colour, item.sentence.clone()));
        }
    }
    let mut shaded_cells: HashMap<String, Vec<String>> = HashMap::new();
    for Item { sentence, decoration } in items {
        let Decoration::Shade { cells, colour } = decoration else { continue };
        let alike: Vec<&String> =
            users.iter().filter(|own| own.0 == *colour).map(|own| &own.1).collect();
        let place = alike.iter().position(|own| *own == sentence);
        let Some(place) = place.filter(|_| alike.len() > 1) else { continue };
        if place > 0 {
            *colour = SHADES[(place - 1) % SHADES.len()];
        }
        let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
        if !names.iter().all(|name| sentence.contains(name)) {
            shaded_cells.entry(sentence.clone()).or_default().push(names.join(" "));
        }
    }
    shaded_cells
}

/// The look of the first of these items, which share a sentence.
fn sample(own: &[Item], all: &[Item], styles: &Styles) -> Vec<Primitive> {
    let cell = Outline::square(Point::ZERO, 1.0);
    let second = own.get(1).map(|item| &item.decoration);
    match (&own[0].decoration, second) {
        (Decoration::Line(line), _) => lines::sample(line, styles.of_item(&own[0])),
        (Decoration::Cage { label, .. }, _) => cages::sample(label),
        (Decoration::Guide { ends: [from, to], pen }, _) => {
            let half = (*to - *from).unit() * 0.7;
            let guide = Outline::Open(vec![half * -1.0, half]).stroked(Pen { width: 0.07, ..*pen });
            vec![cell.stroked(Pen::new(0.03, GREY)), guide]
        }
        (
            Decoration::Shade { colour, .. },
            Some(Decoration::Symbol { place: Place::Over(_), parts }),
        ) => [&[cell.filled(*colour)], &parts[..]].concat(),
        (Decoration::Shade { colour, .. }, _) => vec![cell.filled(*colour)],
        (Decoration::Symbol { place, parts }, _) => symbols::sample(*place, parts),
        (Decoration::Outside { step, number, frame, .. }, _) => {
            outside::sample(*step, *number, *frame, all)
        }
        _ => Vec::new(),
    }
}
