//! Rules by which the digits fall into three classes, and every square of four cells has all three.

use crate::grid::Shape;
use crate::rules::lines::Entropic;
use crate::rules::prelude::*;

/// Takes a digit, and gives 0, 1 or 2.
type ClassOf<'a> = &'a dyn Fn(u32) -> u32;

const ALL_CLASSES: u32 = 0b111;

fn squares(shape: Shape) -> impl Iterator<Item = Vec<Cell>> {
    let square = move |corner| {
        [(0, 0), (0, 1), (1, 0), (1, 1)]
            .into_iter()
            .map(|step| geometry::moved(shape, corner, step))
            .collect()
    };
    shape.cells().filter_map(square)
}

fn violations(board: &Board, class_of: ClassOf) -> Faults {
    let lacks_a_class = |square: &Vec<Cell>| {
        let placed = board.digits(square);
        let seen = placed.iter().fold(0, |seen, &digit| seen | 1 << class_of(digit));
        (ALL_CLASSES & !seen).count_ones() as usize > square.len() - placed.len()
    };
    squares(board.rules.shape()).filter(lacks_a_class).collect()
}

fn compile(model: &mut Model, class_of: ClassOf) {
    let step = |_, seen: u32, digit| Some(seen | 1 << class_of(digit));
    for square in squares(model.shape()) {
        model.automaton(&square, &step, &|seen| seen == ALL_CLASSES);
    }
}

/// Every square of four cells has a low, a middle and a high digit, as an [`Entropic`] line has
/// them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GlobalEntropy {}

impl Meaning for GlobalEntropy {
    fn violations(&self, board: &Board) -> Faults {
        violations(board, &|digit| Entropic::third_of(digit, board.rules.shape()))
    }

    fn compile(&self, model: &mut Model) {
        let shape = model.shape();
        compile(model, &|digit| Entropic::third_of(digit, shape));
    }

    fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        vec![Entropic::remark(rules.shape())]
    }

    fn sentence(&self) -> String {
        "Every square of four cells holds a low, a middle and a high digit.".into()
    }
}

/// Every square of four cells has digits that leave all three remainders when divided by 3.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GlobalModulus {}

impl Meaning for GlobalModulus {
    fn violations(&self, board: &Board) -> Faults {
        violations(board, &|digit| digit % 3)
    }

    fn compile(&self, model: &mut Model) {
        compile(model, &|digit| digit % 3);
    }

    fn decorations(&self, _: &Rules) -> Vec<Decoration> {
        Vec::new()
    }

    fn sentence(&self) -> String {
        "Every square of four cells holds digits that leave 0, 1 and 2 when divided by 3.".into()
    }
}
