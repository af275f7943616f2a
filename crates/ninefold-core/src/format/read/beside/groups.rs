//! Groups of cells, perhaps with a number, as a list gives them: an object, a list or a line each.
//!
//! Nothing here goes by the names of keys. Every way to cut the items into cells and other numbers
//! is tried, with every way to write a cell. A wrong way soon leaves the grid or meets a cell twice.

use super::atoms::{self, Atom};
use crate::format::read::syntax::value::{Data, Value};
use crate::grid::{Cell, Digit, Shape};
use crate::rules::geometry::pieces;

#[derive(Clone, PartialEq)]
pub struct Group {
    pub cells: Vec<Cell>,
    /// What a list of sums may call it.
    pub label: String,
    /// The other numbers of its item, each under its key or its place. One may be its sum.
    pub numbers: Vec<(String, u32)>,
}

/// How well a reading goes with custom, where the data would also fit with rows for columns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Unusual,
    /// A pair has its row first.
    Usual,
    /// The cells say which is their row, or the groups come in reading order.
    Evident,
}

/// Groups that share no cell.
#[derive(Clone, PartialEq)]
pub struct Layout {
    pub shape: Shape,
    pub groups: Vec<Group>,
    pub fit: Fit,
    /// Whether the cells have names such as `r1c2`, which leave no doubt of where counting starts.
    pub has_names: bool,
    /// The digits that came with the cells.
    pub digits: Vec<(Cell, Digit)>,
}

impl Layout {
    pub const fn new(shape: Shape, groups: Vec<Group>) -> Self {
        Self { shape, groups, fit: Fit::Evident, has_names: false, digits: Vec::new() }
    }

    pub fn cell_count(&self) -> usize {
        self.groups.iter().map(|group| group.cells.len()).sum()
    }

    pub fn is_partition(&self) -> bool {
        self.cell_count() == self.shape.cell_count()
    }

    pub fn is_connected(&self) -> bool {
        self.groups.iter().all(|group| pieces(&group.cells).len() == 1)
    }

    fn is_in_reading_order(&self) -> bool {
        self.groups.len() > 3 && self.groups.is_sorted_by_key(|group| group.cells[0])
    }

    fn transposed(&self) -> Self {
        let mut other = self.clone();
        let turn = |cell: &mut Cell| *cell = Cell::new(cell.column(), cell.row());
        for group in &mut other.groups {
            group.cells.iter_mut().for_each(turn);
            group.cells.sort_unstable();
        }
        other.digits.iter_mut().for_each(|(cell, _)| turn(cell));
        other
    }
}

/// A way to cut an item into its cells and its other numbers.
#[derive(Clone, Copy)]
enum Cut<'a> {
    /// The cells are under this key.
    Key(&'a str),
    /// The cells are those atoms that name one.
    Names,
    /// So many numbers come before the cells, and so many after.
    Ends(usize, usize),
}

/// A way to write a cell in numbers.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Names,
    Pairs,
    Indices,
    /// `23` for row 2 and column 3.
    TwoDigits,
}

struct Item {
    label: String,
    cells: Vec<Atom>,
    numbers: Vec<(String, u32)>,
}

/// Every way to read a value as groups on a grid of this shape.
pub fn layouts(value: &Value, shape: Shape) -> Vec<Layout> {
    let mut found = Vec::new();
    each_cut(value, shape.cell_count(), |items| add_layouts(items, shape, &mut found));
    // To most programs x is the column, but not to all.
    if value.items().first().is_some_and(has_x) {
        let turned =
            |own: &Layout| Layout { fit: Fit::Unusual, has_names: false, ..own.transposed() };
        found.extend(found.iter().map(turned).collect::<Vec<_>>());
    }
    found
}

/// The shapes whose cells some reading of a value has once each. The cuts are the dear part, and
/// serve for all shapes.
pub fn divided_shapes(value: &Value, shapes: impl Iterator<Item = Shape>) -> Vec<Shape> {
    // Most values are too short for any, since each cell takes a character at least.
    let length = value.to_json().len();
    let shapes: Vec<Shape> = shapes.filter(|shape| shape.cell_count() <= length).collect();
    let Some(most_items) = shapes.iter().map(|shape| shape.cell_count()).max() else {
        return Vec::new();
    };
    let mut divided = Vec::new();
    each_cut(value, most_items, |items| {
        let atoms = items.iter().flat_map(|item| &item.cells);
        // A cell takes one to three atoms, and only zeros may be padding.
        let fewest = atoms.clone().filter(|&atom| *atom != Atom::Number(0)).count() / 3;
        let counts = fewest.max(items.len())..=atoms.count();
        for &shape in shapes.iter().filter(|shape| counts.contains(&shape.cell_count())) {
            let mut found = Vec::new();
            add_layouts(items, shape, &mut found);
            divided.extend(found.iter().any(Layout::is_partition).then_some(shape));
        }
    });
    divided
}

