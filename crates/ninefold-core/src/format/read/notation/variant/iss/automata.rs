//! The items `Regex` and `NFA`.

use super::super::draft::Draft;
use super::super::fault::{Fault, damaged};
use super::arguments::Arguments;
use crate::grid::Shape;
use crate::rules::{Automaton, Pattern, RuleError, Rules, Transition};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use percent_encoding::percent_decode_str;

pub(super) fn read_patterns(draft: &mut Draft, args: &mut Arguments) -> Result<(), Fault> {
    let written = args.word()?;
    let bytes = match written.contains('%') {
        true => percent_decode_str(written).collect(),
        false => decoded(written)?,
    };
    let pattern = String::from_utf8_lossy(&bytes);
    for (_, line) in args.named_lines(draft)? {
        draft.add(Pattern::new(pattern.clone(), line.into_iter().flatten().collect())?);
    }
    Ok(())
}

/// Lines of one name share a rule, unless each must be one `by_itself`.
pub(super) fn read_automata(
    draft: &mut Draft,
    args: &mut Arguments,
    by_itself: bool,
) -> Result<(), Fault> {
    /// Each rule has its own copy of the steps.
    const MOST_STEPS: usize = 4 * Rules::MOST * Rules::MOST_CELLS;
    let bytes = decoded(args.word()?)?;
    let Some(Unpacked { start, accept, steps }) = unpack(&bytes, draft.shape()) else {
        return damaged("its automaton is cut short or garbled");
    };
    let lines = args.named_lines(draft)?;
    let runs: Vec<_> = lines.chunk_by(|a, b| a.0 == b.0 && !by_itself).collect();
    if runs.len() * steps.len() > MOST_STEPS {
        return Err(RuleError::TooMany.into());
    }
    for run in runs {
        let lines = run.iter().map(|(_, line)| line.clone()).collect();
        draft.add(Automaton::new(
            run[0].0.clone(),
            start.clone(),
            accept.clone(),
            steps.clone(),
            lines,
        ));
    }
    Ok(())
}

fn decoded(text: &str) -> Result<Vec<u8>, Fault> {
    BASE64_URL_SAFE_NO_PAD
        .decode(text.trim_end_matches('='))
        .or_else(|_| damaged("its first argument is not base64"))
}

#[derive(Default)]
struct Unpacked {
    start: Vec<u32>,
    accept: Vec<u32>,
    steps: Vec<Transition>,
}

/// Numbers of any width, the highest bit first.
struct Bits<'a> {
    bytes: &'a [u8],
    taken: usize,
}

impl Bits<'_> {
    fn take(&mut self, width: u32) -> Option<u32> {
        let end = self.taken + width as usize;
        if end > 8 * self.bytes.len() {
            return None;
        }
        let bit = |index: usize| u32::from(self.bytes[index / 8] >> (7 - index % 8) & 1);
        let number = (self.taken..end).fold(0, |number, index| number << 1 | bit(index));
        self.taken = end;
        Some(number)
    }
}

/// A header, and then each state's steps. The states that start come first, and then the others that
/// accept. A state's steps are a counted list of symbols and targets, or in the packed form a flag
/// for each symbol and then the targets. The symbol after the last digit is a gap.
fn unpack(bytes: &[u8], shape: Shape) -> Option<Unpacked> {
    let mut automaton = Unpacked::default();
    if bytes.is_empty() {
        return Some(automaton);
    }
    let mut bits = Bits { bytes, taken: 0 };
    let is_packed = [false, true].get(bits.take(2)? as usize).copied()?;
    let (state_width, symbols) = (bits.take(4)? + 1, bits.take(4)? + 1);
    let (starts, other_accepts) = (bits.take(state_width)?, bits.take(state_width)?);
    automaton.start.extend(0..starts);
    for state in (0..starts).rev() {
        automaton.accept.extend((bits.take(1)? == 1).then_some(state));
    }
    automaton.accept.extend(starts..starts + other_accepts);

    let head_width = if is_packed { symbols } else { bits.take(4)? };
    let symbol_width = u32::BITS - (symbols - 1).leading_zeros();
    let mut add =
        |state: u32, symbol: u32, target: u32| match (symbol as usize).cmp(&shape.digit_count()) {
            std::cmp::Ordering::Less => {
                automaton.steps.push(Transition(state, Some(shape.first_digit() + symbol), target))
            }
            std::cmp::Ordering::Equal => automaton.steps.push(Transition(state, None, target)),
            std::cmp::Ordering::Greater => {}
        };
    for state in 0.. {
        let Some(head) = bits.take(head_width).filter(|_| head_width > 0) else { break };
        if is_packed {
            for symbol in (0..symbols).filter(|symbol| head >> symbol & 1 == 1) {
                add(state, symbol, bits.take(state_width)?);
            }
        } else {
            for _ in 0..head {
                add(state, bits.take(symbol_width)?, bits.take(state_width)?);
            }
        }
    }
    Some(automaton)
}
