//! Where the cells of a grid lie in a picture.

use crate::point::Point;

#[derive(Clone)]
pub(crate) struct Mesh {
    /// The cells along it.
    pub side: usize,
    /// Those of all the cells, in reading order.
    corners: Vec<Point>,
}

impl Mesh {
    /// `corner` takes a row and a column, each up to `side`.
    pub fn from_fn(side: usize, corner: impl Fn(usize, usize) -> Point) -> Self {
        let lines = side + 1;
        let corners = (0..lines * lines).map(|index| corner(index / lines, index % lines));
        Self { side, corners: corners.collect() }
    }

    #[inline]
    pub fn corner(&self, row: usize, column: usize) -> Point {
        self.corners[row * (self.side + 1) + column]
    }

    /// The point that lies this many cells from the top left. It may be a little outside.
    #[inline]
    pub fn at(&self, place: Point) -> Point {
        let [column, row] = [place.x, place.y].map(|cells| (cells as i32).max(0) as usize);
        let [column, row] = [column, row].map(|line| line.min(self.side - 1));
        let across = place.x - column as f32;
        let on_line = |row| self.corner(row, column).towards(self.corner(row, column + 1), across);
        on_line(row).towards(on_line(row + 1), place.y - row as f32)
    }

    /// The grid's own corners, with the clock from the top left.
    pub fn outline(&self) -> [Point; 4] {
        let last = self.side;
        [(0, 0), (0, last), (last, last), (last, 0)].map(|(row, column)| self.corner(row, column))
    }

    /// The side of a square with the area of a cell.
    pub fn pitch(&self) -> f32 {
        let [first, second, third, fourth] = self.outline();
        ((third - first).cross(fourth - second).abs() / 2.0).sqrt() / self.side as f32
    }

    pub fn middle(&self) -> Point {
        self.at(Point::new(0.5, 0.5) * self.side as f32)
    }

    /// Whether a picture of this width and height shows the digits of all the cells.
    pub fn lies_within(&self, size: Point) -> bool {
        let slack = 0.25 * self.pitch();
        let is_within = |length: f32, most: f32| (-slack..most + slack).contains(&length);
        self.corners.iter().all(|at| is_within(at.x, size.x) && is_within(at.y, size.y))
    }

    /// Whether such a picture lacks more cells than the few of a corner.
    pub fn is_cut_off(&self, size: Point) -> bool {
        let is_shown = |cell: &usize| {
            let [column, row] = [cell % self.side, cell / self.side].map(|line| line as f32 + 0.5);
            let at = self.at(Point::new(column, row));
            (0.0..size.x).contains(&at.x) && (0.0..size.y).contains(&at.y)
        };
        let cells = self.side * self.side;
        cells - (0..cells).filter(is_shown).count() > self.side / 2
    }

    /// The same with each line a gentle curve, unless that would move a corner by more than this
    /// share of a cell.
    pub fn smoothed(&self, furthest: f32) -> Option<Self> {
        let along_rows = |mesh: &Self| {
            let corners = mesh.corners.chunks(self.side + 1).flat_map(nearest_parabola).collect();
            Self { side: self.side, corners }
        };
        let turned = along_rows(self).posed(1);
        let smooth = along_rows(&turned).posed(3);
        let reach = furthest * self.pitch();
        let is_near = |(&old, &new): (&Point, &Point)| (new - old).length() <= reach;
        self.corners.iter().zip(&smooth.corners).all(is_near).then_some(smooth)
    }

    /// The same grid after this many quarter turns against the clock. From four on, it is then
    /// seen in a mirror.
    pub fn posed(&self, pose: usize) -> Self {
        let last = self.side;
        let mut mesh = self.clone();
        for _ in 0..pose % 4 {
            mesh = Self::from_fn(last, |row, column| mesh.corner(column, last - row));
        }
        if pose >= 4 {
            mesh = Self::from_fn(last, |row, column| mesh.corner(row, last - column));
        }
        mesh
    }
}

/// The points at even steps along the parabola of least squares.
fn nearest_parabola(points: &[Point]) -> Vec<Point> {
    let count = points.len() as f32;
    // These three are orthogonal over the points, so each is fitted by itself.
    let terms = |index: usize| {
        let from_middle = index as f32 - (count - 1.0) / 2.0;
        [1.0, from_middle, from_middle * from_middle - (count * count - 1.0) / 12.0]
    };
    let mut fitted = vec![Point::default(); points.len()];
    for term in 0..3 {
        let values = (0..points.len()).map(|index| terms(index)[term]);
        let size: f32 = values.clone().map(|value| value * value).sum();
        let weighed = points.iter().zip(values.clone());
        let factor = weighed.fold(Point::default(), |sum, (&at, value)| sum + at * (value / size));
        fitted.iter_mut().zip(values).for_each(|(at, value)| *at = *at + factor * value);
    }
    fitted
}