/// Shows `visit` each way to cut a value into no more than `most` items.
fn each_cut(value: &Value, most: usize, mut visit: impl FnMut(&[Item])) {
    for items in lists_of_items(value) {
        let Some(first) = items.first().filter(|_| items.len() <= most) else { continue };
        let atoms: Vec<Vec<Atom>> = items.iter().map(atoms::in_value).collect();
        let keys = first.items().iter().filter_map(|item| item.key.as_deref()).map(Cut::Key);
        let ends = (0..4).flat_map(|before| (0..3).map(move |after| Cut::Ends(before, after)));
        for way in keys.take(16).chain([Cut::Names]).chain(ends) {
            let cut_items = items.iter().zip(&atoms).map(|(item, atoms)| cut(item, atoms, way));
            if let Some(cut_items) = cut_items.collect::<Option<Vec<Item>>>() {
                visit(&cut_items);
            }
        }
    }
}

fn has_x(value: &Value) -> bool {
    value.key() == "x" || value.items().iter().any(has_x)
}

/// The ways to read a value as one plain list of cells.
pub fn cell_lists(value: &Value, shape: Shape) -> Vec<Vec<Cell>> {
    let item = Item { label: String::new(), cells: atoms::in_value(value), numbers: Vec::new() };
    let mut found = Vec::new();
    if !item.cells.is_empty() {
        add_layouts(&[item], shape, &mut found);
    }
    found.into_iter().flat_map(|layout| layout.groups).map(|group| group.cells).collect()
}

/// The key under which items have a number for each of their cells, such as a cage's digits.
pub fn second_list(value: &Value) -> Option<&str> {
    let is_list =
        |field: &Value| field.key.is_some() && field.text().is_none() && !field.is_object();
    let has_twin = |item: &Value, field: &Value| {
        let is_as_long =
            |other: &&Value| is_list(other) && other.items().len() == field.items().len();
        item.items().iter().filter(is_as_long).count() > 1
    };
    let goes_with_cells = |field: &&Value| {
        let is_twin_in = |item: &Value| item.get(field.key()).is_none_or(|own| has_twin(item, own));
        is_list(field) && value.items().iter().all(is_twin_in)
    };
    let fields = value.items().iter().flat_map(|item| item.items().iter().take(16));
    fields.rev().find(goes_with_cells).map(Value::key)
}

/// A list's own items. In text, an item is a line, two lines, an item of YAML, or ends at a sign.
pub fn lists_of_items(value: &Value) -> Vec<Vec<Value>> {
    let Some(text) = value.text() else { return vec![value.items().to_vec()] };
    let lines: Vec<&str> = text.lines().collect();
    let dashed = lines.iter().find(|line| line.trim_start().starts_with("- "));
    let dash = dashed.map(|line| &line[..=line.find('-').unwrap_or(0)]);
    let joined = |lines: &[&str]| lines.join("\n");
    let ways: [Vec<String>; 4] = [
        match dash {
            Some(dash) => lines.chunk_by(|_, next| !next.starts_with(dash)).map(joined).collect(),
            None => lines.chunks(1).map(joined).collect(),
        },
        lines.chunks(2).map(joined).collect(),
        text.split([';', '|', '/']).map(str::to_owned).collect(),
        // `2.3` may be a cell, and no fraction.
        lines.iter().filter(|_| text.contains('.')).map(|line| line.replace('.', " ")).collect(),
    ];
    // A heading, or a count of the groups, is no item.
    let is_item = |text: &String| {
        let atoms = atoms::in_text(text);
        atoms.iter().any(Atom::is_cell) || atoms.iter().filter_map(Atom::number).count() > 1
    };
    let item = |text: String| Value::new(value.place, Data::Quoted(text));
    ways.into_iter().map(|way| way.into_iter().filter(is_item).map(item).collect()).collect()
}

