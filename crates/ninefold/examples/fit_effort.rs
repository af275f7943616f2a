//! Fits the weights of the effort to people's times: `fit_effort TIMES.tsv`.
//!
//! After its header, each line has a puzzle, a tab and a time. The fit is the least squares of the
//! logarithms, over a grid of weights. Each tenth of the lines is also predicted from the others.

use ninefold::Rating;
use ninefold::logic::calls::{Round, Weights, rounds_of_classic};
use ninefold_core::solve::Searcher;

const FOLDS: usize = 10;

struct Sample {
    rounds: Vec<Round>,
    log_time: f64,
}

/// A power of the effort, which gives a time.
struct Fit {
    weights: Weights,
    slope: f64,
    intercept: f64,
    correlation: f64,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("usage: fit_effort TIMES.tsv")?;
    let searcher = Searcher::new();
    let mut samples = Vec::new();
    for line in std::fs::read_to_string(path)?.lines().skip(1) {
        let (puzzle, time) = line.split_once('\t').ok_or("a line lacks its tab")?;
        let (_, rounds) =
            rounds_of_classic(&puzzle.parse()?, Rating::MAX, &searcher.start_meter())?;
        samples.push(Sample { rounds, log_time: time.trim().parse::<f64>()?.ln() });
    }

    let mut predicted = vec![0.0; samples.len()];
    for fold in 0..FOLDS {
        let others = samples.iter().enumerate().filter(|(index, _)| index % FOLDS != fold);
        let fit = best_fit(&others.map(|(_, sample)| sample).collect::<Vec<_>>());
        for index in (fold..samples.len()).step_by(FOLDS) {
            predicted[index] = fit.intercept + fit.slope * log_effort(fit.weights, &samples[index]);
        }
    }
    let weights = best_fit(&samples.iter().collect::<Vec<_>>()).weights;
    let efforts: Vec<f64> = samples.iter().map(|sample| log_effort(weights, sample)).collect();
    let times = ranks(&samples.iter().map(|sample| sample.log_time).collect::<Vec<_>>());
    println!("{weights:?}");
    println!("rank correlation: {:.3}", line_through(&ranks(&efforts), &times).2);
    println!("under cross-validation: {:.3}", line_through(&ranks(&predicted), &times).2);
    Ok(())
}

fn log_effort(weights: Weights, sample: &Sample) -> f64 {
    weights.cost_of(&sample.rounds).ln()
}

fn best_fit(samples: &[&Sample]) -> Fit {
    let times: Vec<f64> = samples.iter().map(|sample| sample.log_time).collect();
    let mut fits = Vec::new();
    for hardness in (2..=80).step_by(2).map(f64::from) {
        for plenty in (0..=20).map(|twentieths| f64::from(twentieths) / 20.0) {
            let weights = Weights { hardness, plenty };
            let efforts: Vec<f64> = samples.iter().map(|own| log_effort(weights, own)).collect();
            let (slope, intercept, correlation) = line_through(&efforts, &times);
            fits.push(Fit { weights, slope, intercept, correlation });
        }
    }
    fits.into_iter().max_by(|a, b| a.correlation.total_cmp(&b.correlation)).expect("there are many")
}

/// The slope and the intercept of least squares, and the correlation.
fn line_through(xs: &[f64], ys: &[f64]) -> (f64, f64, f64) {
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let covariance = |a: &[f64], b: &[f64]| {
        let products: Vec<f64> = a.iter().zip(b).map(|(a, b)| a * b).collect();
        mean(&products) - mean(a) * mean(b)
    };
    let slope = covariance(xs, ys) / covariance(xs, xs);
    let correlation = covariance(xs, ys) / (covariance(xs, xs) * covariance(ys, ys)).sqrt();
    (slope, mean(ys) - slope * mean(xs), correlation)
}

/// Equal values share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| {
        let below = values.iter().filter(|other| *other < value).count();
        let equal = values.iter().filter(|other| *other == value).count();
        below as f64 + equal as f64 / 2.0
    };
    values.iter().map(rank).collect()
}
