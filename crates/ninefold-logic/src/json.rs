//! Cells, steps and hints.

use crate::{
    Addend, Argument, Bond, Candidate, CandidateSet, Cause, Hint, HintLevel, Link, Node, Notation,
    Origin, Step,
};
use ninefold_core::escape::to_json;
use ninefold_core::grid::{Cell, House};
use serde::Serialize;

/// A cell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CellJson {
    /// From 1.
    pub row: usize,
    /// From 1.
    pub column: usize,
}

impl From<Cell> for CellJson {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row() + 1, column: cell.column() + 1 }
    }
}

/// A digit in a cell.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CandidateJson {
    /// The cell.
    #[serde(flatten)]
    pub cell: CellJson,
    /// The digit's value.
    pub digit: u8,
}

impl From<Candidate> for CandidateJson {
    fn from(candidate: Candidate) -> Self {
        Self { cell: candidate.cell().into(), digit: candidate.digit().get() }
    }
}

/// A house.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct HouseJson {
    /// `row`, `column` or `box`, or in a variant a kind such as `region` or `diagonal`.
    pub kind: &'static str,
    /// From 1.
    pub number: usize,
    /// The cells of a house that a variant's rule makes, or of one of several overlapping grids.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Vec<CellJson>>,
}

impl From<House> for HouseJson {
    fn from(house: House) -> Self {
        let (kind, number) = house.kind_and_number();
        let cells = match house {
            House::Extra(extra) => Some(extra.cells().map(CellJson::from).collect()),
            House::InGrid(own) => Some(own.cells().map(CellJson::from).collect()),
            _ => None,
        };
        Self { kind, number, cells }
    }
}

/// A [`Link`] of a chain.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct LinkJson {
    /// The candidate that it speaks of.
    #[serde(flatten)]
    pub candidate: CandidateJson,
    /// Whether the cell has that digit.
    pub holds: bool,
    /// The indices of the links that it follows from.
    pub parents: Vec<usize>,
    /// `assumption`, `cell`, `house`, `step` or `rule`.
    pub cause: &'static str,
    /// The house, if that is the cause.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub house: Option<HouseJson>,
    /// The step, if that is the cause.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<Box<StepJson>>,
    /// The index from 0 of a variant's rule, if that is the cause.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<usize>,
}

impl From<&Link> for LinkJson {
    fn from(link: &Link) -> Self {
        let mut json = Self {
            candidate: link.candidate().into(),
            holds: link.is_true(),
            parents: link.parents().to_vec(),
            cause: "assumption",
            house: None,
            step: None,
            rule: None,
        };
        match link.cause() {
            Cause::Assumption => {}
            Cause::Cell => json.cause = "cell",
            Cause::House(house) => (json.cause, json.house) = ("house", Some((*house).into())),
            Cause::Step(step) => {
                (json.cause, json.step) = ("step", Some(Box::new(step.as_ref().into())));
            }
            Cause::Rule(rule) => (json.cause, json.rule) = ("rule", Some(*rule)),
        }
        json
    }
}

/// A [`Node`] of an alternating chain.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct NodeJson {
    /// It is true if any of these is.
    pub candidates: Vec<CandidateJson>,
    /// `strong` or `weak`, if it is joined to a next node.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bond: Option<&'static str>,
}

impl From<&Node> for NodeJson {
    fn from(node: &Node) -> Self {
        Self { candidates: each_into(node.candidates()), bond: node.bond().map(Bond::name) }
    }
}

/// A [`CandidateSet`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SetJson {
    /// The part that it plays.
    pub role: &'static str,
    /// Its candidates.
    pub candidates: Vec<CandidateJson>,
}

impl From<&CandidateSet> for SetJson {
    fn from(set: &CandidateSet) -> Self {
        Self { role: set.role().name(), candidates: each_into(set.candidates()) }
    }
}

/// An [`Addend`]. It has either a house or a rule.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct AddendJson {
    /// The house whose digits it adds up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub house: Option<HouseJson>,
    /// The index from 0 of the rule that it comes from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<usize>,
    /// Its cells.
    pub cells: Vec<CellJson>,
    /// How often each of them counts.
    pub factors: Vec<i32>,
    /// What they add up to.
    pub total: i32,
}

impl From<&Addend> for AddendJson {
    fn from(addend: &Addend) -> Self {
        let (house, rule) = match addend.origin() {
            Origin::House(house) => (Some(house.into()), None),
            Origin::Rule(rule) => (None, Some(rule)),
        };
        let (cells, factors) =
            addend.terms().iter().map(|&(cell, n)| (CellJson::from(cell), n)).unzip();
        Self { house, rule, cells, factors, total: addend.total() }
    }
}