fn cut(item: &Value, atoms: &[Atom], way: Cut) -> Option<Item> {
    let numbers: Vec<u32> = atoms.iter().filter_map(Atom::number).collect();
    let by_place = |numbers: &[u32]| {
        numbers.iter().enumerate().map(|(place, &number)| (place.to_string(), number)).collect()
    };
    let names: Vec<Atom> = atoms.iter().filter(|atom| atom.is_cell()).cloned().collect();
    let (cells, mut numbers): (_, Vec<_>) = match way {
        Cut::Key(key) => {
            let number = |other: &Value| {
                Some((other.key().to_owned(), atoms::whole_number(other.text()?.trim())?))
            };
            (atoms::in_value(item.get(key)?), item.items().iter().filter_map(number).collect())
        }
        Cut::Names => (names, by_place(&numbers)),
        Cut::Ends(..) if names.iter().any(|name| matches!(name, Atom::Cell(..))) => return None,
        Cut::Ends(before, after) => {
            let end = numbers.len().checked_sub(after)?;
            let cells = numbers.get(before..end)?.iter().map(|&number| Atom::Number(number));
            (cells.collect(), by_place(&[&numbers[..before], &numbers[end..]].concat()))
        }
    };
    numbers.extend(atoms::whole_number(item.key()).map(|number| ("key".to_owned(), number)));
    (!cells.is_empty()).then(|| Item { label: item.key().to_owned(), cells, numbers })
}

fn add_layouts(items: &[Item], shape: Shape, found: &mut Vec<Layout>) {
    let styles = [Style::Names, Style::Pairs, Style::Indices, Style::TwoDigits];
    let bare = styles.map(|style| (style, false));
    let ways = bare.into_iter().chain([(Style::Pairs, true), (Style::Indices, true)]);
    for ((style, has_digits), first) in ways.flat_map(|way| [(way, 1), (way, 0)]) {
        let Some(mut layout) = layout_of(items, style, has_digits, first, shape) else { continue };
        // A few cells with a digit each may as well be twice as many cells.
        if !layout.digits.is_empty() && !layout.is_partition() {
            continue;
        }
        let has_letters = matches!(items[0].cells[0], Atom::Square(..));
        if style == Style::Indices || style == Style::Names && !has_letters {
            layout.has_names = style == Style::Names && first == 1;
            found.push(layout);
            continue;
        }
        let mut other = layout.transposed();
        (layout.fit, other.fit) = match (layout.is_in_reading_order(), other.is_in_reading_order())
        {
            (true, false) => (Fit::Evident, Fit::Unusual),
            (false, true) if has_letters => (Fit::Unusual, Fit::Evident),
            (false, true) => (Fit::Usual, Fit::Usual),
            _ if has_letters => (Fit::Usual, Fit::Usual),
            _ => (Fit::Usual, Fit::Unusual),
        };
        found.extend([layout, other]);
    }
}

/// `has_digits` says that a digit or a 0 follows each cell. Counting starts at `first`.
fn layout_of(
    items: &[Item],
    style: Style,
    has_digits: bool,
    first: u32,
    shape: Shape,
) -> Option<Layout> {
    let side = shape.side() as u32;
    let index = |number: u32| number.checked_sub(first).filter(|&index| index < side);
    let cell_of = |atoms: &[Atom]| {
        let (row, column) = match (style, atoms) {
            (Style::Names, &[Atom::Cell(row, column)]) => (row, column),
            // Many leave out the letter I.
            (Style::Names, &[Atom::Square(10, number)]) if side == 9 => (8 + first, number),
            (Style::Names, &[Atom::Square(letter, number)]) => (letter - 1 + first, number),
            (Style::Pairs, &[Atom::Number(row), Atom::Number(column)]) => (row, column),
            (Style::TwoDigits, &[Atom::Number(both)]) => (both / 10, both % 10),
            (Style::Indices, &[Atom::Number(number)]) => {
                let number = number.checked_sub(first)?;
                (number / side + first, number % side + first)
            }
            _ => return None,
        };
        Some(Cell::new(index(row)? as usize, index(column)? as usize))
    };
    let mut is_taken = vec![false; shape.cell_count()];
    let mut layout = Layout::new(shape, Vec::new());
    let width = if style == Style::Pairs { 2 } else { 1 };
    for item in items {
        let mut cells = Vec::new();
        let written = item.cells.chunks(width + usize::from(has_digits));
        // Where counting starts at 1, zeros may fill a short group up to the length of the others.
        let is_padding =
            |atoms: &[Atom]| first == 1 && atoms.iter().all(|own| *own == Atom::Number(0));
        let padding = written.clone().skip(1).rev().take_while(|atoms| is_padding(atoms)).count();
        for atoms in written.clone().take(written.len() - padding) {
            let cell = cell_of(atoms.get(..width)?)?;
            if has_digits && let number @ 1.. = atoms.get(width)?.number()? {
                layout.digits.push((cell, shape.digit_of(number)?));
            }
            if std::mem::replace(&mut is_taken[shape.index(cell)], true) {
                return None;
            }
            cells.push(cell);
        }
        cells.sort_unstable();
        layout.groups.push(Group {
            cells,
            label: item.label.clone(),
            numbers: item.numbers.clone(),
        });
    }
    Some(layout)
}
