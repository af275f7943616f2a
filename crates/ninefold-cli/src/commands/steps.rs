use super::player::{Player, PlayerArgs, heading, preface};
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
use ninefold::{Rating, Solver, Status, Step};
use std::ffi::OsString;

/// More steps than this do not fit a screen.
const MOST_TOLD: usize = 10;
const LINE_WIDTH: usize = 100;

#[derive(clap::Args)]
#[command(after_help = "\
A long list has a line for each technique. Name some with --techniques, or give --full, to read their steps.
Forcing chains are listed only if they are named, if --up-to is given, or if there is no other step.

Examples:
  ninefold steps examples/newspaper.txt --up-to 2.6
  ninefold steps puzzle.txt --techniques xy-chain,als --notation eureka")]
pub struct Args {
    /// Only steps with this rating or a lower one
    #[arg(long, value_name = "RATING")]
    up_to: Option<Rating>,
    /// Tell every step, however many there are
    #[arg(long)]
    full: bool,
    #[command(flatten)]
    player: PlayerArgs,
    #[command(flatten)]
    common: Common,
}

struct StepLister {
    solver: Solver,
    most: Option<Rating>,
    tells_all: bool,
    player: Player,
}

pub fn run(args: &Args) -> Result<u8> {
    let player = Player::new(&args.player, &args.common)?;
    let tells_all = args.full || args.player.names_techniques();
    let lister =
        StepLister { solver: args.common.work.solver(), most: args.up_to, tells_all, player };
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
        if !self.tells_all && list.steps().len() > MOST_TOLD {
            text.extend(list.by_technique().iter().map(|like| summary(like, list, painter)));
            return text + "For the reasons, name some with --techniques, or give --full.\n";
        }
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

/// The effects of some steps of one technique, as far as they fit a line.
fn summary(steps: &[&Step], list: &StepList, painter: Option<Painter>) -> String {
    let mut title = steps[0].technique().title().to_owned();
    if list.start().rules().is_classic() {
        title += &format!(" ({})", steps[0].rating());
    }
    let mut width = title.len() + "; and 100 more".len();
    let fits = |effect: &&str| {
        width += effect.len() + 2;
        width <= LINE_WIDTH
    };
    let shown = steps.iter().map(|step| step.effect()).take_while(fits).count().max(1);
    let mut effects: Vec<String> = steps[..shown].iter().map(|step| step.effect().into()).collect();
    effects.extend((shown < steps.len()).then(|| format!("and {} more", steps.len() - shown)));
    format!("{} {}\n", heading(&title, painter), effects.join("; "))
}
