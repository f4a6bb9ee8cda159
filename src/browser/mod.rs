//! The browser's services. Each fails softly, and none holds app state.

pub mod address;
pub mod clock;
pub mod export;
pub mod file;
pub mod storage;
pub mod wake_lock;
pub mod worker;
