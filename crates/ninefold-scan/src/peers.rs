//! Whether a cell has a digit at all, and whether that is written, judged by the other digits of its page.
//!
//! A network sees one cell. But one player's pencil marks are as large as another's digits, and the
//! grain of a blurred photo is as strong as the pencil in a sharp one.

use crate::ink::Ink;
use crate::network::{Verdict, median};

/// Below this chance of no digit, a cell shows what the page's digits are like.
const TYPICAL: f32 = 0.05;
const FEWEST_PEERS: usize = 3;
/// The chances of no digit that the page may overrule, downwards and upwards.
const MAY_BE_NO_DIGIT: std::ops::Range<f32> = 0.02..0.5;
const MAY_BE_A_DIGIT: std::ops::Range<f32> = 0.5..0.995;
/// The chance of what the page says. The cell stays doubtful, since the network said otherwise.
const OVERRULED: f32 = 0.8;
/// From this chance on, a digit shows that someone has written on the page.
const SURELY_WRITTEN: f32 = 0.97;

/// The usual ink of some digits.
#[derive(Clone, Copy)]
struct Usual {
    height: f32,
    contrast: f32,
}

impl Usual {
    fn of(
        verdicts: &[Verdict],
        inks: &[Option<Ink>],
        counts: fn(&Verdict) -> bool,
    ) -> Option<Self> {
        let is_typical = |verdict: &Verdict| verdict.digits[0] < TYPICAL && counts(verdict);
        let peers = verdicts.iter().zip(inks).filter(|(verdict, _)| is_typical(verdict));
        let (mut heights, mut contrasts): (Vec<f32>, Vec<f32>) =
            peers.filter_map(|(_, ink)| ink.map(|ink| (ink.height, ink.contrast))).unzip();
        (heights.len() >= FEWEST_PEERS)
            .then(|| Self { height: median(&mut heights), contrast: median(&mut contrasts) })
    }

    fn matches(self, ink: Ink) -> bool {
        (0.8..1.25).contains(&(ink.height / self.height))
            && (0.7..1.4).contains(&(ink.contrast / self.contrast))
    }

    /// Whether the ink is only grain, or a small mark in a corner.
    fn outdoes(self, ink: Ink) -> bool {
        let is_in_a_corner = [ink.across, ink.down].iter().all(|share| (share - 0.5).abs() > 0.12);
        ink.contrast < 0.2 * self.contrast || is_in_a_corner && ink.height < 0.75 * self.height
    }
}

fn is_written(verdict: &Verdict) -> bool {
    verdict.handwritten > 0.5
}

/// Changes the verdicts that are unsure of a digit, where the page speaks against them.
pub(crate) fn overrule(verdicts: &mut [Verdict], inks: &[Option<Ink>]) {
    let Some(of_all) = Usual::of(verdicts, inks, |_| true) else { return };
    let written = Usual::of(verdicts, inks, is_written);
    let printed = Usual::of(verdicts, inks, |verdict| !is_written(verdict));
    for (verdict, &ink) in verdicts.iter_mut().zip(inks) {
        let Some(ink) = ink else { continue };
        let of_its_kind = if is_written(verdict) { written } else { printed };
        let of_none = verdict.digits[0];
        if MAY_BE_NO_DIGIT.contains(&of_none) && of_its_kind.unwrap_or(of_all).outdoes(ink) {
            set_chance_of_none(verdict, OVERRULED);
        } else if MAY_BE_A_DIGIT.contains(&of_none)
            && of_its_kind.is_some_and(|usual| usual.matches(ink))
        {
            set_chance_of_none(verdict, 1.0 - OVERRULED);
        }
    }
}

/// For each cell, whether it has ink in its middle that is about as tall and as strong as the print.
pub(crate) fn have_ink_of_a_digit(verdicts: &[Verdict], inks: &[Option<Ink>]) -> Vec<bool> {
    let printed = Usual::of(verdicts, inks, |verdict| !is_written(verdict));
    let usual = printed.or_else(|| Usual::of(verdicts, inks, |_| true));
    let is_a_digit = |ink: Ink| {
        let is_central = [ink.across, ink.down].iter().all(|share| (share - 0.5).abs() < 0.15);
        is_central && usual.is_some_and(|usual| usual.matches(ink))
    };
    inks.iter().map(|ink| ink.is_some_and(is_a_digit)).collect()
}

/// The edge of a shadow can make print look like writing. On a page that nobody has surely written
/// on, it is print.
pub(crate) fn doubt_lone_writing(verdicts: &mut [Verdict]) {
    let has_digit = |verdict: &Verdict| verdict.digits[0] < 0.5;
    if verdicts.iter().any(|own| has_digit(own) && own.handwritten >= SURELY_WRITTEN) {
        return;
    }
    for verdict in verdicts.iter_mut().filter(|own| has_digit(own) && is_written(own)) {
        verdict.handwritten = 1.0 - OVERRULED;
    }
}

fn set_chance_of_none(verdict: &mut Verdict, chance: f32) {
    let scale = (1.0 - chance) / (1.0 - verdict.digits[0]);
    verdict.digits = verdict.digits.map(|own| scale * own);
    verdict.digits[0] = chance;
}

#[cfg(test)]
mod tests {
    use super::*;

    const DIGIT: Ink = Ink { across: 0.5, down: 0.5, height: 0.7, contrast: 100.0 };
    const IN_A_CORNER: Ink = Ink { across: 0.3, down: 0.3, height: 0.35, ..DIGIT };

    fn verdict(of_none: f32, handwritten: f32) -> Verdict {
        let mut digits = [0.0; 10];
        (digits[0], digits[4]) = (of_none, 1.0 - of_none);
        Verdict { digits, turns: [0.25; 4], handwritten }
    }

    /// The chance of no digit in one cell, on a page whose other digits are like `peer`.
    fn judged(of_none: f32, ink: Ink, peer: Ink) -> f32 {
        let mut verdicts = [of_none, 0.0, 0.0, 0.0].map(|of_none| verdict(of_none, 1.0));
        overrule(&mut verdicts, &[ink, peer, peer, peer].map(Some));
        assert!((verdicts[0].digits.iter().sum::<f32>() - 1.0).abs() < 1e-5);
        verdicts[0].digits[0]
    }

    #[test]
    fn small_writing_is_a_mark_among_large_digits_and_a_digit_among_small_ones() {
        let small = Ink { height: 0.35, ..DIGIT };
        for of_none in [0.2, 0.9] {
            assert!(judged(of_none, IN_A_CORNER, DIGIT) > 0.5);
            assert!(judged(of_none, IN_A_CORNER, small) < 0.5);
        }
    }

    #[test]
    fn faint_ink_is_grain_only_beside_strong_ink() {
        let faint = Ink { contrast: 10.0, ..DIGIT };
        assert!(judged(0.2, faint, DIGIT) > 0.5);
        assert!(judged(0.2, faint, faint) < 0.5);
    }

    #[test]
    fn unsure_writing_is_print_unless_the_page_has_sure_writing() {
        for (of_other, stays_written) in [(0.0, false), (0.999, true)] {
            let mut verdicts = [verdict(0.0, 0.85), verdict(0.0, of_other)];
            doubt_lone_writing(&mut verdicts);
            assert_eq!(is_written(&verdicts[0]), stays_written);
        }
    }

    #[test]
    fn a_sure_verdict_stands() {
        assert_eq!(judged(0.001, IN_A_CORNER, DIGIT), 0.001);
        assert_eq!(judged(0.999, DIGIT, DIGIT), 0.999);
    }
}
