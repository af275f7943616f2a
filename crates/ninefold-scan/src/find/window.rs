//! The size of a lattice, and the nine by nine cells of it that are likeliest to be a grid.

use super::CLEAR;
use super::lattice::{FAINTEST_SIDE, Lattice, Place};
use super::lines::Lines;
use super::view::View;
use crate::SIDES;
use crate::mesh::Mesh;
use crate::point::Point;
use std::ops::RangeInclusive;

const RIGHT: usize = 0;
const DOWN: usize = 1;
/// Many apps draw no outer border, so its sides count for less.
const BORDER_WEIGHT: f32 = 0.4;
/// A window with this share of its inner sides does not straddle a gap between grids.
const WHOLE: f32 = 0.95;
const FEWEST_NODES: usize = 9;
/// What is left of a lattice may be another grid if it has this many nodes.
const NODES_OF_A_GRID: usize = 50;

pub(super) struct Window {
    /// Nine by nine cells.
    mesh: Mesh,
    /// Those of its whole lattice, if that is a square that can be read.
    whole: Option<Mesh>,
    /// How many of its inner sides were seen.
    pub share: f32,
    /// The rows and the columns of the whole lattice.
    pub cells: [usize; 2],
    /// How many of the whole lattice's inner sides were seen.
    own_share: f32,
    /// Whether another grid shares one of its corner boxes, as in a samurai.
    pub shares_a_box: bool,
    /// The top left of the mesh in its lattice.
    corner: Place,
}

impl Window {
    /// Grids that touch, or stand a cell apart, grow into one lattice, so each is taken out of it in turn.
    pub fn all_of(mut lattice: Lattice, lines: &Lines, view: &View) -> Vec<Self> {
        let mut windows = Vec::new();
        while let Some(window) = Self::of(&lattice, lines, view) {
            let [top, left] = window.corner;
            let is_inside = |[row, column]: Place| {
                (top..=top + 9).contains(&row) && (left..=left + 9).contains(&column)
            };
            let before = lattice.nodes.len();
            lattice.nodes.retain(|&place, _| !is_inside(place));
            let rest = lattice.nodes.len();
            let may_have_more = window.is_of_nines() && (NODES_OF_A_GRID..before).contains(&rest);
            windows.push(window);
            if !may_have_more {
                break;
            }
        }
        windows
    }

    fn of(lattice: &Lattice, lines: &Lines, view: &View) -> Option<Self> {
        if lattice.nodes.len() < FEWEST_NODES {
            return None;
        }
        let rows = span(lattice, 0, extent(lattice, 1)?)?;
        // Other rows may belong to other grids.
        let columns = span(lattice, 1, rows.0..=rows.0 + rows.1)?;
        let starts = |(first, count): (i32, i32)| {
            (first + count - 9).min(first) - 1..=(first + count - 9).max(first) + 1
        };
        let corners = starts(rows).flat_map(|top| starts(columns).map(move |left| [top, left]));
        let score = |&corner: &Place| {
            let [inner, border] = sides_seen(lattice, corner, [9, 9]);
            inner + BORDER_WEIGHT * border
        };
        let [top, left] =
            corners.map(|corner| (score(&corner), corner)).max_by(|a, b| a.0.total_cmp(&b.0))?.1;

        let mesh = mesh_in(lattice, [top, left], 9);
        let evenness = evenness(&mesh);
        let share_of = |corner, [rows, columns]: [i32; 2]| {
            let inner = rows * (columns - 1) + columns * (rows - 1);
            sides_seen(lattice, corner, [rows, columns])[0] / inner.max(1) as f32
        };
        let is_whole_at =
            |[down, right]: Place| share_of([top + down, left + right], [9, 9]) >= WHOLE;
        let side = rows.1 as usize;
        let in_picture = |mesh: &Mesh| {
            Mesh::from_fn(mesh.side, |row, column| view.in_picture(mesh.corner(row, column)))
        };
        let is_readable = rows.1 == columns.1 && side != 9 && SIDES.contains(&side);
        let whole = is_readable.then(|| mesh_in(lattice, [rows.0, columns.0], side));
        let own_evenness = whole.as_ref().map_or(evenness, self::evenness);
        Some(Self {
            whole: whole.as_ref().map(in_picture),
            mesh: in_picture(&mesh),
            share: evenness * share_on_lines(&mesh, lines),
            cells: [rows.1 as usize, columns.1 as usize],
            own_share: own_evenness * share_of([rows.0, columns.0], [rows.1, columns.1]),
            shares_a_box: [[6, 6], [6, -6], [-6, 6], [-6, -6]].into_iter().any(is_whole_at),
            corner: [top, left],
        })
    }

