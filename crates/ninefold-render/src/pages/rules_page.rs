//! The page that states the rules of one kind of puzzle, with an example.

use super::Plan;
use crate::Figure;
use crate::heading::Wording;
use crate::kind::Kind;
use crate::labels::{RULE_OF_BOXES, RULE_OF_LINES};
use crate::legend::{self, Legend, Row};
use crate::plate::Plate;
use crate::scene::{Font, INK, Point, Scene};

/// A smaller example could not be read, and is left out.
const SMALLEST_EXAMPLE: f32 = 110.0;
const GAP: f32 = 18.0;

impl Plan<'_> {
    pub(super) fn rules_page(&self, page: usize, (kind, first): &(Kind, usize)) -> Scene {
        let wording @ Wording { labels, typesetter } = self.survey.wording;
        let mut scene = self.frame.numbered(page);
        let area = self.frame.area();
        let corner = self.frame.corner(page);
        let size = self.frame.text(11.5);

        let title = self.survey.rules_name(kind);
        let font = typesetter.fitted(&title, Font::new(self.frame.text(26.0), INK).bold(), area.0);
        let mut top = 1.5 * font.size;
        scene.text(corner + Point(0.0, top), &title, font);
        top += size;

        let plate = Plate::new(self.survey.figure(*first), wording);
        let has_outlines = !plate.figure.puzzle.rules().regions().is_empty();
        let aim = labels.with(if has_outlines { RULE_OF_BOXES } else { RULE_OF_LINES }, kind.side);
        let legends = [Legend::of_text(aim), plate.legend];
        let rows = largest_rows(&legends, size, area - Point(0.0, top), wording);
        legend::draw(&mut scene, &rows, corner + Point(0.0, top));
        top += legend::height(&rows) + 2.0 * size;

        let is_of_kind = |figure: &&Figure| Kind::of(&figure.puzzle.rules()).as_ref() == Some(kind);
        if let Some(example) = self.survey.book.examples.iter().find(is_of_kind) {
            let under = Point(0.0, top);
            self.draw_example(&mut scene, example, corner + under, area - under);
        }
        scene
    }

    /// The puzzle and its answer, side by side or one above the other, whichever is larger. If
    /// the sums of cages would be too small so, the answer stands alone.
    fn draw_example(&self, scene: &mut Scene, example: &Figure, corner: Point, room: Point) {
        let Wording { labels, typesetter } = self.survey.wording;
        let font = Font::new(self.frame.text(11.0), INK).bold();
        let above = 2.0 * font.size;
        let beside = ((room.0 - GAP) / 2.0).min(room.1 - above);
        let stacked = ((room.1 - GAP) / 2.0 - above).min(room.0);
        let alone = (room.1 - above).min(room.0);
        let puzzle = (Plate::bare(example.clone()), "Example");
        let answer = (Plate::answer(example.clone()), "Solution");
        let (size, step, plates) = if answer.0.has_tiny_cages(beside.max(stacked)) {
            (alone, Point::ZERO, vec![(answer.0, puzzle.1)])
        } else if beside >= 0.9 * stacked {
            (beside, Point(beside + GAP, 0.0), vec![puzzle, answer])
        } else {
            (stacked, Point(0.0, stacked + above + GAP), vec![puzzle, answer])
        };
        if size < SMALLEST_EXAMPLE {
            return;
        }
        let mut corner = corner + Point((room.0 - size - step.0) / 2.0, above);
        for (plate, name) in plates {
            let name = labels.get(name);
            let start = corner - Point(0.0, 0.55 * font.size);
            scene.text(start, name, typesetter.fitted(name, font, size));
            plate.draw(scene, corner, size);
            corner = corner + step;
        }
    }
}

/// The sentences at this size, or smaller if the page is too short for them.
fn largest_rows(legends: &[Legend], size: f32, room: Point, wording: Wording) -> Vec<Row> {
    let rows_of = |legend: &Legend| legend.rows(None, size, room.0, wording.typesetter);
    let rows: Vec<Row> = legends.iter().flat_map(rows_of).collect();
    let fits = legend::height(&rows) <= room.1 || size < 4.0;
    if fits { rows } else { largest_rows(legends, 0.9 * size, room, wording) }
}
