//! Chains: a solid arrow makes its head true, and a dashed one makes it false.

use super::badge::{Badge, band};
use super::{Artist, SAMPLE_PITCH, StepView};
use ninefold_core::ink::{Colour, Outline, Pen, Point, Primitive};
use ninefold_core::rules::decoration::centre;
use ninefold_logic::{Bond, Candidate, Node};

const LINK: Colour = [0x1d, 0x3f, 0x8f];
/// The points on a curve.
const STEPS: u8 = 24;

/// These are in units of the distance between pencil marks.
const WIDTH: f32 = 0.1;
const GAP: f32 = 0.52;
/// How far the middle of an arrow may stand aside, the best first.
const BULGES: [f32; 8] = [0.5, -0.5, 1.0, -1.0, 1.5, -1.5, 2.2, -2.2];

impl Artist<'_> {
    pub(super) fn draw_nodes(&mut self) {
        let nodes = self.view.step.nodes();
        let pitch = self.layout.pitch();
        let mut arriving = None;
        for node in nodes {
            let is_true = match arriving {
                Some(bond) => bond == Bond::Strong,
                None => node.bond() == Some(Bond::Weak),
            };
            let badge = if is_true { Badge::TRUE } else { Badge::FALSE };
            self.pin(node.candidates(), Some(badge));
            if node.candidates().len() > 1 {
                let Badge(_, hue) = badge;
                self.art.lines.extend(band(&self.spots(node), 1.2 * pitch, hue.pale, hue.dark));
            }
            arriving = node.bond();
        }
        for (node, next) in nodes.iter().zip(nodes.iter().cycle().skip(1)) {
            if let Some(bond) = node.bond()
                && let Some((from, to)) = nearest(&self.spots(node), &self.spots(next))
            {
                self.draw_link(from, to, bond);
            }
        }
        let strong = "Strong link: if the first is false, the second is true.";
        self.explain(sample(Badge::FALSE, Bond::Strong, Badge::TRUE), strong);
        let weak = "Weak link: if the first is true, the second is false.";
        self.explain(sample(Badge::TRUE, Bond::Weak, Badge::FALSE), weak);
        if nodes.iter().any(|node| node.candidates().len() > 1) {
            let ends = [Point(-0.55, 0.0), Point(0.55, 0.0)];
            let Badge(_, hue) = Badge::TRUE;
            let mut sample = band(&ends, 1.05, hue.pale, hue.dark);
            sample.extend(ends.iter().flat_map(|&end| Badge::TRUE.at(end, 0.8)));
            self.explain(sample, "A group is true if any of its candidates is.");
        }
    }

    pub(super) fn draw_chains(&mut self) {
        let chains = self.view.step.chains();
        let mut arrows = Vec::new();
        for link in chains.iter().flatten() {
            let badge = if link.is_true() { Badge::TRUE } else { Badge::FALSE };
            self.pin(&[link.candidate()], Some(badge));
        }
        for chain in chains {
            for link in chain {
                let bond = if link.is_true() { Bond::Strong } else { Bond::Weak };
                for &parent in link.parents() {
                    let arrow = (chain[parent].candidate(), link.candidate(), bond);
                    // The cases of a proof may share their last links.
                    if !arrows.contains(&arrow) {
                        arrows.push(arrow);
                    }
                }
            }
        }
        for (from, to, bond) in arrows {
            self.draw_link(self.spot(from), self.spot(to), bond);
        }
        if !chains.is_empty() {
            let solid = "A solid arrow makes a candidate true.";
            self.explain(sample(Badge::FALSE, Bond::Strong, Badge::TRUE), solid);
            let dashed = "A dashed arrow makes it false.";
            self.explain(sample(Badge::TRUE, Bond::Weak, Badge::FALSE), dashed);
        }
    }

    fn spots(&self, node: &Node) -> Vec<Point> {
        node.candidates().iter().map(|&candidate| self.spot(candidate)).collect()
    }

    fn draw_link(&mut self, from: Point, to: Point, bond: Bond) {
        let pitch = self.layout.pitch();
        let path = self.clearest_path(from, to);
        self.art.lines.extend(arrow(&path, bond, pitch));
    }

    /// Of a few curves, the one that crosses least. Running through a mark of the step would read
    /// as a link to it, so that counts for most.
    fn clearest_path(&self, from: Point, to: Point) -> Vec<Point> {
        let pitch = self.layout.pitch();
        let obstacles = self.obstacles(from, to);
        let shape = self.view.position.grid().shape();
        let (right, bottom) = (shape.columns() as f32, shape.rows() as f32);
        let is_off_grid = |at: &Point| at.0.min(at.1) < 0.0 || at.0 > right || at.1 > bottom;
        // Between neighbouring marks, only a wide curve has any length to show.
        let least_bulge = if (to - from).length() < 1.6 * pitch { 1.0 } else { 0.0 };
        let paths = BULGES.iter().filter(|bulge| bulge.abs() >= least_bulge).map(|bulge| {
            let path = curve(from, to, bulge * pitch);
            let crossed = obstacles.iter().filter(|(spot, _)| passes(&path, *spot, 0.55 * pitch));
            let mut cost = bulge.abs() + crossed.map(|(_, cost)| cost).sum::<f32>();
            if path.iter().any(is_off_grid) {
                cost += 20.0;
            }
            (cost, path)
        });
        let best = paths.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, path)| path);
        let is_clear = |at: &Point| (*at - from).length().min((*at - to).length()) >= GAP * pitch;
        best.unwrap_or_default().into_iter().filter(is_clear).collect()
    }

    /// The marks near the way between two spots, each with the cost of crossing it.
    fn obstacles(&self, from: Point, to: Point) -> Vec<(Point, f32)> {
        let StepView { position, step, .. } = self.view;
        let mut obstacles = Vec::new();
        for cell in position.grid().shape().cells() {
            if !passes(&[from, to], centre(cell), 1.5) {
                continue;
            }
            for digit in position.get(cell).iter() {
                let candidate = Candidate::new(cell, digit);
                let has_badge = self.badges.get(&candidate).is_some_and(Option::is_some);
                let is_marked = has_badge || step.eliminations().contains(&candidate);
                obstacles.push((self.spot(candidate), if is_marked { 8.0 } else { 1.0 }));
            }
        }
        obstacles.retain(|&(spot, _)| spot != from && spot != to);
        obstacles
    }
}

