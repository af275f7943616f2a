use super::player::{ON_A_DRAFT, Player, PlayerArgs, heading, note_status, preface};
use crate::options::{Common, WorkArgs, one_of};
use crate::output::page::Page;
use crate::output::picture::SHEETS;
use crate::output::style::Painter;
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::format::{Format, Record};
use ninefold::json::Report;
use ninefold::logic::{Explanation, PathKind};
use ninefold::render::Figure;
use ninefold::{Candidates, Status, Step};
use std::ffi::OsString;
use std::fmt::Write;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold explain examples/newspaper.txt
  ninefold explain examples/newspaper.txt --attempt my-grid.txt --without uniqueness
  ninefold explain --singles --to json puzzle.txt")]
pub struct Args {
    /// Explain each single too, instead of folding runs of them
    #[arg(long)]
    singles: bool,
    /// The short path that a person would choose, or the one behind `rate`
    #[arg(long, default_value = "short", value_parser = one_of(PathKind::ALL, PathKind::name))]
    path: PathKind,
    /// Give each step of the JSON the grid and the candidates before it
    #[arg(long)]
    states: bool,
    #[command(flatten)]
    player: PlayerArgs,
    #[command(flatten)]
    common: Common,
}

struct Explainer<'a> {
    work: &'a WorkArgs,
    folds_singles: bool,
    path: PathKind,
    has_states: bool,
    player: Player,
}

pub fn run(args: &Args) -> Result<u8> {
    let explainer = Explainer {
        work: &args.common.work,
        folds_singles: !args.singles,
        path: args.path,
        has_states: args.states,
        player: Player::new(&args.player, &args.common)?,
    };
    pipeline::run(&explainer, &args.common)
}

impl Command for Explainer<'_> {
    fn plan(&self) -> Plan {
        let looks_for_second = self.player.has_attempts();
        let plan = Plan { looks_for_second, ..Plan::report(&["explanation"]) };
        match self.has_states {
            true => Plan { formats: &[Format::Json], default_format: Some(Format::Json), ..plan },
            false => Plan { pictures: SHEETS, ..plan },
        }
    }

    fn side_inputs(&self) -> &[OsString] {
        self.player.side_inputs()
    }

    fn prepare(&self, batch: &mut Batch) -> Result<()> {
        self.player.prepare(batch)
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        let solver = self.work.solver_for(batch.len);
        self.player.for_each_request(batch, page, |page, record, request| {
            self.write(record, &solver.explain_on(request, self.path)?, page);
            Ok(())
        });
    }
}

impl Explainer<'_> {
    fn write(&self, record: &Record, explanation: &Explanation, page: &mut Page) {
        let (end, painter) = (explanation.end(), page.layout.painter);
        let status = explanation.status();
        let error = note_status(status, record, page);
        page.raise_exit_code(u8::from(explanation.mistake().is_some()));
        match page.format() {
            _ if page.layout.picture.is_some() => {
                page.content.figures.extend(self.figures(explanation))
            }
            Format::Json => page.json(record, &Report::of_path(explanation, self.has_states)),
            Format::Csv => {
                page.csv(record, &[self.tell(explanation, None).trim_end()], status.name(), &error)
            }
            Format::Grid => {
                let ending = match status {
                    Status::Unique => {
                        let start = explanation.start().grid().clone().into();
                        painter.board(end.grid(), &start, &[]) + &solved(explanation)
                    }
                    Status::Multiple => format!("{}{ON_A_DRAFT}\n", painter.marks(end)),
                    _ => painter.marks(end) + "Stuck: no technique applies.\n",
                };
                page.titled(record, &(self.tell(explanation, Some(painter)) + &ending));
            }
            _ => {
                let ending = match status {
                    Status::Unique => String::new(),
                    _ => format!("\t{status}"),
                };
                page.titled(
                    record,
                    &format!("{}{}{ending}\n", self.tell(explanation, None), end.grid()),
                );
            }
        }
    }

    fn is_folded(&self, step: &Step, explanation: &Explanation) -> bool {
        self.folds_singles && step.is_routine(explanation.start().rules())
    }

    /// With a painter, each step that is not folded gets a board.
    fn tell(&self, explanation: &Explanation, painter: Option<Painter>) -> String {
        let mut text = preface(explanation.mistake());
        let (mut position, mut number) = (explanation.start().clone(), 1);
        let is_folded = |step: &Step| self.is_folded(step, explanation);
        for run in explanation.steps().chunk_by(|a, b| is_folded(a) && is_folded(b)) {
            if let [step] = run {
                text += &self.player.line(number, step, &position, painter);
                let painter = painter.filter(|_| !is_folded(step));
                text.extend(painter.map(|painter| painter.step(&position, step)));
            } else {
                text += &heading(&format!("{number}-{}. Singles", number + run.len() - 1), painter);
                text += &format!(" {}.\n", placements(run, &position));
            }
            text.extend(painter.map(|_| '\n'));
            // Only a board shows the candidates.
            if painter.is_some() {
                run.iter().for_each(|step| step.apply(&mut position));
            }
            number += run.len();
        }
        text
    }

    /// A figure for each step that is not folded, and one of the end.
    fn figures(&self, explanation: &Explanation) -> Vec<Figure> {
        let (mut position, mut figures) = (explanation.start().clone(), Vec::new());
        for step in explanation.steps() {
            if !self.is_folded(step, explanation) {
                figures.push(Figure::of_step(&position, step));
            }
            step.apply(&mut position);
        }
        figures.push(Figure::new(position.into()));
        figures
    }
}

fn solved(explanation: &Explanation) -> String {
    match explanation.level().filter(|_| !explanation.start().rules().is_classic()) {
        Some(level) => format!("Solved. Level: {level}.\n"),
        None => "Solved.\n".to_owned(),
    }
}

fn placements(steps: &[Step], position: &Candidates) -> String {
    let rules = position.rules().as_slice();
    let board = position.grid().shape();
    let mut text = String::new();
    let mut last_grid = None;
    for step in steps {
        let Some(placed) = step.placements().first() else { continue };
        let (grid, cell) = board.within_a_grid(placed.cell(), last_grid);
        let is_new_grid = last_grid.replace(grid) != Some(grid) && board.is_overlapping();
        let comma = match (text.is_empty(), is_new_grid) {
            (true, _) => "",
            (false, true) => "; ",
            (false, false) => ", ",
        };
        text += comma;
        if is_new_grid {
            text.extend(["in ", board.grid_name(grid), ", "]);
        }
        let digit = position.grid().alphabet().label(placed.digit());
        write!(text, "{cell}={digit}").expect("a string takes any text");
        let mut kinds: Vec<&str> = step.rules().iter().map(|&rule| rules[rule].name()).collect();
        kinds.sort_unstable();
        kinds.dedup();
        if !kinds.is_empty() {
            text.extend([" (", &kinds.join(", "), ")"]);
        }
    }
    text
}
