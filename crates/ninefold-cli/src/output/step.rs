//! A step on a board of pencil marks. The lines below the board repeat what it shows, so that
//! nothing is shown by colour alone.

use super::style::{FAINT, GIVEN, PLACED, Painter, REMOVED, cell_list};
use anstyle::{Ansi256Color, AnsiColor, Style};
use ninefold::format::draw_candidates_covering;
use ninefold::logic::{Bond, Candidate, CandidateSet, Node, Role, ShownStep};
use ninefold::{Candidates, Cell, DigitSet, Step};

const PATTERN: Style = AnsiColor::Blue.on_default().bold().underline();
const RULED_OUT: Style = AnsiColor::Yellow.on_default().underline();

/// Black on pale hues that colour-blind readers can tell apart, as in the pictures.
const fn tint(colour: u8) -> Style {
    Ansi256Color(16).on_default().bg_color(Some(anstyle::Color::Ansi256(Ansi256Color(colour))))
}

const BLUE: Style = tint(117);
const ORANGE: Style = tint(215);
const PURPLE: Style = tint(182);
const TEAL: Style = tint(115);
const YELLOW: Style = tint(228);
const SLATE: Style = tint(251);
const SET_TINTS: [Style; 5] = [TEAL, PURPLE, BLUE, ORANGE, YELLOW];
/// Opposite colours are next to each other.
const COLOURS: [Style; 4] = [BLUE, ORANGE, PURPLE, YELLOW];

/// How many nodes of a chain go on one line.
const NODES_TO_A_LINE: usize = 6;

impl Painter {
    /// The position before a step, with its evidence and its effect marked.
    pub fn step(self, candidates: &Candidates, step: &Step) -> String {
        StepBoard::new(self, candidates, step, None).draw()
    }

    /// As much of a step's board as a hint shows, which may be nothing.
    pub fn shown_step(self, shown: &ShownStep) -> String {
        let Some(candidates) = shown.candidates() else { return String::new() };
        StepBoard::new(self, candidates, shown.step(), shown.covered()).draw()
    }
}

struct StepBoard<'a> {
    painter: Painter,
    candidates: &'a Candidates,
    step: &'a Step,
    covered: Option<Cell>,
    sets: Vec<NamedSet<'a>>,
}

struct NamedSet<'a> {
    set: &'a CandidateSet,
    name: String,
    style: Style,
}

impl<'a> NamedSet<'a> {
    /// `index` counts the earlier sets with the same role.
    fn new(set: &'a CandidateSet, index: usize) -> Self {
        let set_tint = SET_TINTS[index % SET_TINTS.len()];
        let letter = ('A'..='Z').nth(index).unwrap_or('+');
        let (name, style) = match set.role() {
            Role::AlmostLocked => (format!("Set {letter}"), set_tint),
            Role::Colour if index.is_multiple_of(2) => {
                (format!("Colour {}", index / 2 + 1), COLOURS[index % COLOURS.len()])
            }
            Role::Colour => ("Its opposite".into(), COLOURS[index % COLOURS.len()]),
            Role::Stem => ("Stem".into(), SLATE),
            Role::Base => ("Base".into(), BLUE),
            Role::Cover => ("Cover".into(), ORANGE),
            Role::Fin => ("Fin".into(), PURPLE),
            Role::Deadly => ("Deadly pattern".into(), ORANGE),
            _ => ("Cells".into(), set_tint),
        };
        Self { set, name, style }
    }
}

impl<'a> StepBoard<'a> {
    fn new(
        painter: Painter,
        candidates: &'a Candidates,
        step: &'a Step,
        covered: Option<Cell>,
    ) -> Self {
        let mut sets: Vec<NamedSet> = Vec::new();
        for set in step.sets() {
            let index = sets.iter().filter(|earlier| earlier.set.role() == set.role()).count();
            sets.push(NamedSet::new(set, index));
        }
        Self { painter, candidates, step, covered, sets }
    }

    fn draw(&self) -> String {
        let mut text =
            draw_candidates_covering(self.candidates, self.covered, |cell, digit, mark| {
                self.painter.paint(self.style_of(Candidate::new(cell, digit)), mark)
            });
        text.extend(self.sets.iter().map(|named| self.set_line(named)));
        text += &self.chain_lines();
        text += &self.pattern_line();
        if let Some(cell) = self.covered {
            text += &format!("The hint leads to {cell}, so what it still allows is hidden.\n");
        }
        text
    }

    fn style_of(&self, candidate: Candidate) -> Style {
        let step = self.step;
        if self.candidates.grid().get(candidate.cell()).is_some() {
            return GIVEN;
        }
        if step.placements().contains(&candidate) {
            return PLACED;
        }
        if step.eliminations().contains(&candidate) {
            return REMOVED;
        }
        let sets = self.sets.iter().filter(|named| named.set.candidates().contains(&candidate));
        // A fin is in a base too, and most of a base is in a cover.
        let rank =
            |named: &&NamedSet| (named.set.role() != Role::Fin, named.set.role() == Role::Cover);
        match (sets.min_by_key(rank), self.truth_of(candidate)) {
            (Some(named), Some(_)) => named.style.bold().underline(),
            (Some(named), None) => named.style,
            (None, Some(is_true)) => style_of_truth(is_true),
            (None, None) if step.pattern().contains(&candidate) => PATTERN,
            (None, None) => FAINT,
        }
    }

