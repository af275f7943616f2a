//! The pattern techniques, a file to a family. Each finds, and says in words why it works.

pub mod aligned;
pub mod bug;
pub mod colouring;
pub mod finned_fish;
pub mod fish;
pub mod intersections;
pub mod rectangles;
pub mod single_digit;
pub mod singles;
pub mod subsets;
pub mod unique_loops;
pub mod wings;

/// 2 to 4 as words, and any other count as it is.
fn count_word(count: usize) -> String {
    ["two", "three", "four"]
        .get(count.wrapping_sub(2))
        .map_or(count.to_string(), |word| (*word).to_owned())
}
