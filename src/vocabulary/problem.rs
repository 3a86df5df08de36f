//! What is wrong with a scenario, gathered so that all of it is told at once.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::Code;
use super::Refusal;
use crate::board::UnknownPlace;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Problem {
    pub code: &'static str,
    pub message: String,
    /// From 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<String>,
    /// The dotted key that it concerns, with positions in lists counted from 0.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>", optional))]
    pub key: String,
}

impl Problem {
    pub(crate) fn of(key: &str, code: Code, message: impl Display) -> Self {
        Self { code: code.into(), message: message.to_string(), line: None, at: None, key: key.to_owned() }
    }

    pub(crate) fn is(&self, code: Code) -> bool {
        self.code == <&str>::from(code)
    }

    pub(crate) fn bad_encoding() -> Self {
        Self::of("", Code::BadEncoding, "The file's encoding cannot be read: save it as UTF-8")
    }

    pub(crate) fn no_deal() -> Self {
        Self::of(
            "numbers",
            Code::NoDeal,
            "No deal meets the constraints and leaves room to start: loosen them",
        )
    }

    pub(crate) fn summary(problems: &[Self]) -> String {
        problems.iter().map(Self::to_string).collect::<Vec<_>>().join("; ")
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.line.map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        self.at.as_ref().map_or(Ok(()), |at| write!(f, "{at}: "))?;
        f.write_str(&self.message)
    }
}

/// A file with more is not a scenario at all, and listing them would only be slow.
const MAX_PROBLEMS: usize = 100;

#[derive(Debug, Default)]
#[allow(unnameable_types, reason = "only a conversion leads here from outside")]
pub struct Problems(Vec<Problem>);

impl Problems {
    pub(crate) fn push(&mut self, problem: Problem) {
        if !self.is_full() && !self.0.contains(&problem) {
            self.0.push(problem);
        }
    }

    pub(crate) fn has(&self, code: &str) -> bool {
        self.0.iter().any(|problem| problem.code == code)
    }

    pub(crate) fn is_full(&self) -> bool {
        self.0.len() >= MAX_PROBLEMS
    }

    pub(crate) fn report(&mut self, key: &str, code: Code, message: impl Display) {
        self.push(Problem::of(key, code, message));
    }

    pub(crate) fn report_at(&mut self, key: &str, code: Code, at: impl Display, message: impl Display) {
        self.push(Problem { at: Some(at.to_string()), ..Problem::of(key, code, message) });
    }

    pub(crate) fn resolve<P>(&mut self, key: &str, place: Result<P, UnknownPlace>) -> Option<P> {
        place
            .map_err(|UnknownPlace(at)| {
                self.report_at(key, Code::OffTheMap, at, "This place is not on the map")
            })
            .ok()
    }

    pub(crate) fn require_range(&mut self, key: &str, value: u8, range: RangeInclusive<u8>) {
        if !range.contains(&value) {
            self.report(
                key,
                Code::OutOfRange,
                format_args!("{key} must be from {} to {}", range.start(), range.end()),
            );
        }
    }

    pub(crate) fn into_vec(self) -> Vec<Problem> {
        self.0
    }

    pub(crate) fn into_result(self) -> Result<(), Vec<Problem>> {
        if self.0.is_empty() { Ok(()) } else { Err(self.0) }
    }
}

impl Extend<Problem> for Problems {
    fn extend<I: IntoIterator<Item = Problem>>(&mut self, problems: I) {
        problems.into_iter().for_each(|problem| self.push(problem));
    }
}

impl From<Problems> for Refusal {
    fn from(problems: Problems) -> Self {
        problems.0.into()
    }
}
