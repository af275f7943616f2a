//! Telling a player's digits by their colour.

use crate::cut::Quad;
use crate::flat::steps;
use crate::network::{median, middle};
use crate::picture::Picture;
use std::cmp::Reverse;

/// Two inks are the same unless their hues, or their greys, differ by more than this. The edges of
/// thin strokes blur the grey, and so that is judged more loosely.
const SAME_HUE: f32 = 38.0;
const SAME_GREY: f32 = 70.0;

type Colour = [f32; 3];

/// Whether most cells have a ground of one exact grey, as no camera gives.
pub(crate) fn is_flat(cells: &[Vec<f32>]) -> bool {
    let has_flat_ground = |greys: &&Vec<f32>| {
        let mut middle = middle(greys);
        let ground = median(&mut middle);
        2 * middle.iter().filter(|grey| (*grey - ground).abs() < 0.3).count() > middle.len()
    };
    3 * cells.iter().filter(has_flat_ground).count() > 2 * cells.len()
}

/// For each of these cells of a screenshot, whether its digit has another colour than the givens.
/// Those have the plainest ink that enough digits share. If a puzzle needs none, coloured digits are
/// all second.
pub(crate) fn are_second(picture: &Picture, cells: &[Quad], fewest_givens: usize) -> Vec<bool> {
    let inks: Vec<Colour> = cells.iter().map(|cell| ink_and_ground(picture, cell).0).collect();
    let company = |ink: Colour| inks.iter().filter(|&&other| are_alike(ink, other)).count();
    let most = inks.iter().map(|&ink| company(ink)).max().unwrap_or(0);
    let common = inks.iter().copied().filter(|&ink| company(ink) >= fewest_givens.min(most));
    // Black or white is plainer than grey.
    let showiness = |ink: Colour| distance(hue(ink), [0.0; 3]) - 0.3 * (grey(ink) - 128.0).abs();
    let Some(plainest) = common.min_by(|&a, &b| showiness(a).total_cmp(&showiness(b))) else {
        return Vec::new();
    };
    // That is the edge of its group, and the middle stands for it better.
    let group: Vec<Colour> = inks.iter().copied().filter(|&ink| are_alike(ink, plainest)).collect();
    let of_givens = median_colour(&group);
    let has_no_givens = fewest_givens == 0 && distance(hue(of_givens), [0.0; 3]) > SAME_HUE;
    inks.iter().map(|&ink| has_no_givens || !are_alike(ink, of_givens)).collect()
}

/// The same for a photo, where shadows change the greys and only a hue can tell. Some cameras give
/// black print false colours, so none counts unless enough digits are plainly without.
pub(crate) fn are_coloured(picture: &Picture, cells: &[Quad], fewest_givens: usize) -> Vec<bool> {
    const COLOURLESS: f32 = 0.06;
    const COLOURED: f32 = 0.14;
    let strength_of_hue = |cell: &Quad| {
        let (ink, ground) = ink_and_ground(picture, cell);
        distance(hue(in_white_light(ink, ground)), [0.0; 3])
    };
    let strengths: Vec<f32> = cells.iter().map(strength_of_hue).collect();
    let is_true = strengths.iter().filter(|&&own| own < COLOURLESS).count() >= fewest_givens;
    strengths.iter().map(|&own| is_true && own > COLOURED).collect()
}

/// For each of these digits with its cell, whether its ink is duller than that of enough others.
/// The two need not differ much, if each is far more even than that.
pub(crate) fn are_duller(
    picture: &Picture,
    digits: &[(usize, Quad)],
    is_flat: bool,
    fewest_strong: usize,
) -> Vec<bool> {
    /// As a share of white, and as a multiple of how far the strong inks lie from their middle.
    const LEAST_DIFFERENCE: f32 = 0.15;
    const CLEAR_GAP: f32 = 2.0;
    let seen = |(_, cell): &(usize, Quad)| {
        let (ink, ground) = ink_and_ground(picture, cell);
        let colour = if is_flat { ink.map(|own| own / 255.0) } else { in_white_light(ink, ground) };
        (colour, if grey(ink) < grey(ground) { grey(colour) } else { -grey(colour) })
    };
    let inks: Vec<(Colour, f32)> = digits.iter().map(seen).collect();
    let mut by_strength = inks.clone();
    by_strength.sort_by(|a, b| a.1.total_cmp(&b.1));
    let Some(strongest) = by_strength.get(..fewest_strong).filter(|own| !own.is_empty()) else {
        return Vec::new();
    };
    let strong = median_colour(&strongest.iter().map(|own| own.0).collect::<Vec<_>>());
    let differences: Vec<f32> = inks.iter().map(|own| distance(own.0, strong)).collect();
    let mut rising = differences.clone();
    rising.sort_by(f32::total_cmp);
    let is_gap = |pair: &&[f32]| pair[1] >= LEAST_DIFFERENCE.max(CLEAR_GAP * pair[0]);
    let Some(&[_, least]) = rising.windows(2).skip(fewest_strong - 1).find(is_gap) else {
        return Vec::new();
    };
    let are_dull: Vec<bool> = differences.iter().map(|&own| own >= least).collect();
    // A thin 1 may look paler than an 8, so some digit must come in both inks.
    let kinds = || digits.iter().map(|own| own.0).zip(are_dull.iter().copied());
    let comes_in_both =
        kinds().any(|(digit, is_dull)| is_dull && kinds().any(|own| own == (digit, false)));
    if comes_in_both { are_dull } else { Vec::new() }
}

/// An ink as shares of white. The light and the paper tint dark ink as they do its ground.
fn in_white_light(ink: Colour, ground: Colour) -> Colour {
    let white = if grey(ink) < grey(ground) { ground } else { [255.0; 3] };
    [0, 1, 2].map(|channel| (ink[channel] / white[channel].max(1.0)).min(1.0))
}

/// The ink is the colour of the pixels that differ most from the cell's ground.
fn ink_and_ground(picture: &Picture, cell: &Quad) -> (Colour, Colour) {
    const STRONGEST: usize = 9;
    let within = |reach: f32, count: u8| -> Vec<Colour> {
        let shares = steps(0.5 - reach, 0.5 + reach, count);
        let places = shares.clone().flat_map(|y| shares.clone().map(move |x| cell.at(x, y)));
        places.map(|at| picture.colour(at)).collect()
    };
    // A bold digit can cover most of the middle.
    let ground = median_colour(&within(0.34, 13));
    let with_distance = |colour: Colour| (distance(colour, ground), colour);
    let mut colours: Vec<_> = within(0.25, 28).into_iter().map(with_distance).collect();
    colours.select_nth_unstable_by_key(STRONGEST, |(distance, _)| Reverse(distance.to_bits()));
    let strongest: Vec<Colour> = colours[..STRONGEST].iter().map(|&(_, colour)| colour).collect();
    (median_colour(&strongest), ground)
}

pub(crate) fn median_colour(colours: &[Colour]) -> Colour {
    [0, 1, 2].map(|channel| median(&mut colours.iter().map(|own| own[channel]).collect::<Vec<_>>()))
}

fn are_alike(a: Colour, b: Colour) -> bool {
    distance(hue(a), hue(b)) <= SAME_HUE && (grey(a) - grey(b)).abs() <= SAME_GREY
}

pub(crate) fn grey(colour: Colour) -> f32 {
    colour.iter().sum::<f32>() / 3.0
}

pub(crate) fn hue(colour: Colour) -> Colour {
    colour.map(|channel| channel - grey(colour))
}

pub(crate) fn distance(a: Colour, b: Colour) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}
