//! What is worked out once from a puzzle's rules, and what is kept from one position to the next.

use super::areas::{Areas, Derived, Reach};
use super::clue::Clue;
use super::combined::Known;
use super::equation::Equation;
use super::leftovers::Leftovers;
use super::pairs::Partners;
use super::subject::{Source, Subject};
use super::windows::HiddenWindow;
use crate::geometry::Geometry;
use crate::position::Position;
use crate::ties::Tie;
use ninefold_core::rules::model::{Model, Sum};
use ninefold_core::rules::{self, Rule};
use rustc_hash::FxHashMap;
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

#[derive(Default)]
pub(crate) struct RuleBook {
    /// Each sum, with the index of its rule.
    pub(super) sums: Vec<(usize, Sum)>,
    /// The rules that say more than one sum does, each as a whole.
    wholes: Vec<(usize, Rc<Clue>)>,
    pub(super) partners: Vec<Partners>,
    pub(super) leftovers: Vec<Rc<Leftovers>>,
    pub(super) hidden_windows: Vec<Rc<HiddenWindow>>,
    pub(super) combinations: RefCell<Known>,
    areas: OnceCell<Areas>,
    clues_of_sums: RefCell<FxHashMap<Equation, Rc<Clue>>>,
    clues_of_ties: RefCell<FxHashMap<Vec<usize>, Rc<Clue>>>,
    subjects: ByGrid<Rc<Subject>>,
    /// The latest subject of each sum, and then of each whole. Most outlast many placements.
    latest: RefCell<Vec<Rc<Subject>>>,
    /// For each reach.
    derived: [ByGrid<Derived>; 4],
}

impl RuleBook {
    pub(super) fn of(geometry: &Geometry) -> &Self {
        geometry.rule_book.get_or_init(|| {
            let mut book = Self::default();
            let mut model = Model::new(&geometry.rules);
            for (index, rule) in geometry.rules.iter().enumerate() {
                model.compile_only(rule);
                book.add(geometry, index, &model);
            }
            book
        })
    }

    fn add(&mut self, geometry: &Geometry, index: usize, model: &Model) {
        let rule = &geometry.rules.as_slice()[index];
        self.sums.extend(model.sums.iter().map(|sum| (index, sum.clone())));
        match rule {
            Rule::Jigsaw(_) => self.leftovers = Leftovers::all(geometry, index),
            Rule::Windoku(_) => self.hidden_windows = HiddenWindow::all(geometry, index, model),
            _ => {}
        }
        // A player reads these lines from end to end, and not a pair at a time.
        if !matches!(rule, Rule::Thermometer(_) | Rule::Entropic(_) | Rule::Modular(_)) {
            self.partners.extend(Partners::all(geometry, index, model));
        }
        if has_separate_parts(rule) {
            return self.add_each_automaton(geometry, index, model);
        }
        let is_only_pairs = matches!(rule, Rule::Clones(_) | Rule::Palindrome(_))
            || rule.meaning().reaches_other_cells();
        let others = model.relations.len() + model.choices.len() + model.automata.len();
        if !is_only_pairs && (others > 0 || model.sums.len() > 1) {
            let cells = rules::geometry::each_once(&rule.cells());
            let cells = cells.into_iter().map(|cell| geometry.shape.index(cell)).collect();
            if let Some(clue) = Clue::of_model(geometry, cells, model) {
                self.wholes.push((index, Rc::new(clue)));
            }
        }
    }

    fn add_each_automaton(&mut self, geometry: &Geometry, index: usize, model: &Model) {
        let mut part = Model::new(&geometry.rules);
        for automaton in &model.automata {
            let mut cells: Vec<usize> = automaton.cells.iter().map(|&cell| cell.into()).collect();
            cells.sort_unstable();
            cells.dedup();
            part.automata = vec![automaton.clone()];
            if cells.iter().all(|&cell| cell < geometry.shape.cell_count()) {
                self.wholes.extend(
                    Clue::of_model(geometry, cells, &part).map(|clue| (index, Rc::new(clue))),
                );
            }
        }
    }

    pub(super) fn areas(&self, geometry: &Geometry) -> &Areas {
        self.areas.get_or_init(|| Areas::new(geometry, &self.sums))
    }

