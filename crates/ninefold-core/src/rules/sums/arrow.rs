use crate::rules::prelude::*;

/// The digits on the shaft add up to the number in the circle. A circle with several shafts is a
/// rule for each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrow {
    /// One cell, or a pill of two or three that is read as a decimal number in this order. After
    /// its first cell a pill has no digit above 9.
    pub circle: Vec<Cell>,
    /// The cells from beside the circle to the tip.
    pub shaft: Vec<Cell>,
}

pub(super) const PEN: Pen = Pen::new(0.045, [0x8c; 3]);

impl Arrow {
    /// Whether each cell of a pill is to the right of the one before, or below it.
    fn reads_as_usual(&self) -> bool {
        let is_next = |&[a, b]: &[Cell; 2]| a < b && geometry::share_a_side(a, b);
        geometry::along(&self.circle, 1).iter().all(is_next)
    }
}

impl Meaning for Arrow {
    fn cells(&self) -> &[Cell] {
        &self.circle
    }

    fn more_cells(&self) -> &[Cell] {
        &self.shaft
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        geometry::require_set(&self.circle)?;
        require(self.circle.len() <= 3, "a pill has at most three cells")?;
        require(!self.shaft.is_empty(), "the shaft has no cells")
    }

    fn violations(&self, board: &Board) -> Faults {
        let (mut least, mut most) = (0, 0);
        for &cell in &self.circle {
            least = 10 * least + board.range(cell).start();
            most = 10 * most + board.range(cell).end();
        }
        let is_decimal = board.digits(&self.circle[1..]).iter().all(|&digit| digit <= 9);
        let shaft = board.sums(&self.shaft);
        let may_be_equal = least <= *shaft.end() && *shaft.start() <= most;
        broken_if(!(is_decimal && may_be_equal), &[&self.circle[..], &self.shaft].concat())
    }

    fn ruled_out(&self, board: &Board, cell: Cell) -> Option<Mask> {
        let [circle] = self.circle[..] else { return None };
        match (cell == circle, self.shaft.iter().filter(|&&own| own == cell).count()) {
            (true, 0) => {
                let sums = board.sums(&self.shaft);
                Some(board.digits_where(|digit| !sums.contains(&digit)))
            }
            (false, 1) => Some(board.spoiling(&self.shaft, board.range(circle))),
            _ => None,
        }
    }

    fn compile(&self, model: &mut Model) {
        for &cell in &self.circle[1..] {
            model.restrict(cell, &|digit| digit <= 9);
        }
        let places = self.circle.iter().rev().zip([-1, -10, -100]);
        let terms = self.shaft.iter().map(|cell| (cell, 1)).chain(places);
        model.linear(&terms.map(|(&cell, factor)| (cell, factor)).collect::<Vec<_>>(), 0);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        let distance =
            |cell: Cell| (decoration::centre(cell) - decoration::centre(self.shaft[0])).length();
        let nearer = |a: Cell, b: Cell| if distance(b) < distance(a) { b } else { a };
        let start = self.circle.iter().copied().fold(self.circle[0], nearer);
        let cells = [&[start], &self.shaft[..]].concat();
        let circle =
            if self.circle.len() == 1 { End::Circle } else { End::Pill(self.circle.clone()) };
        let mut decorations = vec![Decoration::line(&cells, PEN, [circle, End::Arrowhead])];
        if !self.reads_as_usual() {
            for (&cell, worth) in self.circle.iter().rev().zip(["×1", "×10", "×100"]) {
                decorations.push(Decoration::Note { cell, text: worth.into() });
            }
        }
        decorations
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        vec![format!("({}) {}", listing::names(&self.circle), listing::names(&self.shaft))]
    }

    fn sentence(&self) -> String {
        match self.circle.len() {
            1 => "Digits on an arrow add up to the digit in its circle.",
            _ if !self.reads_as_usual() => {
                "Digits on an arrow add up to the number in its pill, whose places are marked."
            }
            _ => {
                "Digits on an arrow add up to the number in its pill, read rightwards or downwards."
            }
        }
        .into()
    }
}
