//! Errors, as lines for the user.

/// An error is one line: the judge could not do what was asked.
pub type Result<T> = std::result::Result<T, String>;

/// The choice called `wanted`, or an error that lists the valid names.
pub fn choose<T>(
	noun: &str,
	wanted: Option<&str>,
	choices: impl IntoIterator<Item = T>,
	name_of: impl Fn(&T) -> &str,
) -> Result<T> {
	let mut names = Vec::new();
	for choice in choices {
		if Some(name_of(&choice)) == wanted {
			return Ok(choice);
		}
		names.push(name_of(&choice).to_string());
	}
	let complaint = wanted.map_or(format!("name a {noun}"), |name| format!("no {noun} {name:?}"));
	Err(format!("{complaint}; choose from {}", names.join(", ")))
}
