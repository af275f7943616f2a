//! The list of rules, and what each must give.

use super::board::{Board, Faults};
use super::decoration::Decoration;
use super::error::{Flaw, RuleError};
use super::listing;
use super::model::{Mask, Model};
use super::set::Rules;
use super::style::Styled;
use super::{counts::*, general::*, lines::*, marks::*, regions::*, sums::*, unapplied::Unapplied};
use crate::grid::Cell;
use crate::named::named_enum;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::fmt;

/// What a rule means. Its other methods may count on [`Meaning::validate`], and on its cells being
/// in the grid.
#[doc(hidden)]
pub trait Meaning {
    /// The cells that its data names, in order. A rule for the whole grid names none.
    fn cells(&self) -> &[Cell] {
        &[]
    }

    /// The second list of cells, for a rule that has one.
    fn more_cells(&self) -> &[Cell] {
        &[]
    }

    /// The rules that it is made of.
    fn members(&self) -> &[Rule] {
        &[]
    }

    /// The number that is written on it.
    fn clue(&self) -> Option<u32> {
        None
    }

    /// Whether it also says something of cells that it does not name.
    fn reaches_other_cells(&self) -> bool {
        self.cells().is_empty()
    }

    /// What is wrong with its data, beyond a cell outside the grid.
    fn validate(&self, _rules: &Rules) -> Result<(), Flaw> {
        Ok(())
    }

    /// Where the digits break it. This is written from its definition, and is the tests' oracle.
    /// It must find every fault of a full grid. Of a partial one it may miss some, but it must not
    /// object to digits that could still be completed.
    fn violations(&self, board: &Board) -> Faults;

    /// The digits that would break it in one of its empty cells, as flags, if that is quicker to tell
    /// than by trying each in [`Meaning::violations`]. A test holds the two equal.
    fn ruled_out(&self, _board: &Board, _cell: Cell) -> Option<Mask> {
        None
    }

    /// Says the same in the solver's terms.
    fn compile(&self, model: &mut Model);

    /// What is drawn for it. A rule that only its sentence can show has none.
    fn decorations(&self, rules: &Rules) -> Vec<Decoration>;

    /// Where it is, for a board of text that cannot draw it. The usual is its clue and its cells.
    fn listing(&self, _rules: &Rules) -> Vec<String> {
        match (self.clue(), self.cells()) {
            (_, []) => Vec::new(),
            (None, cells) => vec![listing::names(cells)],
            (Some(clue), cells) => vec![format!("{clue}: {}", listing::names(cells))],
        }
    }

    /// What players are told. It is the same for rules of one kind, so that it is printed once.
    fn sentence(&self) -> String;
}

macro_rules! rules {
    ($($variant:ident = $name:literal,)*) => {
        /// A rule beyond those of classic Sudoku. It is written as a phrase, such as
        /// `the cage of 15 at r1c1 and r1c2`.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        #[serde(tag = "rule")]
        #[non_exhaustive]
        pub enum Rule {
            $(#[doc = concat!("`", $name, "`")] #[serde(rename = $name)] $variant($variant),)*
            /// Any of the others, as its setter tells and colours it. [`Rules::iter`] leaves this off.
            #[serde(untagged)]
            Styled(Styled),
        }

        $(impl From<$variant> for Rule {
            fn from(rule: $variant) -> Self {
                Self::$variant(rule)
            }
        })*

        impl Rule {
            /// The name of every rule.
            pub const NAMES: &'static [&'static str] = &[$($name),*];

            /// Its name in JSON and in messages.
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $name,)*
                    Self::Styled(styled) => styled.rule.name(),
                }
            }

            #[doc(hidden)]
            pub fn meaning(&self) -> &dyn Meaning {
                match self {
                    $(Self::$variant(rule) => rule,)*
                    Self::Styled(styled) => styled.rule.meaning(),
                }
            }

            /// Reads the keys of a rule, without `rule` itself.
            pub(super) fn from_keys(name: &str, keys: &Value) -> Result<Self, RuleError> {
                match name {
                    $($name => $variant::deserialize(keys)
                        .map(Self::from)
                        .map_err(|error| RuleError::malformed($name, error.to_string())),)*
                    _ => Err(RuleError::Unknown(name.to_owned())),
                }
            }
        }
    };
}

