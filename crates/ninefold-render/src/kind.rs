//! A kind of puzzle, such as Killer, whose rules a book can state once for all of them.

use super::Labels;
use ninefold_core::format::Telling;
use ninefold_core::puzzle::Puzzle;
use ninefold_core::rules::Rule;
use ninefold_core::sorting::SharedSort;

/// Puzzles of one kind have the same size and the same sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Kind {
    /// Labels. A classic puzzle has none.
    names: Vec<&'static str>,
    /// In alphabetical order.
    sentences: Vec<String>,
    side: usize,
}

/// The rules that look the same in every puzzle, so that one sample can stand for all.
fn name_of(rule: &Rule) -> Option<&'static str> {
    Some(match rule {
        Rule::Cage(_) => "Killer",
        Rule::Jigsaw(_) => "Jigsaw",
        Rule::Thermometer(_) => "Thermo",
        Rule::Arrow(_) => "Arrow",
        Rule::WhiteDot(_) | Rule::BlackDot(_) | Rule::NegativeKropki(_) => "Kropki",
        Rule::Xv(_) | Rule::NegativeXv(_) => "XV",
        Rule::Sandwich(_) => "Sandwich",
        Rule::GreaterThan(_) => "Greater Than",
        Rule::Diagonal(_) => "Diagonal",
        Rule::Windoku(_) => "Windoku",
        Rule::DisjointGroups(_) => "Disjoint Groups",
        Rule::AntiKnight(_) => "Anti-Knight",
        Rule::AntiKing(_) => "Anti-King",
        Rule::NonConsecutive(_) => "Non-Consecutive",
        _ => return None,
    })
}

impl Kind {
    /// `None` if a rule is not a usual one.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let (rules, shape) = (&puzzle.rules(), puzzle.shape());
        let is_of_board = |rule: &&Rule| Some(rule.name()) == shape.own_rule();
        let others = rules.iter().filter(|rule| !is_of_board(rule));
        let mut names: Vec<_> = others.map(name_of).collect::<Option<_>>()?;
        names.order();
        names.dedup();
        if !shape.is_ordinary() {
            names.insert(0, Labels::key_of(shape.layout()?.name()));
        }
        if let Some(symbols) = puzzle.symbols() {
            let are_letters = symbols.chars().iter().all(|symbol| symbol.is_alphanumeric());
            names.push(if are_letters { "Letters" } else { "Pictures" });
        }
        let mut sentences = Telling::of(rules).sentences;
        sentences.order();
        Some(Self { names, sentences, side: shape.one_grid().side() })
    }

    pub const fn is_classic(&self) -> bool {
        self.names.is_empty() && self.sentences.is_empty()
    }

    pub fn name(&self, labels: &Labels) -> String {
        let names: Vec<&str> = self.names.iter().map(|name| labels.get(name)).collect();
        let name = if names.is_empty() { labels.get("Classic").into() } else { names.join(" + ") };
        if self.side == 9 { name } else { format!("{name} {0}×{0}", self.side) }
    }

    /// Whether a reader could not tell them apart by their names.
    pub fn is_named_like(&self, other: &Self) -> bool {
        (&self.names, self.side) == (&other.names, other.side)
    }
}
