title: Rust
labels: [rs]
grammar: rust
hides-lines-with-hash: true
# rustdoc's attributes.
attributes:
  no_run: {depth: compile}
  compile_fail: {depth: compile, fails: true}
  should_panic: {depth: run, fails: true, crashes-with: panicked}
error-code-prefix: E