/// A [`Step`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct StepJson {
    /// The technique's name.
    pub technique: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// How hard the step is.
    pub rating: f64,
    /// Why it works.
    pub text: String,
    /// The digits that it places.
    pub placements: Vec<CandidateJson>,
    /// The candidates that it removes.
    pub eliminations: Vec<CandidateJson>,
    /// The cells of the pattern.
    pub cells: Vec<CellJson>,
    /// The candidates of the pattern.
    pub pattern: Vec<CandidateJson>,
    /// The houses in which the pattern is seen.
    pub houses: Vec<HouseJson>,
    /// `contradiction`, `cases` or `cycle`, for a step with chains.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub argument: Option<&'static str>,
    /// The chains.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chains: Option<Vec<Vec<LinkJson>>>,
    /// The alternating chain, if it is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nodes: Option<Vec<NodeJson>>,
    /// The sets of candidates that it argues from, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sets: Option<Vec<SetJson>>,
    /// The rules of a variant that it argues from, as indices from 0 into the puzzle's rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Vec<usize>>,
    /// The sums that it adds up, if it combines several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sums: Option<Vec<AddendJson>>,
    /// The step in Eureka notation.
    pub eureka: String,
    /// The grid before the step, if the states were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grid: Option<String>,
    /// The digits that each cell of that grid allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub candidates: Option<Vec<Vec<u8>>>,
}

impl From<&Step> for StepJson {
    /// Its digits are the board's own numbers, which may start at 0.
    fn from(step: &Step) -> Self {
        let mut json = Self::with_digits_from_one(step);
        let links = json.chains.iter_mut().flatten().flatten().map(|link| &mut link.candidate);
        let nodes = json.nodes.iter_mut().flatten().flat_map(|node| &mut node.candidates);
        let sets = json.sets.iter_mut().flatten().flat_map(|set| &mut set.candidates);
        let own = [&mut json.placements, &mut json.eliminations, &mut json.pattern];
        for candidate in own.into_iter().flatten().chain(links).chain(nodes).chain(sets) {
            candidate.digit -= 1 - step.first_digit;
        }
        json
    }
}

impl StepJson {
    /// For the page, which counts the digits of every board from 1.
    #[doc(hidden)]
    pub fn with_digits_from_one(step: &Step) -> Self {
        let argument = step.argument().map(|argument| match argument {
            Argument::Contradiction => "contradiction",
            Argument::Cases => "cases",
            Argument::Cycle => "cycle",
        });
        let links = |chain: &Vec<Link>| chain.iter().map(LinkJson::from).collect();
        Self {
            technique: step.technique().name(),
            title: step.technique().title(),
            rating: step.rating().to_f64(),
            text: step.text().to_owned(),
            placements: each_into(step.placements()),
            eliminations: each_into(step.eliminations()),
            cells: each_into(&step.cells()),
            pattern: each_into(step.pattern()),
            houses: each_into(step.houses()),
            argument,
            chains: argument.map(|_| step.chains().iter().map(links).collect()),
            nodes: unless_empty(step.nodes()),
            sets: unless_empty(step.sets()),
            rules: (!step.rules().is_empty()).then(|| step.rules().to_vec()),
            sums: unless_empty(step.sums()),
            eureka: step.eureka().to_owned(),
            grid: None,
            candidates: None,
        }
    }
}

/// As much of a [`Hint`] as a level reveals, without its steps.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct HintJson {
    /// `route`, `mistake`, `solved` or `eliminations`.
    pub kind: &'static str,
    /// The hint in sentences.
    pub text: String,
    /// The cells of a mistake.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Vec<CellJson>>,
    /// Where a route starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub house: Option<HouseJson>,
    /// The technique that a route starts with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<&'static str>,
    /// The technique of its hardest step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hardest: Option<&'static str>,
}

impl HintJson {
    /// What `level` reveals.
    pub fn new(hint: &Hint, level: HintLevel) -> Self {
        Self::in_notation(hint, level, Notation::Words)
    }

    pub fn in_notation(hint: &Hint, level: HintLevel, notation: Notation) -> Self {
        let (kind, text) = (hint.kind(), hint.text_in(level, notation));
        let mut json =
            Self { kind, text, cells: None, house: None, technique: None, hardest: None };
        match hint {
            Hint::Mistake(mistake) => json.cells = Some(each_into(mistake.cells())),
            Hint::Route(route) => {
                json.house = Some(route.house().into());
                if level >= HintLevel::Technique {
                    json.technique = Some(route.technique().name());
                    json.hardest = Some(route.hardest_technique().name());
                }
            }
            Hint::Solved | Hint::Eliminations(_) => {}
        }
        json
    }
}

fn unless_empty<'a, T, Json: From<&'a T>>(items: &'a [T]) -> Option<Vec<Json>> {
    (!items.is_empty()).then(|| items.iter().map(Json::from).collect())
}

pub fn each_into<T: Copy + Into<Json>, Json>(items: &[T]) -> Vec<Json> {
    items.iter().map(|&item| item.into()).collect()
}

impl Step {
    /// The step as a JSON object on one line.
    pub fn to_json(&self) -> String {
        to_json(&StepJson::from(self))
    }
}

impl Hint {
    /// As much of the hint as `level` reveals, as a JSON object on one line. The steps are
    /// not in it: [`Route::steps_at`](crate::Route::steps_at) gives those.
    pub fn to_json(&self, level: HintLevel) -> String {
        to_json(&HintJson::new(self, level))
    }
}
