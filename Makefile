CARGO ?= cargo
RUSTC ?= rustc
EXE := $(if $(filter Windows_NT,$(OS)),.exe)

SUBMISSIONS := $(patsubst src/bin/%.rs,bin/%$(EXE),$(wildcard src/bin/*.rs))
JUDGE := bin/judge$(EXE)

# What a user types reaches the recipes through the environment, so neither make nor the shell
# expands it. AS is also make's name for the assembler, so only the command line may set it.
TYPED_P := $(if $(filter command line,$(origin P)),$(value P))
override P := $(value P)
override AS := $(if $(filter command line,$(origin AS)),$(value AS),rust)
override OLD_RUSTC := $(value OLD_RUSTC)
FORCE_FLAG := $(if $(filter command line,$(origin FORCE)),$(if $(filter-out 0 no false,$(value FORCE)),--force))
unexport P AS FORCE
export PROBLEM_NAME := $(P)
export LANGUAGE_NAME := $(AS)
export OLD_RUSTC

# One unfinished problem must not hold up the other programs.
MAKEFLAGS += --keep-going

.PHONY: all help test test-old lint bench arena copy new clean FORCE

all: $(SUBMISSIONS) $(JUDGE) ## Build the submissions and the judge into bin/

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-9s %s\n", $$1, $$2 }' Makefile

test: ## [P=NAME]: run all tests, or one submission's
ifeq ($(TYPED_P),)
	@# Many tests mostly wait, for a compiler or for a time limit, so two can share a core.
	RUST_TEST_THREADS=$$((2 * $$(getconf _NPROCESSORS_ONLN || echo 1))) $(CARGO) test --tests
else
	@test -f "src/bin/$$PROBLEM_NAME.rs" || { echo "there is no src/bin/$$PROBLEM_NAME.rs" >&2; exit 2; }
	@export TESTED_PROBLEM="$$PROBLEM_NAME"; if test -f "tests/$$PROBLEM_NAME.rs"; then \
		$(CARGO) test --test "$$PROBLEM_NAME" --test submissions && \
		$(CARGO) test --test paste_ready -- "$$PROBLEM_NAME"; \
	else \
		$(CARGO) test --test submissions -- saved_cases; \
	fi
endif

test-old: ## OLD_RUSTC=PATH: check that the submissions work with an old rustc, such as 1.56
	@test -n "$$OLD_RUSTC" || { echo 'usage: make test-old OLD_RUSTC=PATH' >&2; exit 2; }
	PASTE_RUSTC="$$OLD_RUSTC" $(CARGO) test --test paste_ready

lint: ## Check formatting, and run clippy on all code
	$(CARGO) fmt --check
	$(CARGO) check
	$(CARGO) clippy --all-targets -- -D warnings
	@# The export's stand-in for std is a crate of its own, which cargo does not see.
	rustfmt --edition 2021 --check src/judge/export/small_std.rs
	clippy-driver --edition 2021 --crate-type rlib --emit metadata --out-dir target -D warnings src/judge/export/small_std.rs

bench: all ## [P=NAME]: time the submissions and the template against other programs
	@$(JUDGE) bench $${PROBLEM_NAME:+"$$PROBLEM_NAME"}

arena: $(JUDGE) ## Play our Battleship bot against the field and the crowd
	@$(JUDGE) arena

copy: $(JUDGE) ## P=NAME [AS=simple|short|c] [FORCE=1]: check a submission, then put it on the clipboard
	@$(JUDGE) copy $(FORCE_FLAG) --as "$$LANGUAGE_NAME" $${PROBLEM_NAME:+"$$PROBLEM_NAME"}

# The other forms are for `copy`, which may be a goal of the same make.
new: $(JUDGE) ## P=NAME [AS=simple]: start another problem
	@$(JUDGE) new $(if $(filter-out rust short c,$(AS)),--as "$$LANGUAGE_NAME") "$$PROBLEM_NAME"

clean: ## Remove everything that was built
	$(CARGO) clean
	rm -f bin/*

# As an online judge builds it.
$(SUBMISSIONS): bin/%$(EXE): src/bin/%.rs
	$(RUSTC) --edition 2021 -O --cfg ONLINE_JUDGE $< -o $@

# Cargo knows best whether the judge is out of date. Naming the target fixes where it puts the
# file, whatever CARGO_BUILD_TARGET says. Removing first spares a running copy.
HOST = $(shell $(RUSTC) -vV | sed -n 's/^host: //p')
BUILT_JUDGE = target/$(HOST)/release/judge$(EXE)
$(JUDGE): FORCE
	@$(CARGO) build --quiet --release --bin judge --target $(HOST) --target-dir target
	@cmp -s $(BUILT_JUDGE) $@ || { rm -f $@ && cp $(BUILT_JUDGE) $@; }
