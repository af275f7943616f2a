use crate::grid::Shape;
use crate::rules::prelude::*;

/// Dutch flatmates: every 5 has a 1 just above it or a 9 just below it. With other digits these are
/// the middle one, or the lower of two, the smallest and the largest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flatmates {}

/// The smallest digit, the middle one and the largest.
const fn flatmates(shape: Shape) -> [u32; 3] {
    let (smallest, others) = (shape.first_digit(), shape.digit_count() as u32 - 1);
    [smallest, smallest + others / 2, smallest + others]
}

impl Meaning for Flatmates {
    fn violations(&self, board: &Board) -> Faults {
        let shape = board.rules.shape();
        let [above, middle, below] = flatmates(shape);
        let mut faults = Faults::new();
        for cell in shape.cells().filter(|&cell| board.digit(cell) == Some(middle)) {
            let [upper, lower] = [-1, 1].map(|down| geometry::moved(shape, cell, (down, 0)));
            let may_hold =
                |place: Option<Cell>, digit| place.is_some_and(|c| board.range(c).contains(&digit));
            if !may_hold(upper, above) && !may_hold(lower, below) {
                faults.push([upper, Some(cell), lower].into_iter().flatten().collect());
            }
        }
        faults
    }

    fn compile(&self, model: &mut Model) {
        const UNDER_A_MATE: u32 = 1;
        const NEEDS_A_MATE: u32 = 2;
        let shape = model.shape();
        let [above, middle, below] = flatmates(shape);
        let step = |_, state: u32, digit: u32| match state {
            NEEDS_A_MATE => (digit == below).then_some(0),
            _ if digit == above => Some(UNDER_A_MATE),
            0 if digit == middle => Some(NEEDS_A_MATE),
            _ => Some(0),
        };
        for column in 0..shape.columns() {
            let cells = geometry::ray(shape, Cell::new(0, column), (1, 0));
            model.automaton(&cells, &step, &|state| state != NEEDS_A_MATE);
            model.guess_first(&cells, model.digit(middle));
        }
    }

    fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        let [above, middle, below] = flatmates(rules.shape());
        vec![Decoration::Remark(format!(
            "So each {middle} has {above} above it or {below} below it."
        ))]
    }

    fn sentence(&self) -> String {
        "The middle digit always has the smallest digit just above it, or the largest just below it.".into()
    }
}
