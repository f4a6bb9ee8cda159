use std::iter;

use derive_more::Display;
use serde::{Deserialize, Serialize};

/// A day in the calendar, with no time zone.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[display("{year:04}-{month:02}-{day:02}")]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    /// Months and days count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let exists = (1..=9_999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    /// Reads `2026-12-26`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '-').map(|part| part.parse().ok());
        Self::new(parts.next()??, parts.next()??, parts.next()??)
    }

    pub fn year(self) -> u32 {
        self.year
    }

    pub fn month(self) -> u32 {
        self.month
    }

    pub fn day(self) -> u32 {
        self.day
    }

    /// The day of the week, from 0 for Monday.
    pub fn weekday(self) -> u32 {
        self.number() % 7
    }

    /// Every day of its month.
    pub fn month_days(self) -> impl Iterator<Item = Self> {
        (1..=days_in(self.year, self.month)).map(move |day| Self { day, ..self })
    }

    /// The first of the month that is so many months later, or earlier.
    pub fn months_on(self, months: i32) -> Option<Self> {
        let month = (self.year * 12 + self.month - 1).checked_add_signed(months)?;
        Self::new(month / 12, month % 12 + 1, 1)
    }

    /// This day and the days before it, going back.
    pub fn and_before(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |date| {
            let in_same_month = Self::new(date.year, date.month, date.day - 1);
            in_same_month.or_else(|| date.months_on(-1)?.month_days().last())
        })
    }

    /// The days since the start of year 1.
    pub(super) fn number(self) -> u32 {
        let years = self.year - 1;
        let leap_days = years / 4 - years / 100 + years / 400;
        let months: u32 = (1..self.month).map(|month| days_in(self.year, month)).sum();
        years * 365 + leap_days + months + self.day - 1
    }
}

impl Default for Date {
    /// Where a clock starts that was never set.
    fn default() -> Self {
        Self { year: 1970, month: 1, day: 1 }
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