fn nearest(these: &[Point], those: &[Point]) -> Option<(Point, Point)> {
    let pairs = these.iter().flat_map(|&this| those.iter().map(move |&that| (this, that)));
    pairs.min_by(|a, b| (a.1 - a.0).length().total_cmp(&(b.1 - b.0).length()))
}

/// A parabola whose middle is `bulge` to the right of the straight way. Its points lie closer
/// together at its ends, where it is cut short.
fn curve(from: Point, to: Point, bulge: f32) -> Vec<Point> {
    let aside = (to - from).unit().turned() * bulge;
    let at = |step: u8| {
        let even = f32::from(step) / f32::from(STEPS);
        let share = even * even * (3.0 - 2.0 * even);
        from + (to - from) * share + aside * (4.0 * share * (1.0 - share))
    };
    (0..=STEPS).map(at).collect()
}

/// Whether the path comes within `reach` of the spot.
fn passes(path: &[Point], spot: Point, reach: f32) -> bool {
    path.windows(2).any(|ends| {
        let way = ends[1] - ends[0];
        let along = (spot - ends[0]).dot(way.unit()).clamp(0.0, way.length());
        (ends[0] + way.unit() * along - spot).length() < reach
    })
}

fn arrow(path: &[Point], bond: Bond, pitch: f32) -> Vec<Primitive> {
    let &[.., before_tip, tip] = path else { return Vec::new() };
    let solid = Pen::new(WIDTH * pitch, LINK);
    let pen = if bond == Bond::Strong { solid } else { solid.dashed(0.26 * pitch, 0.2 * pitch) };
    let head = Outline::chevron(tip, tip - before_tip, 0.32 * pitch, 0.36 * pitch);
    vec![Outline::Open(path.to_vec()).stroked(pen), head.stroked(solid)]
}

fn sample(from: Badge, bond: Bond, to: Badge) -> Vec<Primitive> {
    let size = 0.65 * SAMPLE_PITCH;
    let shaft = arrow(&[Point(-0.6, 0.0), Point(0.56, 0.0)], bond, SAMPLE_PITCH);
    [shaft, from.at(Point(-0.9, 0.0), size), to.at(Point(0.9, 0.0), size)].concat()
}
