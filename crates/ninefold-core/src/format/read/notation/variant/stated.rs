//! What the fields beside a puzzle state: rules in our own key `rules` or by a name, data that may be
//! rules, and the solution.

mod fields;

use super::digit_range::DigitRange;
use super::fault::Fault;
use super::prose;
use super::rule_names::grid_rule;
use crate::format::error::{ParseError, Place};
use crate::format::read::beside::solution::{self, Stored};
use crate::format::read::beside::{self, Part};
use crate::format::write::prompt;
use crate::grid::{Grid, Shape};
use crate::puzzle::Puzzle;
use crate::rules::{Rule, RuleError};

#[derive(Clone, Default)]
pub struct Stated {
    /// Each rule, with the field that states it and its index in that field's list.
    rules: Vec<(Result<Rule, Fault>, Origin)>,
    /// Kinds of puzzle, such as "killer". They only describe one that has rules of its own.
    kinds: Vec<String>,
    /// The digits that the grid is filled with.
    digits: Option<(DigitRange, Origin)>,
    /// Whether some rules are sentences, which no program can apply.
    pub has_prose: bool,
    /// Those sentences, if they come under a name such as `rules`.
    prose: String,
    /// What only its structure can tell to be a rule.
    parts: Vec<Part>,
    /// Whether one of those is surely a rule.
    pub has_sure_part: bool,
    /// Words that may name a rule, and matter only if the puzzle is not sound without them.
    doubts: String,
    /// Flags that may turn on a rule. Unlike words, they are not just about the rules that it has.
    doubtful_flags: String,
    /// The text of the stored solution, and whether it is called that.
    solution: Option<(String, bool)>,
    /// The field that is a list of rules and no more.
    pub list_field: Option<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Origin {
    pub field: usize,
    pub item: usize,
}

impl Stated {
    /// Takes the name and the value of each field.
    pub fn of<'a>(fields: impl Iterator<Item = (&'a str, &'a str)>) -> Self {
        let mut stated = Self::default();
        for (field, (name, value)) in fields.enumerate() {
            stated.add_field(name.trim(), value.trim(), Origin { field, item: 0 });
        }
        stated
    }

    /// Makes the record malformed, for what is wrong in one of its fields.
    pub fn add_fault(&mut self, cause: String, origin: Origin) {
        self.rules.insert(0, (Err(Fault::Damaged(cause)), origin));
    }

    pub fn with_solution(text: Option<String>) -> Self {
        Self { solution: text.map(|text| (text, true)), ..Self::default() }
    }

    /// Whether no rule is stated for certain.
    pub const fn is_empty(&self) -> bool {
        self.rules.is_empty() && self.kinds.is_empty() && !self.has_sure_part
    }

    /// Whether [`Stated::apply`] can change a puzzle.
    pub const fn may_apply(&self) -> bool {
        let has_words =
            self.has_prose || !self.doubts.is_empty() || !self.doubtful_flags.is_empty();
        !self.is_empty() || has_words || !self.parts.is_empty() || self.digits.is_some()
    }

    /// Both these and the rules of something inside what states these.
    pub fn and(&self, mut inner: Self) -> Self {
        inner.rules.splice(0..0, self.rules.iter().cloned());
        inner.kinds.extend(self.kinds.iter().cloned());
        inner.digits = inner.digits.or(self.digits);
        inner.has_prose |= self.has_prose;
        inner.prose.insert_str(0, &self.prose);
        inner.parts.extend(self.parts.iter().cloned());
        inner.has_sure_part |= self.has_sure_part;
        inner.doubts.insert_str(0, &self.doubts);
        inner.doubtful_flags.insert_str(0, &self.doubtful_flags);
        inner
    }

    /// The name of the first, for a message.
    pub fn first_name(&self) -> &str {
        match (self.rules.first(), self.kinds.first()) {
            (Some((Ok(rule), _)), _) => rule.name(),
            (Some((Err(Fault::Rule(RuleError::Unknown(name))), _)), _) | (_, Some(name)) => name,
            _ => self.parts.first().map_or("rules", |part| &part.name),
        }
    }

    pub fn stored_solution(&self, shape: Shape) -> Option<Stored> {
        let (text, is_claimed) = self.solution.as_ref()?;
        Some(Stored { grid: solution::in_text(text, shape)?, is_claimed: *is_claimed })
    }

    /// The shape of the grid that the cages or the regions divide up.
    pub fn shape(&self) -> Option<Shape> {
        beside::shape_of(&self.parts)
    }

    pub fn digits(&self) -> Option<DigitRange> {
        self.digits.map(|(digits, _)| digits)
    }

    /// The first rule that we cannot apply to any puzzle.
    pub fn check(&self, place_of: &dyn Fn(Origin) -> Place) -> Result<(), ParseError> {
        let mut faults =
            self.rules.iter().filter_map(|(rule, at)| Some((rule.as_ref().err()?, at)));
        faults.next().map_or(Ok(()), |(fault, &origin)| Err(fault.clone().at(place_of(origin))))
    }

    /// An error if the puzzle is of a kind whose rules are not given.
    pub fn check_kinds(&self, place: Place) -> Result<(), ParseError> {
        let unknown = self.kinds.iter().find(|kind| grid_rule(kind).is_none());
        unknown.map_or(Ok(()), |kind| Err(Fault::unknown_rule(kind).at(place)))
    }

