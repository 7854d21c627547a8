//! Errors and warnings about files, worded for whoever edits them.

use std::fmt::{self, Display};

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Warning,
    Error,
}

#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[error("{file}: {message}")]
pub struct Problem {
    pub severity: Severity,
    pub file: String,
    pub message: String,
    /// Whether this is a warning that `check` of the whole game counts as an error.
    #[serde(skip)]
    pub is_mistake: bool,
}

impl Problem {
    pub fn error(file: impl Display, message: impl Display) -> Self {
        Self {
            severity: Severity::Error,
            file: file.to_string(),
            message: message.to_string(),
            is_mistake: false,
        }
    }

    pub fn warning(file: impl Display, message: impl Display) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(file, message)
        }
    }

    /// A warning that part of a map is invalid. The map still opens, without that part.
    pub fn mistake(file: impl Display, message: impl Display) -> Self {
        Self {
            is_mistake: true,
            ..Self::warning(file, message)
        }
    }
}

/// Everything found so far, so that one run reports all that it can.
#[derive(Clone, Debug, Default, Serialize, thiserror::Error)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    pub fn push(&mut self, problem: Problem) {
        self.0.push(problem);
    }

    /// Returns a result's value, or records its error and returns `None`.
    pub fn note<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.push(problem)).ok()
    }

    pub fn errors(&self) -> impl Iterator<Item = &Problem> {
        self.0
            .iter()
            .filter(|problem| problem.severity == Severity::Error)
    }

    pub fn has_errors(&self) -> bool {
        self.errors().next().is_some()
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            &self
                .errors()
                .map(Problem::to_string)
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }
}
