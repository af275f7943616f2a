//! Lines. Those that take the same step run side by side, and those that cross are seen to.

use super::line_styles::{BROAD, Style, Styles};
use super::{Artwork, Item, line_ends};
use ninefold_core::grid::Cell;
use ninefold_core::ink::{Outline, Pen, Point, Primitive, WHITE};
use ninefold_core::rules::decoration::{Decoration, End, Line, centre, letter};
use ninefold_core::sorting::SharedSort;
use std::collections::{BTreeSet, HashMap, HashSet};

/// The distance between lines that run side by side, and the most that they spread in all.
const LANE: f32 = 0.18;
const ALL_LANES: f32 = 0.6;

/// Lines that are drawn as one: the branches of a thermometer, or the shafts of one circle.
struct Tree<'a> {
    sentence: &'a str,
    style: Style,
    branches: Vec<&'a Line>,
}

/// The trees that take each step, by their indices. A step's cells are in reading order.
type Lanes = HashMap<[Cell; 2], Vec<usize>>;

pub(super) fn draw_pills(items: &[Item], artwork: &mut Artwork) {
    for item in items {
        if let Decoration::Line(Line { ends: [End::Pill(cells), _], pen, .. }) = &item.decoration {
            let centres = cells.iter().copied().map(centre).collect();
            artwork.under_grid.extend(line_ends::pill(centres, *pen));
        }
    }
}

pub(super) fn draw(
    items: &[Item],
    styles: &Styles,
    filled: &BTreeSet<Cell>,
    artwork: &mut Artwork,
) {
    let mut trees = trees(items, styles);
    // A thin line shows on top of a broad one, and needs no lane beside it.
    trees.order_by(|tree| !is_broad(tree.branches[0]));
    let (broad, thin) = trees.split_at(trees.partition_point(|tree| is_broad(tree.branches[0])));
    draw_trees(broad, filled, artwork);
    draw_trees(thin, filled, artwork);
    for item in items {
        if let Decoration::Guide { ends, pen } = item.decoration {
            artwork.under_grid.push(Outline::Open(ends.into()).stroked(pen));
        }
    }
}

fn is_broad(line: &Line) -> bool {
    line.pen.width >= BROAD
}

fn trees<'a>(items: &'a [Item], styles: &Styles) -> Vec<Tree<'a>> {
    let mut trees: Vec<Tree> = Vec::new();
    for item in items {
        let Decoration::Line(line) = &item.decoration else { continue };
        let has_root = line.ends[0] != End::Plain && line.ends[0] != line.ends[1];
        let is_its_tree = |tree: &&mut Tree| {
            let first = tree.branches[0];
            let is_branch = has_root && first.cells[0] == line.cells[0];
            (is_branch || first == line) && tree.sentence == item.sentence
        };
        match trees.iter_mut().find(is_its_tree) {
            Some(tree) => tree.branches.push(line),
            None => trees.push(Tree {
                sentence: &item.sentence,
                style: styles.of_item(item),
                branches: vec![line],
            }),
        }
    }
    trees
}

fn step(a: Cell, b: Cell) -> [Cell; 2] {
    [a.min(b), a.max(b)]
}

fn lanes(trees: &[Tree]) -> Lanes {
    let mut lanes = Lanes::new();
    for (index, tree) in trees.iter().enumerate() {
        for pair in tree.branches.iter().flat_map(|line| line.cells.windows(2)) {
            let sharing = lanes.entry(step(pair[0], pair[1])).or_default();
            if sharing.last() != Some(&index) {
                sharing.push(index);
            }
        }
    }
    lanes
}

fn draw_trees(trees: &[Tree], filled: &BTreeSet<Cell>, artwork: &mut Artwork) {
    let lanes = lanes(trees);
    let mut covered: HashSet<Cell> = HashSet::new();
    let mut ends = Vec::new();
    for (index, tree) in trees.iter().enumerate() {
        let cells = || tree.branches.iter().flat_map(|line| &line.cells);
        let mut pen = tree.branches[0].pen;
        let mut steps = tree.branches.iter().flat_map(|line| line.cells.windows(2));
        if steps.any(|pair| lanes[&step(pair[0], pair[1])].len() > 1) {
            pen.width = pen.width.min(BROAD);
        }
        let mut runs = Vec::new();
        for line in &tree.branches {
            let mut points = points_in_lane(&line.cells, index, &lanes);
            let cells = [line.cells[0], line.cells[line.cells.len() - 1]];
            let have_digits = cells.map(|cell| filled.contains(&cell));
            ends.extend(draw_ends(line, cells.map(centre), have_digits, &mut points));
            ends.extend(letter_on(&points, tree.style, pen));
            runs.extend(split_at_jumps(&line.cells, &points, pen, artwork));
        }
        // A white edge keeps a line from merging with one that is there already.
        let is_crossing = pen.width >= BROAD && cells().any(|cell| covered.contains(cell));
        let edge = is_crossing.then_some(Pen::new(pen.width + 0.07, WHITE));
        for pen in [edge, Some(pen), tree.style.overlay(pen)].into_iter().flatten() {
            artwork.under_grid.extend(runs.iter().map(|run| run.clone().stroked(pen)));
        }
        covered.extend(cells());
    }
    artwork.under_grid.extend(ends);
}

