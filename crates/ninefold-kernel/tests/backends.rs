//! The same tests for every back end. They need nothing but the kernel, so they also run on
//! emulated CPUs and as WebAssembly.

use ninefold_kernel::{Backend, Digits, Flow, Host, Keep, Masks, Request, Tally};

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const SOLVED: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
const ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..41.....7..7...3..";
const BLONDE: &str =
    ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...";
const MANY: &str =
    "...3165..8..5..1...1.89724.9.1.85.2....9.1....4.263..1.5.....1.1..4.9..2..61.8...";

fn digits(text: &str) -> Digits {
    std::array::from_fn(|index| text.as_bytes()[index].saturating_sub(b'0'))
}

struct Collector {
    solutions: Vec<Vec<Digits>>,
    flow: Flow,
    checkpoints: u32,
}

impl Host for Collector {
    fn solution(&mut self, puzzle: usize, digits: &Digits) {
        self.solutions[puzzle].push(*digits);
    }

    fn checkpoint(&mut self, _: usize, _: Tally) -> Flow {
        self.checkpoints += 1;
        self.flow
    }

    fn may_have_solution(&mut self, _: usize, _: &Masks) -> bool {
        false
    }
}

fn search(
    backend: Backend,
    puzzles: &[Digits],
    request: Request,
    flow: Flow,
) -> (Vec<Tally>, Collector) {
    let mut host = Collector { solutions: vec![Vec::new(); puzzles.len()], flow, checkpoints: 0 };
    let mut tallies = vec![Tally::default(); puzzles.len()];
    backend.search(puzzles, request, &mut tallies, &mut host);
    (tallies, host)
}

fn fits(grid: &Digits, cell: usize, digit: u8) -> bool {
    let sees = |other: usize| {
        other / 9 == cell / 9
            || other % 9 == cell % 9
            || (other / 27, other % 9 / 3) == (cell / 27, cell % 9 / 3)
    };
    (0..81).all(|other| other == cell || grid[other] != digit || !sees(other))
}

/// Every solution in increasing order, by a search that shares nothing with the kernel.
fn all_solutions(mut grid: Digits) -> Vec<Digits> {
    if (0..81).any(|cell| grid[cell] != 0 && !fits(&grid, cell, grid[cell])) {
        return Vec::new();
    }
    fn fill(grid: &mut Digits, found: &mut Vec<Digits>) {
        let choices =
            |cell: usize| (cell, (1..=9).filter(|&d| fits(grid, cell, d)).collect::<Vec<_>>());
        let Some((cell, digits)) =
            (0..81).filter(|&c| grid[c] == 0).map(choices).min_by_key(|(_, d)| d.len())
        else {
            return found.push(*grid);
        };
        for digit in digits {
            grid[cell] = digit;
            fill(grid, found);
        }
        grid[cell] = 0;
    }
    let mut found = Vec::new();
    fill(&mut grid, &mut found);
    found.sort_unstable();
    found
}

/// Parts of a solved grid, some with a digit changed: a mix of no, one and many solutions.
fn random_puzzles(count: usize) -> Vec<Digits> {
    let solved = digits(SOLVED);
    let mut state = 0x9e37_79b9_7f4a_7c15_u64;
    let mut below = |bound: u64| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) % bound
    };
    let puzzle = |_| {
        let share = 40 + below(25);
        let mut grid = solved.map(|digit| if below(100) < share { digit } else { 0 });
        if below(3) == 0 {
            grid[below(81) as usize] = 1 + below(9) as u8;
        }
        grid
    };
    (0..count).map(puzzle).collect()
}

#[test]
fn every_backend_finds_exactly_the_solutions_of_a_plain_search() {
    let puzzles = random_puzzles(150);
    let expected: Vec<_> = puzzles.iter().map(|&puzzle| all_solutions(puzzle)).collect();
    assert!([0, 1, 2].iter().all(|&count| expected.iter().any(|found| found.len() == count)));
    for (backend, share) in
        Backend::available().flat_map(|backend| [(backend, false), (backend, true)])
    {
        let request = Request { limit: u64::MAX, keep: Keep::All, share };
        let (tallies, mut host) = search(backend, &puzzles, request, Flow::Continue);
        host.solutions.iter_mut().for_each(|found| found.sort_unstable());
        assert_eq!(host.solutions, expected, "{}", backend.name());
        assert!(
            tallies
                .iter()
                .zip(&expected)
                .all(|(tally, found)| tally.solutions == found.len() as u64)
        );
    }
}

#[test]
fn counting_by_twins_gives_the_number_of_solutions_that_are_listed() {
    let mut puzzles = random_puzzles(60);
    for (index, puzzle) in puzzles.iter_mut().enumerate() {
        puzzle.iter_mut().skip(index % 3).step_by(3).for_each(|cell| *cell = 0);
    }
    for (backend, share) in Backend::available().zip([true, false].into_iter().cycle()) {
        let tallies = |keep| {
            search(backend, &puzzles, Request { limit: 5001, keep, share }, Flow::Continue).0
        };
        let [counted, listed] = [Keep::Nothing, Keep::All].map(tallies);
        let solutions = |tallies: &[Tally]| tallies.iter().map(|t| t.solutions).collect::<Vec<_>>();
        let guesses = |tallies: &[Tally]| tallies.iter().map(|t| t.guesses).sum::<u64>();
        assert_eq!(solutions(&counted), solutions(&listed), "{}", backend.name());
        assert!(guesses(&counted) < guesses(&listed) * 3 / 4, "{}", backend.name());
    }
}

