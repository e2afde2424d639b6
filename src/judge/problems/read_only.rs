//! Only reads the input, through a small reused buffer: the floor for any solution.

use std::io::{self, Read};

fn main() -> io::Result<()> {
	let mut buffer = vec![0; 1 << 17];
	while io::stdin().read(&mut buffer)? > 0 {}
	Ok(())
}
