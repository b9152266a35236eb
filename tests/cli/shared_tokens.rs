//! The token estimate against counted texts.

use std::fs;

use camino_al_examen::tokens;

#[derive(serde::Deserialize)]
struct Sample {
    text: String,
    tokens: f64,
}

#[test]
#[ignore = "needs ../shared"]
fn estimates_are_close_to_the_counts() {
    let samples = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/inputs/tokens.jsonl")).unwrap();
    let error = |line| {
        let sample: Sample = serde_json::from_str(line).unwrap();
        (tokens::estimate(&sample.text) as f64 / sample.tokens - 1.0).abs()
    };
    let mut errors: Vec<f64> = samples.lines().map(error).collect();
    errors.sort_by(f64::total_cmp);
    let (median, high) = (errors[errors.len() / 2], errors[errors.len() * 95 / 100]);
    assert!(median <= 0.05 && high <= 0.12, "median {median}, 95th percentile {high}");
}