    /// The rules that have an empty cell.
    pub(super) fn subjects(&self, position: &Position) -> Rc<[Rc<Subject>]> {
        self.subjects.get(position, || {
            let subject_of = |index: usize| match self.sums.get(index) {
                Some((rule, sum)) => {
                    self.subject_of_sum(position, Source::Rule(*rule), Equation::of(sum))
                }
                None => {
                    let (rule, clue) = &self.wholes[index - self.sums.len()];
                    Subject::of_whole(position, *rule, clue.clone())
                }
            };
            let mut latest = self.latest.borrow_mut();
            for index in 0..self.sums.len() + self.wholes.len() {
                match latest.get_mut(index) {
                    Some(subject) if subject.stands_in(position) => {}
                    Some(subject) => *subject = Rc::new(subject_of(index)),
                    None => latest.push(Rc::new(subject_of(index))),
                }
            }
            let mut open = latest.clone();
            open.retain(|subject| !subject.open.is_empty());
            open
        })
    }

    pub(super) fn clue_of_tied(&self, position: &Position, cells: &[usize]) -> Rc<Clue> {
        let new = |cells: &Vec<usize>| Rc::new(Clue::of_ties(position.geometry, cells.clone()));
        self.clues_of_ties.borrow_mut().entry(cells.to_vec()).or_insert_with_key(new).clone()
    }

    /// Empty cells that marks or lines tie together, with those rules: each two, and each cell with
    /// all its partners.
    pub(super) fn tied_groups(&self, position: &Position) -> Vec<(Rc<Clue>, Vec<usize>)> {
        /// More partners than this have too many ways between them.
        const MOST_PARTNERS: usize = 4;
        let geometry = position.geometry;
        let is_open = |cell: usize| position.masks[cell] != 0;
        let is_drawn = |tie: &&Tie| {
            let rule = &geometry.rules.as_slice()[tie.rule];
            tie.is_direct && !tie.only_differs && !rule.meaning().cells().is_empty()
        };
        let mut groups = BTreeSet::new();
        for cell in (0..position.masks.len()).filter(|&cell| is_open(cell)) {
            let ties = geometry.ties.of(cell).iter().filter(is_drawn);
            let partners: BTreeSet<usize> =
                ties.map(|tie| tie.other).filter(|&c| is_open(c)).collect();
            groups.extend(partners.iter().map(|&other| BTreeSet::from([cell, other])));
            if (2..=MOST_PARTNERS).contains(&partners.len()) {
                groups.insert(partners.into_iter().chain([cell]).collect());
            }
        }
        let with_rules = |cells: BTreeSet<usize>| {
            let ties = cells.iter().flat_map(|&cell| geometry.ties.of(cell));
            let inner = ties.filter(|tie| cells.contains(&tie.other) && !tie.only_differs);
            let rules: BTreeSet<usize> = inner.map(|tie| tie.rule).collect();
            (self.clue_of_tied(position, &Vec::from_iter(cells)), Vec::from_iter(rules))
        };
        groups.into_iter().map(with_rules).collect()
    }

    /// The sums that follow from the rule of 45.
    pub(super) fn derived(&self, position: &Position, reach: Reach) -> Rc<[Derived]> {
        let derive = || self.areas(position.geometry).derive(position, reach);
        self.derived[reach as usize].get(position, derive)
    }

    pub(super) fn subject_of_sum(&self, at: &Position, source: Source, whole: Equation) -> Subject {
        /// This bounds the memory that a long search takes.
        const MOST_CLUES: usize = 20_000;
        let (placed, open) = whole.split(at);
        let mut clues = self.clues_of_sums.borrow_mut();
        if clues.len() > MOST_CLUES {
            clues.clear();
        }
        let new = |open: &Equation| Rc::new(Clue::of_equation(at.geometry, open.clone()));
        let clue = clues.entry(open).or_insert_with_key(new).clone();
        Subject { source, whole: Some(whole), placed, open: clue.cells.clone(), clue }
    }
}

/// Whether a player takes its lines, squares or copies one at a time.
const fn has_separate_parts(rule: &Rule) -> bool {
    matches!(rule, Rule::Automaton(_) | Rule::Repeated(_) | Rule::Flatmates(_))
        || matches!(rule, Rule::GlobalEntropy(_) | Rule::GlobalModulus(_))
}

/// A list that depends only on the digits that are placed. The last one is kept.
struct ByGrid<T> {
    values: RefCell<Vec<u8>>,
    list: RefCell<Rc<[T]>>,
}

impl<T> Default for ByGrid<T> {
    fn default() -> Self {
        Self { values: RefCell::default(), list: RefCell::new(Rc::new([])) }
    }
}

impl<T> ByGrid<T> {
    fn get(&self, position: &Position, make: impl FnOnce() -> Vec<T>) -> Rc<[T]> {
        if *self.values.borrow() != position.grid.values() {
            self.list.replace(make().into());
            position.grid.values().clone_into(&mut self.values.borrow_mut());
        }
        self.list.borrow().clone()
    }
}
