use super::player::{ON_A_DRAFT, Player, PlayerArgs, note_status};
use crate::options::{Common, WorkArgs, one_of};
use crate::output::page::{Layout, Page};
use crate::output::picture::SHEETS;
use crate::output::style::{GIVEN, Painter};
use crate::pipeline::{self, Batch, Command, Plan};
use anyhow::Result;
use ninefold::format::{Format, Record};
use ninefold::json::Report;
use ninefold::logic::HintRequest;
use ninefold::render::Figure;
use ninefold::{Grid, Hint, HintLevel, Puzzle, Status};
use std::ffi::OsString;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold hint examples/newspaper.txt --level where
  ninefold hint examples/newspaper.txt --attempt my-grid.txt --level why
  ninefold hint examples/newspaper.txt --level digit -o hint.svg")]
pub struct Args {
    /// How much to reveal: where to look, the technique, why it works, or the digit
    #[arg(long, default_value = "technique", value_parser = one_of(HintLevel::ALL, HintLevel::name))]
    level: HintLevel,
    #[command(flatten)]
    player: PlayerArgs,
    #[command(flatten)]
    common: Common,
}

struct Hinter<'a> {
    work: &'a WorkArgs,
    level: HintLevel,
    player: Player,
    /// Whether some hint has more to tell, as a mistake or an error has not.
    has_route: AtomicBool,
}

pub fn run(args: &Args) -> Result<u8> {
    let player = Player::new(&args.player, &args.common)?;
    let hinter =
        Hinter { work: &args.common.work, level: args.level, player, has_route: false.into() };
    pipeline::run(&hinter, &args.common)
}

impl Command for Hinter<'_> {
    fn plan(&self) -> Plan {
        Plan {
            pictures: SHEETS,
            looks_for_second: self.player.has_attempts(),
            ..Plan::report(&["hint"])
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
            let (hint, status) = solver.hint_with_status(request)?;
            self.has_route
                .fetch_or(matches!(hint, Hint::Route(_) | Hint::Eliminations(_)), Relaxed);
            self.write(record, request, &hint, status, page);
            Ok(())
        });
    }

    fn summary(&self, only: Option<&Record>, layout: &Layout) -> String {
        let next = HintLevel::ALL
            .iter()
            .find(|&&level| level > self.level)
            .filter(|_| only.is_some() && self.has_route.load(Relaxed) && layout.painter.is_on);
        next.map(|level| format!("For more, add --level {level}.\n")).unwrap_or_default()
    }
}

impl Hinter<'_> {
    fn write(
        &self,
        record: &Record,
        request: &HintRequest,
        hint: &Hint,
        status: Status,
        page: &mut Page,
    ) {
        let puzzle = request.puzzle();
        let position = &request.position();
        let error = note_status(status, record, page);
        let ending =
            if status == Status::Multiple { format!("{ON_A_DRAFT}\n") } else { String::new() };
        let notation = self.player.notation;
        let text = hint.text_in(self.level, notation);
        page.raise_exit_code(u8::from(matches!(hint, Hint::Mistake(_))));
        match page.format() {
            _ if page.layout.picture.is_some() => {
                let state =
                    puzzle.clone().with_entries(position).unwrap_or_else(|_| puzzle.clone());
                page.content.figures.extend(Figure::of_hint(&state, hint, self.level));
            }
            Format::Json => page.json(record, &Report::of_hint(hint, status, self.level, notation)),
            Format::Csv => page.csv(record, &[&text], status.name(), &error),
            Format::Grid => {
                let boards = self.with_boards(puzzle, position, hint, page.layout.painter);
                page.titled(record, &(boards + &ending));
            }
            _ => page.text(&format!("{text}\n{ending}")),
        }
    }

    fn with_boards(
        &self,
        puzzle: &Puzzle,
        position: &Grid,
        hint: &Hint,
        painter: Painter,
    ) -> String {
        let steps = hint.shown_at(self.level);
        if steps.is_empty() {
            let marked = if let Hint::Mistake(mistake) = hint { mistake.cells() } else { &[] };
            return painter.board(position, puzzle, marked) + &hint.text(self.level) + "\n";
        }
        let mut text = hint.text(HintLevel::Where) + "\n";
        for shown in steps {
            let step = shown.step();
            let title = painter.paint(GIVEN, &format!("{}:", step.technique().title()));
            text += &format!("\n{title} {}\n", step.text_in(self.player.notation));
            text += &painter.shown_step(&shown);
        }
        text
    }
}
