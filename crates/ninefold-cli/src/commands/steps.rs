use super::player::{Player, PlayerArgs, preface};
use crate::exit::exit_code;
use crate::options::Common;
use crate::output::page::Page;
use crate::output::picture::SHEETS;
use crate::output::style::Painter;
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::format::{Format, Record};
use ninefold::json::Report;
use ninefold::logic::StepList;
use ninefold::render::Figure;
use ninefold::{Rating, Solver, Status};
use std::ffi::OsString;

#[derive(clap::Args)]
#[command(after_help = "\
Forcing chains are listed only if they are named, if --up-to is given, or if there is no other step.

Examples:
  ninefold steps examples/newspaper.txt --up-to 2.6
  ninefold steps puzzle.txt --techniques xy-chain,als --notation eureka")]
pub struct Args {
    /// Only steps with this rating or a lower one
    #[arg(long, value_name = "RATING")]
    up_to: Option<Rating>,
    #[command(flatten)]
    player: PlayerArgs,
    #[command(flatten)]
    common: Common,
}

struct StepLister {
    solver: Solver,
    most: Option<Rating>,
    player: Player,
}

pub fn run(args: &Args) -> Result<u8> {
    let player = Player::new(&args.player, &args.common)?;
    let lister = StepLister { solver: args.common.work.solver(), most: args.up_to, player };
    pipeline::run(&lister, &args.common)
}

impl Command for StepLister {
    fn plan(&self) -> Plan {
        Plan {
            pictures: SHEETS,
            looks_for_second: self.player.has_attempts(),
            ..Plan::report(&["steps"])
        }
    }

    fn side_inputs(&self) -> &[OsString] {
        self.player.side_inputs()
    }

    fn prepare(&self, batch: &mut Batch) -> Result<()> {
        self.player.prepare(batch)
    }

    fn work(&self, batch: &Batch, page: &mut Page) {
        self.player.for_each_request(batch, page, |page, record, request| {
            self.write(record, &self.solver.steps(request, self.most)?, page);
            Ok(())
        });
    }
}

impl StepLister {
    fn write(&self, record: &Record, list: &StepList, page: &mut Page) {
        page.raise_exit_code(exit_code(list.status()));
        page.raise_exit_code(u8::from(list.mistake().is_some()));
        let painter = page.layout.painter;
        match page.format() {
            _ if page.layout.picture.is_some() => {
                let figures = list.steps().iter().map(|step| Figure::of_step(list.start(), step));
                page.content.figures.extend(figures);
            }
            Format::Json => page.json(record, &Report::of_steps(list)),
            Format::Csv => {
                page.csv(record, &[self.tell(list, None).trim_end()], list.status().name(), "");
            }
            Format::Grid => {
                let board = painter.marks(list.start());
                page.titled(record, &(board + &self.tell(list, Some(painter))));
            }
            _ => page.titled(record, &self.tell(list, None)),
        }
    }

    fn tell(&self, list: &StepList, painter: Option<Painter>) -> String {
        let mut text = preface(list.mistake());
        for (number, step) in (1..).zip(list.steps()) {
            text += &self.player.line(number, step, list.start(), painter);
        }
        if list.steps().is_empty() {
            let is_narrowed = self.most.is_some() || !self.player.knows_everything();
            text += match list.status() {
                Status::Stuck if is_narrowed => "None of the steps that were asked for applies.\n",
                Status::Stuck => "Stuck: no step applies.\n",
                _ => "The grid is full.\n",
            };
        }
        text
    }
}
