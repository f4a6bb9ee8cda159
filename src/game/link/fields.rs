use std::ops::RangeInclusive;

use super::error::LinkError;
use super::keys::named;
use crate::notation::read_count;

/// The keys and values of a query string, in lower case and trimmed.
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn new(query: &str) -> Self {
        // A link that was copied out of HTML may have been escaped, even more than once.
        let clean = |text: &str| text.trim().to_ascii_lowercase();
        let clean_key = |key: &str| clean(key).trim_start_matches("amp;").to_owned();
        let pairs = form_urlencoded::parse(query.as_bytes());
        Self(pairs.map(|(key, value)| (clean_key(&key), clean(&value))).collect())
    }

    pub fn has_any(&self, keys: &[&str]) -> bool {
        self.0.iter().any(|(name, _)| keys.contains(&name.as_str()))
    }

    pub fn has_only(&self, keys: &[&str]) -> bool {
        self.0.iter().all(|(name, _)| keys.contains(&name.as_str()))
    }

    pub fn get(&self, key: &'static str) -> Result<Option<&str>, LinkError> {
        let mut values = self.0.iter().filter(|(name, _)| name == key);
        match (values.next(), values.next()) {
            (_, Some(_)) => Err(LinkError::Repeated { key }),
            (first, None) => Ok(first.map(|(_, value)| value.as_str())),
        }
    }

    pub fn number(
        &self,
        key: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, LinkError> {
        let Some(value) = self.get(key)? else {
            return Ok(None);
        };
        let number = read_count(value).filter(|number| range.contains(number));
        number.map(Some).ok_or_else(|| LinkError::OutOfRange {
            key,
            range,
            value: value.to_owned(),
        })
    }

    /// A number small enough to count holes or jumps.
    pub fn small(
        &self,
        key: &'static str,
        range: RangeInclusive<usize>,
    ) -> Result<Option<usize>, LinkError> {
        let number = self.number(key, *range.start() as u64..=*range.end() as u64)?;
        Ok(number.map(|number| number as usize))
    }

    pub fn choice<T: Copy>(
        &self,
        key: &'static str,
        names: &[(&'static str, T)],
    ) -> Result<Option<T>, LinkError> {
        let Some(value) = self.get(key)? else {
            return Ok(None);
        };
        named(names, value).map(Some).ok_or_else(|| {
            let known = names.iter().map(|&(name, _)| name).collect();
            LinkError::Unknown { key, known, value: value.to_owned() }
        })
    }
}
