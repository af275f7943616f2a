use crate::exit::exit_code;
use crate::options::Common;
use crate::output::page::Page;
use crate::output::style::{GIVEN, Painter};
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::format::{Format, Record};
use ninefold::json::Report;
use ninefold::logic::Explanation;
use ninefold::{Candidates, Solver, Status, Step};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold explain examples/newspaper.txt
  ninefold explain --singles --to json puzzle.txt")]
pub struct Args {
    /// Explain each single too, instead of folding runs of them
    #[arg(long, alias = "all")]
    singles: bool,
    /// Start from the digits alone, unless the puzzle needs its pencil marks
    #[arg(long)]
    ignore_marks: bool,
    #[command(flatten)]
    common: Common,
}

struct Explainer {
    solver: Solver,
    folds_singles: bool,
    ignores_marks: bool,
}

pub fn run(args: &Args) -> Result<u8> {
    pipeline::run(
        &Explainer {
            solver: args.common.work.solver(),
            folds_singles: !args.singles,
            ignores_marks: args.ignore_marks,
        },
        &args.common,
    )
}

impl Command for Explainer {
    fn plan(&self) -> Plan {
        Plan::report(&["explanation"])
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        page.for_each_puzzle(&batch.records, |page, record, puzzle| {
            let puzzle =
                if self.ignores_marks { puzzle.clone().ignoring_marks() } else { puzzle.clone() };
            self.write(record, &self.solver.explain(&puzzle)?, page);
            page.write_if_large();
            Ok(())
        });
    }
}

impl Explainer {
    fn write(&self, record: &Record, explanation: &Explanation, page: &mut Page) {
        let (end, painter) = (explanation.end(), page.layout.painter);
        let status = if explanation.is_complete() { Status::Unique } else { Status::Stuck };
        page.raise_exit_code(exit_code(status));
        match page.format() {
            Format::Json => page.json(record, &Report::of_explanation(explanation)),
            Format::Csv => {
                page.csv(record, &[self.tell(explanation, None).trim_end()], status.name(), "")
            }
            Format::Grid => {
                let ending = match status {
                    Status::Unique => {
                        let start = explanation.start().grid().clone().into();
                        painter.board(end.grid(), &start, &[]) + "Solved.\n"
                    }
                    _ => painter.marks(end) + "Stuck: no technique for this size applies.\n",
                };
                page.titled(record, &(self.tell(explanation, Some(painter)) + &ending));
            }
            _ => {
                let ending = if status == Status::Unique { "" } else { "\tstuck" };
                page.titled(
                    record,
                    &format!("{}{}{ending}\n", self.tell(explanation, None), end.grid()),
                );
            }
        }
    }

    /// With a painter, each step that is not folded gets a board.
    fn tell(&self, explanation: &Explanation, painter: Option<Painter>) -> String {
        let (mut text, mut position, mut number) = (String::new(), explanation.start().clone(), 1);
        let heading =
            |text: String| painter.map_or(text.clone(), |painter| painter.paint(GIVEN, &text));
        let are_folded = |a: &Step, b: &Step| {
            self.folds_singles && a.technique().is_single() && b.technique().is_single()
        };
        for run in explanation.steps().chunk_by(are_folded) {
            if let [step] = run {
                text += &heading(format!(
                    "{number}. {} ({}):",
                    step.technique().title(),
                    step.rating()
                ));
                text += &format!(" {}\n", step.text());
                let has_board = !self.folds_singles || !step.technique().is_single();
                text.extend(
                    painter.filter(|_| has_board).map(|painter| painter.step(&position, step)),
                );
            } else {
                text += &heading(format!("{number}-{}. Singles:", number + run.len() - 1));
                text += &format!(" {}.\n", placements(run, &position));
            }
            text.extend(painter.map(|_| '\n'));
            run.iter().for_each(|step| step.apply(&mut position));
            number += run.len();
        }
        text
    }
}

fn placements(steps: &[Step], position: &Candidates) -> String {
    let placed = steps.iter().flat_map(Step::placements);
    let names = placed.map(|placed| {
        format!("{}={}", placed.cell(), position.grid().alphabet().label(placed.digit()))
    });
    names.collect::<Vec<_>>().join(", ")
}