    /// Adds those rules that the puzzle does not have yet, and any prose that it may need.
    pub fn apply(
        &self,
        puzzle: Puzzle,
        place: Place,
        place_of: &dyn Fn(Origin) -> Place,
    ) -> Result<Puzzle, ParseError> {
        self.check(place_of)?;
        let puzzle = match self.digits {
            Some((digits, origin)) => digits.apply(puzzle).map_err(|e| e.at(place_of(origin)))?,
            None => puzzle,
        };
        let with_rules = || self.add_rules(puzzle.clone(), place, place_of).ok();
        let is_prompt =
            |part: &Part| part.value.text().is_some_and(|text| prompt::is_of(text, with_rules));
        let parts = match self.parts.iter().any(is_prompt) {
            true => &self.parts.iter().filter(|part| !is_prompt(part)).cloned().collect(),
            false => &self.parts,
        };
        let applied = self.apply_parts(parts, puzzle, place_of)?;
        let puzzle = self.add_rules(applied.puzzle, place, place_of)?;
        let puzzle = prose::attach(&self.prose, puzzle).map_err(|e| Fault::from(e).at(place))?;
        let words = applied.doubtful_words + &self.doubts;
        let data = applied.doubtful_data + &self.doubtful_flags;
        Ok(prose::attach_doubts(&words, &data, puzzle))
    }

    /// The same for a puzzle that has no givens to write down, as a killer may.
    pub fn apply_alone(
        &self,
        shape: Option<Shape>,
        place: Place,
        place_of: &dyn Fn(Origin) -> Place,
    ) -> Result<Puzzle, ParseError> {
        let own = self.shape();
        let shape = shape.filter(|shape| own.is_none_or(|own| own.side() == shape.side())).or(own);
        let puzzle =
            self.apply(Puzzle::new(Grid::new(shape.unwrap_or_default())), place, place_of)?;
        let has_cells = self.list_field.is_some() || self.has_sure_part;
        match has_cells && (puzzle.has_rules() || self.list_field.is_some()) {
            true => Ok(puzzle),
            false => Err(place.error("there are rules here, but no puzzle")),
        }
    }

    /// The puzzle, if what stood in the place of its givens is its cages, their map, their sums,
    /// or givens that come cell by cell.
    pub fn apply_with_text_as_rules(&self, text: &str, place: Place) -> Option<Puzzle> {
        if text.trim().is_empty() && beside::have_killer(&self.parts) {
            return self.apply_alone(None, place, &|_| place).ok();
        }
        let mut all = self.clone();
        let part =
            Part { name: "givens".to_owned(), ..Part::unnamed(beside::value_of(text.trim())) };
        all.parts.insert(0, part);
        all.has_sure_part = true;
        let empty = Puzzle::new(Grid::new(all.shape()?));
        let is_used = all.apply_parts(&all.parts, empty, &|_| place).ok()?.is_used[0];
        all.apply_alone(None, place, &|_| place).ok().filter(|_| is_used)
    }

    fn apply_parts(
        &self,
        parts: &[Part],
        puzzle: Puzzle,
        place_of: &dyn Fn(Origin) -> Place,
    ) -> Result<beside::Applied, ParseError> {
        let stored = (!parts.is_empty()).then(|| self.stored_solution(puzzle.shape())).flatten();
        beside::apply(parts, puzzle, stored.as_ref().map(|stored| &stored.grid), place_of)
    }

    fn add_rules(
        &self,
        puzzle: Puzzle,
        place: Place,
        place_of: &dyn Fn(Origin) -> Place,
    ) -> Result<Puzzle, ParseError> {
        if self.rules.is_empty() && self.kinds.is_empty() {
            return Ok(puzzle);
        }
        let own = puzzle.rules();
        let mut added: Vec<(Rule, Option<Origin>)> = Vec::new();
        for (rule, origin) in &self.rules {
            let Ok(rule) = rule else { continue };
            let is_from_other_field = |(other, at): &(Rule, Option<Origin>)| {
                at.is_some_and(|at| at.field != origin.field) && other == rule
            };
            if !own.as_slice().contains(rule) && !added.iter().any(is_from_other_field) {
                added.push((rule.clone(), Some(*origin)));
            }
        }
        if own.is_classic() && self.rules.is_empty() {
            self.check_kinds(place)?;
        }
        for rule in self.kinds.iter().filter_map(|kind| grid_rule(kind)) {
            let mut all = own.iter().chain(added.iter().map(|(rule, _)| rule));
            if !all.any(|other| other.name() == rule.name()) {
                added.push((rule.into(), None));
            }
        }
        let removes_boxes =
            |(rule, _): &(Rule, _)| matches!(rule, Rule::Jigsaw(_) | Rule::NoBoxes(_));
        if puzzle.sukaku().is_some() && added.iter().any(removes_boxes) {
            // The marks were read with the boxes in force.
            return Err(place.unsupported("a line of pencil marks without its boxes"));
        }
        let (rules, origins): (Vec<Rule>, Vec<Option<Origin>>) = added.into_iter().unzip();
        puzzle.with_rules(rules).map_err(|error| {
            let index = match error {
                RuleError::Malformed { index, .. } => index,
                _ => None,
            };
            let origin = index.and_then(|i| *origins.get(i.checked_sub(own.as_slice().len())?)?);
            Fault::from(error).at(origin.map_or(place, place_of))
        })
    }
}
