use crate::rules::prelude::*;

/// Some groups of cells hold the same digits, each as often, in any order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SameValues {
    /// Two or more, of one size.
    pub groups: Groups,
}

/// It follows that the groups have one sum, which the solver is told of this many.
const MOST_SUMMED: usize = 4;

impl Meaning for SameValues {
    fn cells(&self) -> &[Cell] {
        self.groups.cells()
    }

    fn validate(&self, _: &Rules) -> Result<(), Flaw> {
        self.groups.validate()?;
        let size = self.groups[0].len();
        require(self.groups.iter().all(|group| group.len() == size), "the groups differ in size")
    }

    fn violations(&self, board: &Board) -> Faults {
        let placed: Vec<Vec<u32>> = self.groups.iter().map(|group| board.digits(group)).collect();
        let count =
            |digits: &Vec<u32>, digit: u32| digits.iter().filter(|&&own| own == digit).count();
        let most = |digit: u32| placed.iter().map(|digits| count(digits, digit)).max().unwrap_or(0);
        let needed: usize = board.all_digits().map(most).sum();
        broken_if(needed > self.groups[0].len(), self.cells())
    }

    fn compile(&self, model: &mut Model) {
        const BASE: u32 = 1024;
        let size = self.groups[0].len();
        let has_no_repeats = self.groups.iter().any(|group| model.all_differ(group));
        let most = if has_no_repeats { 1 } else { size as u32 };
        for counted in model.digits() {
            // A state is how often the first group has the digit times `BASE`, plus the count so far.
            let step = |index: usize, state: u32, digit: u32| {
                let count = state % BASE + u32::from(digit == counted);
                let wanted = if index < size { count } else { state / BASE };
                match (index + 1).is_multiple_of(size) {
                    _ if count > wanted.min(most) => None,
                    true => (count == wanted).then_some(wanted * BASE),
                    false => Some(wanted * BASE + count),
                }
            };
            model.automaton(self.cells(), &step, &|_| true);
        }
        model.equal_sums(&self.groups[..self.groups.len().min(MOST_SUMMED)]);
    }

    fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        self.groups.decorations("~", rules.number_among_its_kind(&self.clone().into()))
    }

    fn listing(&self, _: &Rules) -> Vec<String> {
        self.groups.listing()
    }

    fn sentence(&self) -> String {
        "Cages marked ~ and the same letter hold the same digits, in any order. Digits may repeat in them.".into()
    }
}