    /// Where the cells of its grid are, unless that has a size that cannot be read.
    pub fn grid(&self) -> Option<Mesh> {
        match self.is_other_size() {
            true => self.whole.clone(),
            false => Some(self.mesh.clone()),
        }
    }

    /// Whether its grid has nearly all its lines.
    pub fn is_clear(&self) -> bool {
        self.share_of_lines() >= CLEAR
    }

    /// How many of its lines were seen, for a grid of the size that it seems to have.
    fn share_of_lines(&self) -> f32 {
        if self.is_other_size() { self.own_share } else { self.share }
    }

    /// A heading or a neighbour may add cells one way, and shadow may hide some.
    pub fn is_nine(&self) -> bool {
        let [rows, columns] = self.cells;
        rows.min(columns) >= 7 && !self.is_other_size()
    }

    /// Whether it has nearly all the lines of one or more 9×9 grids, and no others.
    pub fn is_clear_nine(&self) -> bool {
        self.is_of_nines() && self.share >= CLEAR
    }

    /// Grids that touch count as one of eighteen cells or more.
    fn is_of_nines(&self) -> bool {
        self.cells.contains(&9) && self.cells.iter().all(|cells| cells % 9 == 0)
    }

    pub fn is_other_size(&self) -> bool {
        let [rows, columns] = self.cells;
        let is_square = rows == columns && rows >= 4 && rows != 9;
        (is_square && self.own_share >= 0.8) || (rows.min(columns) >= 11 && self.own_share >= 0.7)
    }

    fn pitch(&self) -> f32 {
        (self.mesh.corner(9, 9) - self.mesh.corner(0, 0)).length()
            / (9.0 * std::f32::consts::SQRT_2)
    }

    /// The larger and the clearer of two grids is the one that was meant.
    pub fn weight(&self) -> f32 {
        match self.is_other_size() {
            true => self.own_share * (self.cells[0] * self.cells[1]) as f32,
            false => self.pitch() * self.share * self.share,
        }
    }

    /// Whether it is so clear and so large that no other search could find a better one.
    pub fn is_the_subject(&self, least_share: f32, picture: Point) -> bool {
        let is_large = 9.0 * self.pitch() >= 0.3 * picture.x.min(picture.y);
        let is_whole = self.cells.iter().all(|&cells| cells >= 9);
        self.share >= least_share && is_large && is_whole
    }

    /// Whether the middle of the other lies in its lattice, roughly.
    pub fn covers(&self, other: &Self) -> bool {
        let reach = self.cells[0].max(9) as f32 - 4.5;
        (self.mesh.corner(4, 4) - other.mesh.corner(4, 4)).length() < reach * self.pitch()
    }

    /// Whether the two cannot be grids side by side.
    pub fn overlaps(&self, other: &Self) -> bool {
        let reach = |window: &Self| {
            let side = if window.is_other_size() { window.cells[0] } else { 9 };
            0.39 * side as f32 * window.pitch()
        };
        (self.middle() - other.middle()).length() < reach(self) + reach(other)
    }

    /// Some of the lines of a page of grids pass for a larger one, which is less clear.
    pub fn is_made_of_lines_of(&self, grid: &Self) -> bool {
        let is_coarser = self.pitch() > 1.8 * grid.pitch();
        is_coarser && grid.cells == [9, 9] && grid.share > self.share && self.covers(grid)
    }

    /// Some lines of a large grid, with strokes of its symbols, pass for a less clear one.
    pub fn is_muddle_of(&self, grid: &Self) -> bool {
        const LESS_CLEAR: f32 = 0.9;
        let is_large_grid = grid.whole.is_some() && grid.cells[0] > 9 && grid.own_share >= WHOLE;
        is_large_grid && self.share_of_lines() < LESS_CLEAR && grid.covers(self)
    }

    pub fn is_at_place_of(&self, other: &Self) -> bool {
        self.has_pitch_of(other) && self.covers(other)
    }

    fn middle(&self) -> Point {
        self.grid().map_or(self.mesh.corner(4, 4), |grid| grid.middle())
    }

