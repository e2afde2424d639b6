use super::*;

#[test]
fn generated_and_simplified_inputs_are_valid() {
	for problem in ALL {
		for (kind, size) in [problem.kinds, problem.rare_kinds]
			.concat()
			.into_iter()
			.flat_map(|(kind, _)| [(kind, 1), (kind, 3), (kind, 20)])
		{
			let input =
				problem.text(kind, Amount { size, cases: 1 }, &mut Rng::new(1, size as u64));
			let simpler = (problem.simplify)(&input);
			assert!(!simpler.contains(&input), "{} {} would shrink for ever", problem.name, kind);
			for input in simpler.iter().chain([&input]) {
				let answer =
					(problem.reference)(input).unwrap_or_else(|error| panic!("{error}\n{input}"));
				assert_eq!(problem.checker.map_or(Ok(()), |check| check(input, &answer)), Ok(()));
			}
		}
	}
}

#[test]
fn a_workload_is_the_generator_s_input_with_either_line_end() {
	let scratch = crate::system::Scratch::new().unwrap();
	let path = scratch.path().join("input");
	for (source, text) in [
		(workloads::Source::Generated("zeros", 1, 1), "1\n1\n0\n"),
		(workloads::Source::Crlf("zeros", 1, 1), "1\r\n1\r\n0\r\n"),
	] {
		assert_eq!(source.write(egocentrics::BENCH.generate, &path), Ok(text.len() as u64));
		assert_eq!(files::read(&path).unwrap(), text.as_bytes());
	}
}
