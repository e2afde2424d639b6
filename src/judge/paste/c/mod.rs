//! C and C++: putting in the user's headers, and proving that this has changed nothing.

pub mod headers;
pub mod proof;