rules! {
    Jigsaw = "jigsaw",
    NoBoxes = "no-boxes",
    Diagonal = "diagonal",
    Windoku = "windoku",
    DisjointGroups = "disjoint-groups",
    ExtraRegion = "extra-region",
    AntiKnight = "anti-knight",
    AntiKing = "anti-king",
    NonConsecutive = "non-consecutive",
    Cage = "cage",
    LittleKiller = "little-killer",
    Sandwich = "sandwich",
    XSum = "x-sum",
    Arrow = "arrow",
    DoubleArrow = "double-arrow",
    RegionSum = "region-sum",
    Zipper = "zipper",
    Thermometer = "thermometer",
    Whisper = "whisper",
    Renban = "renban",
    Nabner = "nabner",
    Palindrome = "palindrome",
    Between = "between",
    Lockout = "lockout",
    Entropic = "entropic",
    Modular = "modular",
    WhiteDot = "white-dot",
    BlackDot = "black-dot",
    NegativeKropki = "negative-kropki",
    Xv = "xv",
    NegativeXv = "negative-xv",
    GreaterThan = "greater-than",
    Odd = "odd",
    Even = "even",
    AllowedDigits = "allowed-digits",
    Minimum = "minimum",
    Maximum = "maximum",
    Quadruple = "quadruple",
    Clones = "clone",
    Skyscraper = "skyscraper",
    Indexing = "indexing",
    PairTable = "pair-table",
    SumLine = "sum-line",
    EqualSums = "equal-sums",
    WeightedSum = "weighted-sum",
    Lunchbox = "lunchbox",
    RellikCage = "rellik-cage",
    EqualityCage = "equality-cage",
    Contains = "contains",
    LookAndSay = "look-and-say",
    CountingCircles = "counting-circles",
    CountDistinct = "count-distinct",
    SameValues = "same-values",
    ValueIndexing = "value-indexing",
    NumberedRoom = "numbered-room",
    HiddenSkyscraper = "hidden-skyscraper",
    FullRank = "full-rank",
    FullRankTies = "full-rank-ties",
    AntiTaxicab = "anti-taxicab",
    GlobalEntropy = "global-entropy",
    GlobalModulus = "global-modulus",
    Flatmates = "flatmates",
    Doppelganger = "doppelganger",
    Formula = "formula",
    Pattern = "pattern",
    Automaton = "automaton",
    AnyOf = "any-of",
    AllOf = "all-of",
    Repeated = "repeated",
    Connected = "connected",
    Variables = "variables",
    NoHouses = "no-houses",
    Unapplied = "unapplied",
}

impl Rule {
    /// The cells that it names. A rule for the whole grid names none.
    pub fn cells(&self) -> Vec<Cell> {
        [self.meaning().cells(), self.meaning().more_cells()].concat()
    }

    /// What players are told. It is the same for rules of one kind.
    pub fn sentence(&self) -> String {
        match self {
            Self::Styled(Styled { sentence: Some(own), .. }) => own.clone(),
            _ => self.meaning().sentence(),
        }
    }

    /// The rules that it is made of, if it is `any-of`, `all-of` or `repeated`.
    pub fn members(&self) -> &[Self] {
        self.meaning().members()
    }

    /// The same rule, without a setter's sentence or colour.
    pub fn plain(&self) -> &Self {
        match self {
            Self::Styled(styled) => styled.rule.plain(),
            _ => self,
        }
    }

    /// What is drawn for it where only the grid has cells. A rule on variables is only described.
    #[doc(hidden)]
    pub fn decorations(&self, rules: &Rules) -> Vec<Decoration> {
        if self.cells().into_iter().any(|cell| !rules.shape().contains(cell)) {
            let description = super::general::words::description(self, rules);
            return vec![Decoration::Remark(format!("Not drawn: {description}."))];
        }
        self.decorations_with_variables(rules)
    }

    /// What is drawn for it, in the setter's colour if it has one.
    #[doc(hidden)]
    pub fn decorations_with_variables(&self, rules: &Rules) -> Vec<Decoration> {
        let mut decorations = self.meaning().decorations(rules);
        if let Self::Styled(styled) = self {
            styled.paint(&mut decorations);
            styled.part_from_its_like(&mut decorations, rules);
        }
        decorations
    }

    /// Whether it asks only which digits are the same, so that any symbols could stand for them.
    #[doc(hidden)]
    pub const fn only_compares(&self) -> bool {
        use Rule::*;
        matches!(self, Jigsaw(_) | NoBoxes(_) | Diagonal(_) | Windoku(_) | DisjointGroups(_))
            || matches!(self, ExtraRegion(_) | AntiKnight(_) | AntiKing(_) | Unapplied(_))
    }

