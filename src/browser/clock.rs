//! The date, and chance.

/// The local year, month and day, counted from 1.
pub fn today() -> (u32, u32, u32) {
    let now = js_sys::Date::new_0();
    (now.get_full_year(), now.get_month() + 1, now.get_date())
}

/// In milliseconds.
pub fn now() -> f64 {
    js_sys::Date::now()
}

pub fn random_seed() -> u64 {
    js_sys::Math::random().to_bits()
}
