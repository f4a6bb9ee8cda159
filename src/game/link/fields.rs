use std::ops::RangeInclusive;

use crate::notation::{excerpt, grouped, read_count};

/// The keys and values of a query string, in lower case and trimmed.
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn new(query: &str) -> Self {
        let clean = |text: &str| text.trim().to_ascii_lowercase();
        let pairs = form_urlencoded::parse(query.as_bytes());
        Self(pairs.map(|(key, value)| (clean(&key), clean(&value))).collect())
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(name, _)| name == key)
    }

    pub fn get(&self, key: &str) -> Result<Option<&str>, String> {
        let mut values = self.0.iter().filter(|(name, _)| name == key);
        match (values.next(), values.next()) {
            (_, Some(_)) => Err(format!("“{key}” appears twice")),
            (first, None) => Ok(first.map(|(_, value)| value.as_str())),
        }
    }

    pub fn number(&self, key: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, String> {
        let Some(value) = self.get(key)? else {
            return Ok(None);
        };
        let number = read_count(value).filter(|number| range.contains(number));
        number.map(Some).ok_or_else(|| {
            let (least, value) = (range.start(), excerpt(value));
            let most = match *range.end() {
                u64::MAX => "up".to_owned(),
                most => format!("to {}", grouped(most)),
            };
            format!("“{key}” must be a number from {least} {most}, not “{value}”")
        })
    }

    /// A number small enough to count holes or jumps.
    pub fn small(&self, key: &str, least: usize, most: usize) -> Result<Option<usize>, String> {
        Ok(self.number(key, least as u64..=most as u64)?.map(|number| number as usize))
    }
}