/// The centres of a line's cells, moved aside where it shares a step with other trees.
fn points_in_lane(cells: &[Cell], tree: usize, lanes: &Lanes) -> Vec<Point> {
    let shift = |pair: &[Cell]| {
        let [first, second] = step(pair[0], pair[1]);
        let sharing = &lanes[&[first, second]];
        let count = sharing.len() as f32;
        let lane = sharing.partition_point(|&other| other < tree) as f32 - (count - 1.0) / 2.0;
        let across = (centre(second) - centre(first)).unit().turned();
        (across, lane * LANE.min(ALL_LANES / count))
    };
    let shifts: Vec<(Point, f32)> = cells.windows(2).map(shift).collect();
    let point = |(index, &cell): (usize, &Cell)| {
        let before = shifts[index.saturating_sub(1)];
        let after = shifts[index.min(shifts.len() - 1)];
        centre(cell) + meeting_point(before, after)
    };
    cells.iter().enumerate().map(point).collect()
}

/// Where two steps meet, if each is moved from a cell's centre by a distance in a direction.
fn meeting_point((first, a): (Point, f32), (second, b): (Point, f32)) -> Point {
    let sine = first.turned().dot(second);
    if sine.abs() < 0.5 {
        return if a.abs() > b.abs() { first * a } else { second * b };
    }
    (first.turned() * b - second.turned() * a) * (1.0 / sine)
}

/// Gives the shapes at both ends, and moves the line's first and last points to meet them.
fn draw_ends(
    line: &Line,
    centres: [Point; 2],
    have_digits: [bool; 2],
    points: &mut [Point],
) -> Vec<Primitive> {
    let last = points.len() - 1;
    let inwards = [points[1] - points[0], points[last - 1] - points[last]].map(Point::unit);
    let mut shapes = Vec::new();
    for (which, index) in [0, last].into_iter().enumerate() {
        let end = &line.ends[which];
        if *end == End::Arrowhead && have_digits[which] {
            points[index] = line_ends::before_digit(points[index], inwards[which]);
        }
        let at = if *end == End::Arrowhead { points[index] } else { centres[which] };
        shapes.extend(line_ends::draw(end, at, inwards[which], line.pen));
        points[index] = line_ends::stop(end, points[index], inwards[which]);
    }
    shapes
}

fn letter_on(points: &[Point], style: Style, pen: Pen) -> Vec<Primitive> {
    let Style::Lettered(number) = style else { return Vec::new() };
    // It is off the middle of the step, where the grid's line would cross it.
    let at = points[0] + (points[1] - points[0]) * 0.32;
    let badge = Outline::circle(at, 0.14).filled_and_stroked(WHITE, Pen::new(0.03, pen.colour));
    // A number would pass for a clue, and so would a letter that a large grid has as a digit.
    let label = letter(usize::from(b'P' - b'A') + number - 1);
    vec![badge, Primitive::text(at, label, 0.21, 0.22)]
}

/// The stretches of a line whose cells touch. Links are drawn between them.
fn split_at_jumps(
    cells: &[Cell],
    points: &[Point],
    pen: Pen,
    artwork: &mut Artwork,
) -> Vec<Outline> {
    let touch = |&a: &Cell, &b: &Cell| (centre(a) - centre(b)).length() < 1.5;
    let mut runs = Vec::new();
    let mut start = 0;
    for run in cells.chunk_by(touch) {
        if start > 0 {
            artwork.link(points[start - 1], points[start], Pen::new(0.035, pen.colour));
        }
        let mut own = points[start..start + run.len()].to_vec();
        if let [only] = own[..] {
            // A step of no length is drawn as a dot.
            own.push(only);
        }
        runs.push(Outline::Open(own));
        start += run.len();
    }
    runs
}

pub(super) fn sample(line: &Line, style: Style) -> Vec<Primitive> {
    let reach = |end: &End| if *end == End::Plain { 0.95 } else { 0.75 };
    let mut points = [Point(-reach(&line.ends[0]), 0.0), Point(reach(&line.ends[1]), 0.0)];
    let mut parts = Vec::new();
    if let End::Pill(_) = line.ends[0] {
        parts.extend(line_ends::pill(vec![points[0], Point(-0.2, 0.0)], line.pen));
        points[0].0 = -0.2;
    }
    let bare = Line { ends: line.ends.clone().map(without_cells), ..line.clone() };
    let ends = draw_ends(&bare, points, [false; 2], &mut points);
    // It is drawn broader, so that its pattern can be seen at the size of text.
    let pen = Pen { width: 1.5 * line.pen.width, ..line.pen };
    for pen in [Some(pen), style.overlay(pen)].into_iter().flatten() {
        parts.push(Outline::Open(points.into()).stroked(pen));
    }
    parts.extend(ends);
    let number = letter_on(&[Point::ZERO; 2], style, pen);
    parts.extend(number.iter().map(|part| part.placed(Point::ZERO, 2.6)));
    parts
}

fn without_cells(end: End) -> End {
    if let End::Pill(_) = end { End::Pill(Vec::new()) } else { end }
}
