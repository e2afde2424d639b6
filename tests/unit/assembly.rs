use super::*;

#[test]
fn only_what_runs_is_kept() {
	let assembly = "\t.section\t\".text._ZN$LT$1\",\"ax\",@progbits\n\t.p2align\t4\n_ZN$LT$1:\n.Lfunc_begin0:\n\
            \t.cfi_startproc\n\tleaq\t.Lanon.1+8(%rip), %rax\n\tretq\nentry:\n\tjmp\ttwin\ntwin = _ZN$LT$1\n\
            \t.section\t.debug_info,\"\",@progbits\n\t.quad\t.Lfunc_begin0\n\
            \t.section\t.rodata.cst8,\"aM\",@progbits,8\n.Lanon.1:\n\t.ascii\t\"twin, ??/\"\n";
	let expected = ".text|L3:|leaq L1+8(%rip),%rax|retq|entry:|jmp L2|.set L2,L3|\
            .section .rodata|L1:|.ascii \"twin, ??/\"|.text";
	assert_eq!(reduce(assembly, "entry").unwrap().join("|"), expected);
}

#[test]
fn an_unknown_directive_is_refused() {
	assert!(reduce("\t.text\n\t.novelty\t1\n", "entry").unwrap_err().contains(".novelty"));
}

#[test]
fn nothing_calls_the_unwinder() {
	let statements = reduce("entry:\n\tcallq\t_Unwind_Resume@PLT\n", "entry").unwrap();
	assert_eq!(statements.join("|"), ".text|entry:|ud2|.text");
}
