//! Each folder of the judge uses only those below it.

use crate::common::*;
use std::path::Path;

const LAYERS: [&str; 11] = [
	"system", "syntax", "build", "paste", "starting", "export", "problems", "arena", "judging",
	"lookup", "commands",
];

fn sources_in(folder: &Path) -> String {
	if folder.is_file() {
		return std::fs::read_to_string(folder).unwrap();
	}
	files_in(folder).iter().map(|path| sources_in(path)).collect()
}

#[test]
fn no_folder_names_one_above_it() {
	for (index, layer) in LAYERS.iter().enumerate() {
		let text = sources_in(&Path::new(ROOT).join("src/judge").join(layer));
		for path in text.split("crate::").skip(1) {
			let end = if path.starts_with('{') { path.find(';') } else { path.find([':', ';']) };
			let mut words = path[..end.unwrap_or(0)].split(['{', ' ', ',', ':', '}']);
			assert!(
				words.all(|word| !LAYERS[index + 1..].contains(&word)),
				"{layer} uses {path:.40}"
			);
		}
	}
}
