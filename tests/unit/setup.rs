use super::*;

#[test]
fn a_helper_gets_ten_times_the_program_s_time() {
	let setup = Setup { limits: Duration::from_secs(7).into(), ..Setup::default() };
	assert_eq!(setup.helper_time(), Duration::from_secs(70));
}
