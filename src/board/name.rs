//! The notation for places: `c4` is a hex, `c4:N` a corner and `c4/E` a side.
//!
//! A name is a small `Copy` value that means the same on every map, so actions and events carry
//! names. One corner or side has several: compare places, through a [`Grid`](super::Grid).

use std::fmt;
use std::str::FromStr;

/// Clockwise. Side `n` runs from corner `n` to the next.
const CORNER_POINTS: [&str; 6] = ["N", "NE", "SE", "S", "SW", "NW"];
const SIDE_POINTS: [&str; 6] = ["NE", "E", "SE", "SW", "W", "NW"];

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct HexName {
    /// From 0, for row a.
    pub row: u8,
    /// From 1. Column 0 is the frame.
    pub column: u8,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct CornerName {
    pub(super) hex: HexName,
    pub(super) point: u8,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct SideName {
    pub(super) hex: HexName,
    pub(super) point: u8,
}

/// Where the robber or the pirate can stand.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum Spot {
    Frame,
    Hex(HexName),
}

impl HexName {
    /// The hex's centre on a lattice where every corner has whole coordinates too.
    pub(super) fn centre(self) -> (i16, i16) {
        (2 * i16::from(self.column) + i16::from(self.row % 2), 3 * i16::from(self.row))
    }

    fn parse(text: &str) -> Option<Self> {
        let (letter, digits) = text.split_at_checked(1)?;
        let letter = letter.bytes().next().filter(u8::is_ascii_alphabetic)?;
        let column = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        Some(Self { row: letter.to_ascii_lowercase() - b'a', column })
    }
}

fn parse_point(text: &str, separator: char, points: [&str; 6]) -> Option<(HexName, u8)> {
    let (hex, point) = text.split_once(separator)?;
    let point = points.iter().position(|name| name.eq_ignore_ascii_case(point))?;
    Some((HexName::parse(hex)?, point as u8))
}

impl FromStr for HexName {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        Self::parse(text).ok_or_else(|| format!("\"{text}\" is not a hex, such as c4"))
    }
}

impl FromStr for CornerName {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let name = parse_point(text, ':', CORNER_POINTS).map(|(hex, point)| Self { hex, point });
        name.ok_or_else(|| format!("\"{text}\" is not a corner, such as c4:N (N, NE, SE, S, SW or NW)"))
    }
}

impl FromStr for SideName {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let name = parse_point(text, '/', SIDE_POINTS).map(|(hex, point)| Self { hex, point });
        name.ok_or_else(|| format!("\"{text}\" is not a side, such as c4/E (NE, E, SE, SW, W or NW)"))
    }
}

impl FromStr for Spot {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        if text == "frame" { Ok(Self::Frame) } else { text.parse().map(Self::Hex) }
    }
}

impl fmt::Display for HexName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.row), self.column)
    }
}

impl fmt::Display for CornerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.hex, CORNER_POINTS[usize::from(self.point)])
    }
}

impl fmt::Display for SideName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.hex, SIDE_POINTS[usize::from(self.point)])
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Frame => f.write_str("frame"),
            Self::Hex(hex) => hex.fmt(f),
        }
    }
}

/// Makes types that have `Display` and `FromStr` appear as that text, in JSON and when debugging.
macro_rules! serde_as_text {
    ($($name:ty),+) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    )+};
}
pub(crate) use serde_as_text;

serde_as_text!(HexName, CornerName, SideName, Spot);
