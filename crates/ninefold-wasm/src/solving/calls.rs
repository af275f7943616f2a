//! The calls on one puzzle.

use super::answer::{Answer, Fault};
use super::options::{Options, parsed};
use ninefold::format::{CsvColumns, Format, Record};
use ninefold::json::Report;
use ninefold::logic::{CandidateView, HintRequest, Notation, PathKind};
use ninefold::{Error, HintLevel, Method, Puzzle, Shuffle, Status};
use wasm_bindgen::JsError;

const USUAL_LIMIT: u64 = 1_000_000;

/// `format` is that in which the puzzle came.
pub fn run(
    call: &str,
    puzzle: &Puzzle,
    format: Format,
    options: &Options,
) -> Result<Answer, Fault> {
    let solver = options.solver();
    // A variant's answer is a line, whichever editor's form the puzzle came in.
    let format = if puzzle.has_rules() { Format::Line } else { format };
    let report = match call {
        "solve" => return solve(puzzle, format, options),
        "convert" => return convert(puzzle, options),
        "board" => return Ok(Answer { board: Some(puzzle.into()), ..Answer::default() }),
        "minimize" => return Ok(Answer::of_puzzle(&solver.minimize(puzzle)?)),
        "canonical" => {
            let grid = solver.canonical(puzzle)?.grid();
            return Ok(Answer::of_grid(Report::default(), &grid, format));
        }
        "shuffle" => {
            let shuffle = Shuffle::new(puzzle.shape(), options.seed, options.skip, options.copy);
            return Ok(Answer::of_puzzle(&shuffle.puzzle(puzzle).map_err(Error::from)?));
        }
        "count" => {
            let count = solver.count(puzzle, options.limit.unwrap_or(USUAL_LIMIT));
            match count.error(puzzle) {
                Some(error) if !count.is_exact() => return Err(error.into()),
                _ => Report::of_count(count),
            }
        }
        "candidates" => {
            let candidates = solver.candidates(puzzle, view(options)?)?;
            let mut report = Report::of_candidates(Status::Unique, &candidates);
            // Nothing has been solved, so the puzzle's status is not known.
            report.status = None;
            report
        }
        "rate" => Report::of_grade(&solver.grade(puzzle)?),
        "check" => {
            let played = request(puzzle, options)?;
            let attempt = played.position();
            Report::of_check(&solver.check(&played.played()?, &attempt)?, &attempt)
        }
        "hint" => {
            let level = parsed(&options.level)?.unwrap_or(HintLevel::Technique);
            let notation = parsed(&options.notation)?.unwrap_or(Notation::Words);
            Report::of_hint_in(&solver.hint_on(&request(puzzle, options)?)?, level, notation)
        }
        "explain" => {
            let path = parsed(&options.path)?.unwrap_or(PathKind::Short);
            Report::of_explanation(&solver.explain_on(&request(puzzle, options)?, path)?)
        }
        "steps" => {
            let most = parsed(&options.up_to.map(|rating| rating.to_string()))?;
            Report::of_steps(&solver.steps(&request(puzzle, options)?, most)?)
        }
        _ => return Err(JsError::new(&format!("there is no call '{call}'")).into()),
    };
    Ok(report.into())
}

fn solve(puzzle: &Puzzle, format: Format, options: &Options) -> Result<Answer, Fault> {
    let method = parsed(&options.method)?.unwrap_or(Method::Fast);
    let outcome = options.solver().method(method).first(options.first).solve(puzzle);
    let mut report = Report::of_outcome(&outcome);
    Ok(match outcome.result() {
        Ok(solution) => Answer::of_grid(report, solution, format),
        Err(error) => {
            report.error = Some(error.to_string());
            report.into()
        }
    })
}

fn convert(puzzle: &Puzzle, options: &Options) -> Result<Answer, Fault> {
    let format = parsed(&options.format)?.unwrap_or(Format::Line);
    format.check(puzzle)?;
    let record = Record::new(puzzle.clone());
    let header = match format {
        Format::Csv => CsvColumns::new(&record, &[]).header(),
        _ => format.header().to_owned(),
    };
    let text = header + &format.write(&record) + format.footer();
    let mut answer = Answer { text: Some(text.trim_end().to_owned()), ..Answer::default() };
    if !format.keeps(puzzle) {
        answer.warnings.push(format!("'{format}' has no place for all of this puzzle; 'json' has"));
    }
    Ok(answer)
}

fn view(options: &Options) -> Result<CandidateView, JsError> {
    Ok(match (parsed(&options.after)?, parsed(&options.before)?) {
        _ if options.exact => CandidateView::Exact,
        (Some(technique), _) => CandidateView::After(technique),
        (_, Some(technique)) => CandidateView::Before(technique),
        _ => CandidateView::Allowed,
    })
}

fn request(puzzle: &Puzzle, options: &Options) -> Result<HintRequest, Fault> {
    let attempt = options.attempt.as_ref().map(|text| puzzle.read_attempt_with_marks(text));
    Ok(options.request(puzzle, attempt.transpose()?)?)
}
