//! Source text: where its parts came from, its tokens, and the items of Rust. What a name means is
//! for the compiler to say.

mod code;
pub mod console;
pub mod outline;
mod text;
pub mod tokens;

pub use code::{is_name, is_std_macro, Code, Function, TokenId, STD_MACROS};
pub use outline::Outline;
pub use text::{Edit, Text};
