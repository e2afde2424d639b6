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