    pub fn has_pitch_of(&self, other: &Self) -> bool {
        (0.8..1.25).contains(&(self.pitch() / other.pitch()))
    }
}

/// The cells of a lattice from a corner on. In a killer, some nodes settle on a cage's outline
/// beside their line, as often on one side as on the other. So a mesh that wavers a little is smoothed.
fn mesh_in(lattice: &Lattice, [top, left]: Place, side: usize) -> Mesh {
    const WAVERING: f32 = 0.9;
    const FURTHEST_OUTLINE: f32 = 0.3;
    let corner =
        |row, column| lattice.position([top as f32 + row as f32, left as f32 + column as f32]);
    let mesh = Mesh::from_fn(side, corner);
    if evenness(&mesh) < WAVERING { mesh.smoothed(FURTHEST_OUTLINE).unwrap_or(mesh) } else { mesh }
}

/// 1 if the mesh bends no more than a page does, and down to 0 for one that has strayed.
fn evenness(mesh: &Mesh) -> f32 {
    const GENTLE_BEND: f32 = 0.13;
    let bend = |[a, b, c]: [Point; 3]| ((c - b) - (b - a)).length() / (0.5 * (c - a).length());
    let mut sharp = 0.0_f32;
    for line in 0..=mesh.side {
        for first in 0..mesh.side - 1 {
            let in_row = bend([0, 1, 2].map(|step| mesh.corner(line, first + step)));
            let in_column = bend([0, 1, 2].map(|step| mesh.corner(first + step, line)));
            sharp += (in_row - GENTLE_BEND).max(0.0) + (in_column - GENTLE_BEND).max(0.0);
        }
    }
    1.0 / (1.0 + sharp)
}

/// How many of a mesh's inner sides lie on lines.
fn share_on_lines(mesh: &Mesh, lines: &Lines) -> f32 {
    let mut seen = 0_u8;
    for line in 1..9 {
        for cell in 0..9 {
            let in_row =
                [mesh.corner(line, cell), mesh.corner(line, cell + 1), mesh.corner(line + 1, cell)];
            let in_column =
                [mesh.corner(cell, line), mesh.corner(cell + 1, line), mesh.corner(cell, line + 1)];
            for [start, end, aside] in [in_row, in_column] {
                seen += u8::from(lines.side(start, end - start, aside - start) >= FAINTEST_SIDE);
            }
        }
    }
    f32::from(seen) / 144.0
}

/// The rows that have nodes, and the one before them, or the columns if `axis` is 1.
fn extent(lattice: &Lattice, axis: usize) -> Option<RangeInclusive<i32>> {
    let indices = lattice.nodes.keys().map(move |place| place[axis]);
    Some(indices.clone().min()? - 1..=indices.max()?)
}

/// The first row and the number of rows, or of columns if `axis` is 1. A row counts if it has many
/// of the sides between its cells, in the range `across`.
fn span(lattice: &Lattice, axis: usize, across: RangeInclusive<i32>) -> Option<(i32, i32)> {
    let sides_in = |line: i32| {
        let has_side = |&other: &i32| match axis {
            0 => lattice.has_side([line, other], DOWN),
            _ => lattice.has_side([other, line], RIGHT),
        };
        across.clone().filter(has_side).count()
    };
    let fullest = extent(lattice, axis)?.max_by_key(|&line| sides_in(line))?;
    let is_full = |line: &i32| 2 * sides_in(*line) > sides_in(fullest);
    let before = (1..).map(|step| fullest - step).take_while(is_full).count() as i32;
    let after = (1..).map(|step| fullest + step).take_while(is_full).count() as i32;
    Some((fullest - before, before + 1 + after))
}

/// How many inner sides of these cells were seen, and how many of their border.
fn sides_seen(lattice: &Lattice, [top, left]: Place, [rows, columns]: [i32; 2]) -> [f32; 2] {
    let mut seen = [0.0; 2];
    for row in 0..=rows {
        for column in 0..=columns {
            let place = [top + row, left + column];
            if column < columns && lattice.has_side(place, RIGHT) {
                seen[usize::from(row % rows == 0)] += 1.0;
            }
            if row < rows && lattice.has_side(place, DOWN) {
                seen[usize::from(column % columns == 0)] += 1.0;
            }
        }
    }
    seen
}
