use crate::grid::Shape;
use crate::rules::prelude::*;

/// Digits do not repeat on a long diagonal. The default is both of them: X Sudoku.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Diagonal {
    /// Which diagonal.
    #[serde(default)]
    pub direction: Direction,
}

/// One long diagonal, or both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// Both.
    #[default]
    Both,
    /// From the bottom left to the top right.
    Rising,
    /// From the top left to the bottom right.
    Falling,
}

impl Diagonal {
    fn lines(&self, shape: Shape) -> Vec<Vec<Cell>> {
        let rising = || geometry::ray(shape, Cell::new(shape.side() - 1, 0), (-1, 1));
        let falling = || geometry::ray(shape, Cell::new(0, 0), (1, 1));
        match self.direction {
            Direction::Both => vec![rising(), falling()],
            Direction::Rising => vec![rising()],
            Direction::Falling => vec![falling()],
        }
    }
}

const BLUE: Colour = [0x4d, 0xb8, 0xe6];

impl Meaning for Diagonal {
    fn violations(&self, board: &Board) -> Faults {
        self.lines(board.rules.shape()).iter().flat_map(|line| board.repeats(line)).collect()
    }

    fn compile(&self, model: &mut Model) {
        for line in self.lines(model.shape()) {
            model.all_different(&line);
        }
    }

    fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        let side = rules.shape().side() as f32;
        let guide = |line: &Vec<Cell>| {
            let left_end = if line[0].row() == 0 { 0.0 } else { side };
            let ends = [Point(0.0, left_end), Point(side, side - left_end)];
            Decoration::Guide { ends, pen: Pen::new(0.035, BLUE) }
        };
        self.lines(rules.shape()).iter().map(guide).collect()
    }

    fn listing(&self, rules: &Rules) -> Vec<String> {
        self.lines(rules.shape()).iter().map(|line| listing::span(line)).collect()
    }

    fn sentence(&self) -> String {
        "Digits do not repeat on a marked diagonal.".into()
    }
}
