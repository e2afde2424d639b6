use super::Decision::*;
use super::Reaction::*;
use super::*;

#[test]
fn whoever_fails_first_decides() {
	let accepts = Gives(Verdict::Accepted);
	let rejects = Gives(Verdict::WrongAnswer);
	// The interactor's reaction, whether it came first, and the decision on a program that ended
	// well and on one that did not.
	for (reaction, is_first, decisions) in [
		(accepts, true, [InteractorsVerdict, ProgramsFault]),
		(accepts, false, [InteractorsVerdict, ProgramsFault]),
		(rejects, true, [InteractorsVerdict, InteractorsVerdict]),
		(rejects, false, [InteractorsVerdict, ProgramsFault]),
		(Fails, true, [InteractorsVerdict, InteractorsVerdict]),
		(Fails, false, [InteractorsVerdict, ProgramsFault]),
		(Crashes, true, [InteractorsVerdict, InteractorsVerdict]),
		(Crashes, false, [ProgramLeftEarly, ProgramsFault]),
	] {
		let decided = [false, true].map(|has_failed| decide(is_first, has_failed, reaction));
		assert_eq!(decided, decisions, "{reaction:?}, first: {is_first}");
	}
}