    /// What the step's chain makes of the candidate. A step that has both nodes and chains tells
    /// one chain in two ways.
    fn truth_of(&self, candidate: Candidate) -> Option<bool> {
        let nodes = self.step.nodes();
        if nodes.is_empty() {
            let links = self.step.chains().iter().flatten();
            let own = links.filter(|link| link.candidate() == candidate);
            return own.map(|link| link.is_true()).min();
        }
        let index = nodes.iter().position(|node| node.candidates().contains(&candidate))?;
        Some(is_made_true(nodes, index))
    }

    fn set_line(&self, NamedSet { set, name, style }: &NamedSet) -> String {
        let members = match set.role() {
            Role::AlmostLocked | Role::Stem | Role::Deadly => {
                format!("{} ({})", cell_list(&set.cells(), " "), self.digits(set.candidates()))
            }
            Role::Rule => cell_list(&set.cells(), " "),
            _ => self.names(set.candidates()),
        };
        format!("{} {members}\n", self.painter.paint(*style, &format!("{name}:")))
    }

    /// `Chain: r1c1(5) ━━ [r1c4 r1c5(5)] ╌╌ r2c6(5)`, and what the strokes mean.
    fn chain_lines(&self) -> String {
        let nodes = self.step.nodes();
        let Some(last) = nodes.last() else { return String::new() };
        let is_loop = last.bond().is_some();
        let mut text = if is_loop { "Loop:  " } else { "Chain: " }.to_owned();
        for (index, node) in nodes.iter().enumerate() {
            if index > 0 && index.is_multiple_of(NODES_TO_A_LINE) {
                text = text.trim_end().to_owned() + "\n       ";
            }
            let mut name = self.names(node.candidates());
            if node.candidates().len() > 1 {
                name = format!("[{name}]");
            }
            text += &self.painter.paint(style_of_truth(is_made_true(nodes, index)), &name);
            text += match node.bond() {
                Some(Bond::Strong) => " ━━ ",
                Some(_) => " ╌╌ ",
                None => "",
            };
        }
        if is_loop {
            text += "the start";
        }
        let legend = "━━ at least one of the two is true   ╌╌ at most one is";
        format!("{text}\n       {}\n", self.painter.paint(FAINT, legend))
    }

    fn pattern_line(&self) -> String {
        let alphabet = self.candidates.grid().alphabet();
        let marked = |sign: &str, candidates: &[Candidate]| {
            let name = |c: &Candidate| format!("{}{sign}{}", c.cell(), alphabet.label(c.digit()));
            candidates.iter().map(name).collect::<Vec<_>>().join(" ")
        };
        let effect = self.painter.paint(PLACED, &marked("=", self.step.placements()))
            + &self.painter.paint(REMOVED, &marked("≠", self.step.eliminations()));
        let title = self.painter.paint(PATTERN, "Pattern:");
        format!("{title} {}   {effect}\n", cell_list(&self.step.cells(), " "))
    }

    /// `r1c1 r1c2(5)` if they have one digit, else `r1c1(5) r1c2(7)`.
    fn names(&self, candidates: &[Candidate]) -> String {
        let name = |run: &[Candidate]| {
            let cells: Vec<Cell> = run.iter().map(|candidate| candidate.cell()).collect();
            format!("{}({})", cell_list(&cells, " "), self.digits(run))
        };
        let mut sorted = candidates.to_vec();
        sorted.sort_by_key(|candidate| candidate.digit());
        sorted.chunk_by(|a, b| a.digit() == b.digit()).map(name).collect::<Vec<_>>().join(" ")
    }

    /// Those that the board shows, or `?` if it hides them all.
    fn digits(&self, candidates: &[Candidate]) -> String {
        let is_shown = |own: &&Candidate| self.candidates.get(own.cell()).contains(own.digit());
        let digits: DigitSet = candidates.iter().filter(is_shown).map(|own| own.digit()).collect();
        let alphabet = self.candidates.grid().alphabet();
        let labels: Vec<String> = digits.iter().map(|digit| alphabet.label(digit)).collect();
        if labels.is_empty() { "?".to_owned() } else { labels.join(" ") }
    }
}

/// A strong link makes its second node true, and a weak link needs its first to be.
fn is_made_true(nodes: &[Node], index: usize) -> bool {
    match index.checked_sub(1) {
        Some(before) => nodes[before].bond() == Some(Bond::Strong),
        None => nodes[index].bond() == Some(Bond::Weak),
    }
}

const fn style_of_truth(is_true: bool) -> Style {
    if is_true { PATTERN } else { RULED_OUT }
}
