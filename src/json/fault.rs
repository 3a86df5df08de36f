//! Why a JSON value is not what was wanted, and where in it.

use std::fmt::{self, Display};

use serde::de::{self, Expected, Unexpected};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    UnknownKey,
    MissingKey,
    BadValue,
}

#[derive(Debug)]
struct Details {
    kind: FaultKind,
    message: String,
    path: Vec<String>,
}

/// One word wide, because every step of reading passes one back.
#[derive(Debug)]
pub struct Fault(Box<Details>);

impl Fault {
    #[cold]
    #[inline(never)]
    pub(super) fn new(kind: FaultKind, message: fmt::Arguments) -> Self {
        Self(Box::new(Details { kind, message: message.to_string(), path: vec![] }))
    }

    #[cold]
    #[inline(never)]
    pub(super) fn within(mut self, step: &dyn Display) -> Self {
        self.0.path.insert(0, step.to_string());
        self
    }

    pub fn kind(&self) -> FaultKind {
        self.0.kind
    }

    /// The keys and list positions that lead to the faulty value, outermost first.
    pub fn path(&self) -> &[String] {
        &self.0.path
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path().is_empty() {
            write!(f, "{}: ", self.path().join("."))?;
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(FaultKind::BadValue, format_args!("{message}"))
    }

    #[inline(never)]
    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::custom(format_args!("expected {expected}"))
    }

    #[inline(never)]
    fn invalid_value(unexpected: Unexpected, expected: &dyn Expected) -> Self {
        match unexpected {
            Unexpected::Unsigned(number) => Self::custom(format_args!("{number} is too large")),
            _ => Self::invalid_type(unexpected, expected),
        }
    }

    #[inline(never)]
    fn unknown_variant(variant: &str, expected: &'static [&'static str]) -> Self {
        Self::custom(format_args!("\"{variant}\" is not one of {}", expected.join(", ")))
    }

    #[inline(never)]
    fn unknown_field(field: &str, expected: &'static [&'static str]) -> Self {
        let known = if expected.is_empty() { "none".to_owned() } else { expected.join(", ") };
        Self::new(
            FaultKind::UnknownKey,
            format_args!("\"{field}\" is not a key here (the keys are: {known})"),
        )
    }

    #[inline(never)]
    fn missing_field(field: &'static str) -> Self {
        Self::new(FaultKind::MissingKey, format_args!("\"{field}\" is missing"))
    }
}
