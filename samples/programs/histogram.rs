// A tree map, iterators and formatting.
use std::collections::BTreeMap;

fn bin(sample: i32, shift: u32) -> i32 {
    sample >> (shift & 7)
}

fn main() {
    let shift = std::env::args().count() as u32 + 1;
    let mut bins = BTreeMap::new();
    for sample in (0..40).map(|i| i * 7 % 23 - 11) {
        *bins.entry(bin(sample, shift)).or_insert(0u32) += 1;
    }
    println!("{bins:?}");
}
