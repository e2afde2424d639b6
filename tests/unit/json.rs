use super::*;

#[test]
fn every_value_and_every_escape_is_read() {
	let text = r#" {"a": [0, -1.5e+2, true, false, null, {}, []],
		"\u0062": "\"\\\/\b\f\n\r\t\u00e9\uD83D\ude00 é"} "#;
	let json = Json::parse(text, 3).unwrap();
	let values = [
		Json::Number(0.0),
		Json::Number(-150.0),
		Json::Bool(true),
		Json::Bool(false),
		Json::Null,
		Json::Object(Vec::new()),
		Json::List(Vec::new()),
	];
	assert_eq!(json["a"].items(), values);
	assert_eq!(json["b"].text(), "\"\\/\x08\x0C\n\r\t\u{E9}\u{1F600} \u{E9}");
	assert_eq!(Json::parse(text, 2), Err("it nests more than 2 deep".into()));
	for (end, _) in text.trim_end().char_indices() {
		assert!(Json::parse(&text[..end], 3).is_err(), "{}", &text[..end]);
	}
}

#[test]
fn broken_text_is_refused() {
	let broken = r#"[1,]|[,1]|[1 2]|[1}|{"a"}|{"a":1,}|{a:1}|{"a" 1}|1 2|[]]|tru|NaN|-inf|01|1.|-.5|+1
		|1e|'a'|"\x"|"\u12g4"|"\u+123"|"\ud83d"|"\ud83d\u0041"|"\ude00"|"\ude00\ud83d"|"	""#;
	for text in broken.split('|') {
		assert!(Json::parse(text, 9).is_err(), "{text}");
	}
}
