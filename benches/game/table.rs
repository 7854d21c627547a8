//! Timing, and the rows of the table.

use std::{fmt, time::Instant};

/// Times in milliseconds.
#[derive(Default)]
pub struct Samples(pub Vec<f64>);

impl Samples {
    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = std::hint::black_box(work());
        self.0.push(start.elapsed().as_secs_f64() * 1000.0);
        result
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[(sorted.len() * percent / 100).min(sorted.len() - 1)]
    }

    pub fn median(&self) -> f64 {
        self.percentile(50)
    }
}

pub struct Row {
    work: String,
    /// The result, the target, and whether it is met.
    verdict: Option<(f64, String, bool)>,
    detail: String,
}

impl Row {
    pub const HEADING: &str = "| Work | Result | Target | Met | Measured |\n|---|---|---|---|---|";

    pub fn note(work: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            work: work.into(),
            verdict: None,
            detail: detail.into(),
        }
    }

    pub fn at_most(
        work: impl Into<String>,
        result: f64,
        most: f64,
        detail: impl Into<String>,
    ) -> Self {
        Self {
            verdict: Some((result, format!("≤ {most}"), result <= most)),
            ..Self::note(work, detail)
        }
    }

    pub fn at_least(
        work: impl Into<String>,
        result: f64,
        least: f64,
        detail: impl Into<String>,
    ) -> Self {
        Self {
            verdict: Some((result, format!("≥ {least}"), result >= least)),
            ..Self::note(work, detail)
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            work,
            verdict,
            detail,
        } = self;
        match verdict {
            Some((result, target, is_met)) => {
                write!(
                    f,
                    "| {work} | {result:.2} | {target} | {} | {detail} |",
                    if *is_met { "yes" } else { "**no**" }
                )
            }
            None => write!(f, "| {work} | | | | {detail} |"),
        }
    }
}