#[test]
fn the_first_solution_depends_on_neither_batch_nor_backend_nor_limit() {
    let mut puzzles = random_puzzles(100);
    puzzles.extend([[0; 81], digits(MANY)]);
    let firsts = |backend, puzzles: &[Digits], limit, share| {
        let (_, host) =
            search(backend, puzzles, Request { limit, keep: Keep::First, share }, Flow::Continue);
        host.solutions.iter().map(|found| found.last().copied()).collect::<Vec<_>>()
    };
    let expected = firsts(Backend::best(), &puzzles, 1, false);
    for (backend, limit) in
        Backend::available().flat_map(|backend| [1, 2, 50].map(|limit| (backend, limit)))
    {
        for batch_len in [1, 3, 17, 32, 33, puzzles.len()] {
            let found: Vec<_> = puzzles
                .chunks(batch_len)
                .flat_map(|batch| firsts(backend, batch, limit, true))
                .collect();
            assert_eq!(found, expected, "{} with batches of {batch_len}", backend.name());
        }
    }
}

/// Keeps first solutions side by side, where the search may write them itself.
struct Lender(Vec<Digits>);

impl Host for Lender {
    fn solution(&mut self, puzzle: usize, digits: &Digits) {
        self.0[puzzle] = *digits;
    }

    fn first_solutions(&mut self) -> &mut [Digits] {
        &mut self.0
    }

    fn checkpoint(&mut self, _: usize, _: Tally) -> Flow {
        Flow::Continue
    }
}

#[test]
fn solutions_written_in_place_equal_those_reported() {
    let puzzles = random_puzzles(101);
    let request = Request { limit: 2, keep: Keep::First, share: true };
    for backend in Backend::available() {
        let (mut tallies, reported) = search(backend, &puzzles, request, Flow::Continue);
        let mut lender = Lender(vec![[0; 81]; puzzles.len()]);
        backend.search(&puzzles, request, &mut tallies, &mut lender);
        for ((written, tally), reported) in lender.0.iter().zip(tallies).zip(reported.solutions) {
            assert_eq!((tally.solutions > 0).then_some(written), reported.last());
        }
    }
}

/// A swap inside a triad leaves every box and one direction in order.
#[test]
fn a_solution_with_two_cells_swapped_is_none() {
    let solved = digits(SOLVED);
    let swapped = |(a, b)| {
        let mut grid = solved;
        grid.swap(a, b);
        grid
    };
    let pairs = (0..81).flat_map(|a| (0..a).map(move |b| (a, b)));
    let puzzles: Vec<_> = pairs.filter(|&(a, b)| solved[a] != solved[b]).map(swapped).collect();
    for backend in Backend::available() {
        let request = Request { limit: 2, keep: Keep::Nothing, share: true };
        let (tallies, _) = search(backend, &puzzles, request, Flow::Continue);
        assert!(tallies.iter().all(|tally| tally.solutions == 0), "{}", backend.name());
    }
}

#[test]
fn lines_are_read_up_to_the_first_byte_that_does_not_belong() {
    for (backend, ending) in
        Backend::available().flat_map(|backend| [(backend, "\n"), (backend, "\r\n")])
    {
        let text = [INKALA, ESCARGOT, BLONDE, ""].join(ending).into_bytes();
        let stride = 81 + ending.len();
        for (place, byte) in (0..stride).flat_map(|place| (0..=255).map(move |byte| (place, byte)))
        {
            let (mut text, mut grids) = (text.clone(), [[0; 81]; 4]);
            let before = std::mem::replace(&mut text[stride + place], byte);
            let belongs = if place < 81 { b".0123456789".contains(&byte) } else { byte == before };
            let count = backend.read_lines(&text, ending.as_bytes(), &mut grids);
            assert_eq!(count, if belongs { 3 } else { 1 }, "byte {byte} at {place}");
            for (line, grid) in text.chunks(stride).zip(&grids[..count]) {
                assert_eq!(*grid, digits(str::from_utf8(line).unwrap()));
            }
        }
    }
}

/// A change here is a change of speed that timing on a noisy machine could hide.
#[test]
fn guess_counts_are_pinned() {
    let puzzles = [INKALA, ESCARGOT, BLONDE, MANY].map(digits);
    for backend in Backend::available() {
        let request = Request { limit: 1000, keep: Keep::First, share: false };
        let (tallies, host) = search(backend, &puzzles, request, Flow::Continue);
        let counts: Vec<_> = tallies.iter().map(|tally| (tally.solutions, tally.guesses)).collect();
        assert_eq!(counts, [(1, 62), (1, 35), (1, 110), (125, 130)], "{}", backend.name());
        let first_of_many: String = host.solutions[3][0].iter().map(u8::to_string).collect();
        assert_eq!(
            first_of_many,
            "294316578867524193513897246931785624682941735745263981459632817178459362326178459"
        );
    }
}

#[test]
fn the_host_can_stop_or_prune_a_long_search() {
    for (backend, flow) in
        Backend::available().flat_map(|backend| [(backend, Flow::Stop), (backend, Flow::Prune)])
    {
        let request = Request { limit: u64::MAX, keep: Keep::Nothing, share: true };
        let (tallies, host) = search(backend, &[[0; 81], digits(INKALA)], request, flow);
        assert_eq!((host.checkpoints, tallies[1].solutions), (1, 1));
    }
}

#[test]
fn the_targets_own_backend_is_among_those_tested() {
    let expected = match std::env::consts::ARCH {
        "aarch64" => "neon",
        #[cfg(target_arch = "x86_64")]
        _ if is_x86_feature_detected!("avx512bw") => "avx512",
        #[cfg(target_arch = "x86_64")]
        _ if is_x86_feature_detected!("avx2") => "avx2",
        _ if cfg!(all(target_arch = "wasm32", target_feature = "simd128")) => "simd128",
        _ => "portable",
    };
    assert!(Backend::available().any(|backend| backend.name() == expected));
}