    /// Whether its checker and its compiled form judge the same pairs of cells, and nothing else.
    /// Tables from the model then tell all that a placed digit rules out.
    #[doc(hidden)]
    pub const fn judges_pairs(&self) -> bool {
        use Rule::*;
        self.only_compares()
            || matches!(
                self,
                NonConsecutive(_) | Whisper(_) | Palindrome(_) | Clones(_) | AntiTaxicab(_)
            )
            || matches!(self, WhiteDot(_) | BlackDot(_) | NegativeKropki(_) | Xv(_) | NegativeXv(_))
            || matches!(self, GreaterThan(_) | Minimum(_) | Maximum(_) | Indexing(_))
    }

    /// The phrase without its cells: `the cage of 15`.
    #[doc(hidden)]
    pub fn title(&self) -> String {
        let name = self.name();
        let noun = match self.plain() {
            Self::AnyOf(_) => "choice of rules".to_owned(),
            Self::AllOf(_) => "group of rules".to_owned(),
            Self::NegativeXv(_) => "rule that every X and V is given".to_owned(),
            Self::NegativeKropki(_) => "rule that every dot is given".to_owned(),
            Self::Repeated(_) | Self::Connected(_) | Self::Automaton(_) => format!("{name} rule"),
            Self::Contains(_) | Self::LookAndSay(_) | Self::CountDistinct(_) => {
                format!("{name} cage")
            }
            Self::EqualSums(_) | Self::SameValues(_) | Self::CountingCircles(_) => {
                format!("{name} rule")
            }
            Self::ValueIndexing(_) => format!("{name} arrow"),
            _ if self.meaning().cells().is_empty() => format!("{name} rule"),
            Self::RegionSum(_) | Self::Zipper(_) | Self::Whisper(_) | Self::Renban(_) => {
                format!("{name} line")
            }
            Self::Nabner(_) | Self::Palindrome(_) | Self::Between(_) => format!("{name} line"),
            Self::Lockout(_) | Self::Entropic(_) | Self::Modular(_) => format!("{name} line"),
            Self::Xv(_) | Self::GreaterThan(_) | Self::Odd(_) | Self::Even(_) => {
                format!("{name} mark")
            }
            Self::Indexing(_) | Self::AllowedDigits(_) => format!("{name} mark"),
            Self::XSum(_) => "X-sum".to_owned(),
            _ => name.replace('-', " "),
        };
        match self.meaning().clue() {
            Some(clue) => format!("the {noun} of {clue}"),
            None => format!("the {noun}"),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_LISTED: usize = 6;
        let title = self.title();
        match &self.cells()[..] {
            [] => f.write_str(&title),
            cells @ [first, .., last] if cells.len() > MOST_LISTED => {
                write!(f, "{title} from {first} to {last}")
            }
            cells => write!(f, "{title} at {}", crate::words::list(cells, "and")),
        }
    }
}

named_enum! {
    /// The rules that a name alone can add to any puzzle.
    GridRule as "rule" {
        /// [`Diagonal`], both ways.
        Diagonal = "diagonal",
        /// [`Windoku`].
        Windoku = "windoku",
        /// [`DisjointGroups`].
        DisjointGroups = "disjoint-groups",
        /// [`AntiKnight`].
        AntiKnight = "anti-knight",
        /// [`AntiKing`].
        AntiKing = "anti-king",
        /// [`NonConsecutive`].
        NonConsecutive = "non-consecutive",
    }
}

impl GridRule {
    /// Those that are among these rules.
    pub fn among(rules: &[Rule]) -> Vec<Self> {
        Self::ALL.iter().copied().filter(|&own| rules.contains(&own.into())).collect()
    }
}

impl From<GridRule> for Rule {
    fn from(rule: GridRule) -> Self {
        match rule {
            GridRule::Diagonal => Diagonal::default().into(),
            GridRule::Windoku => Windoku {}.into(),
            GridRule::DisjointGroups => DisjointGroups {}.into(),
            GridRule::AntiKnight => AntiKnight {}.into(),
            GridRule::AntiKing => AntiKing {}.into(),
            GridRule::NonConsecutive => NonConsecutive {}.into(),
        }
    }
}
