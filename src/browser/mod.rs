//! The browser's services. Each fails softly, and none holds app state.

pub mod address;
pub mod export;
pub mod focus;
pub mod storage;
pub mod worker;

/// Random bits, good enough to pick a solution.
pub fn random_bits() -> u64 {
    let half = || u64::from((js_sys::Math::random() * f64::from(u32::MAX)) as u32);
    half() << 32 | half()
}
