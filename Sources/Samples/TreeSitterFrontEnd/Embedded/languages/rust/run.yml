tools: [rustc]
install: Rust, as with 'apt install rustc' or 'brew install rust'
version: rustc --version
locate: echo "$(rustc --print sysroot)/bin/rustc"
environment: {RUST_BACKTRACE: "0"}
edition-attribute: '\bedition(?<name>\d{4})\b'
depends-on: 'RUST'
standard: echo std core alloc
files: [examples.sh]
# As under rustdoc, a lint that is denied still rejects the code.
compile: |
  set -- --edition "${EDITION:-2021}" --error-format short -A unused main.rs
  rustc "$@" -o main
  [ -z "$TESTS" ] || exec rustc "$@" -D unnameable_test_items --test -o tests
run: |
  sh -e "$SHARED/examples.sh"
  exec "$SAMPLE/main"
test: exec "$SAMPLE/tests" --test-threads 1 --color never >&2
file: main.rs
print: ;print!("TEXT");
stand-ins: {body: todo!(), value: todo!()}

entries: |
  ((function_item name: (identifier) @main) (#eq? @main "main"))
tests: &tests '#\s*\[\s*(?:(?:\w+::)*test\b|cfg(?:_attr)?\s*\([^\]]*\btest\b)'
exits: '\b(?:process::|(?<![\w.:])(?<!fn ))exit\s*\(|^return\b'
prompt: '^>> |\A\s*>> '
# A thread's panic is caught where the code looks at the result of 'join'.
handles:
  - '\bcatch_unwind\b|\.join\(\)\s*'
  - '(?:\{|\.\s*(?:is_err|is_ok|err|unwrap_err|expect_err|unwrap_or\w*|map_err)\b)'
  - '|\blet\s+(?:mut\s+)?[a-z]\w*[^;{]*\.join\(\);'
once: '^(?<text>use\s.+;)'
pieces:
  - imports: '#!\[|(?:#\[macro_use\]\s*)?extern\s+crate\b'
  - declarations:
      - '(?:pub(?:\([^)]*\))?\s+)?(?:(?:async|unsafe|default)\s+)*'
      - '(?:fn|struct|enum|union|trait|impl|mod|use|type|const|static|extern|where|macro_rules'
      - '|thread_local)\b'
prefix: '\s*(?:#\[.*\]\s*)+'
# As rustdoc does it.
layouts:
  - for: main
    text: "{code}"
  # Tests cannot be inside a function.
  - when: *tests
    text: |
      {imports}
      {declarations}
      fn main() {
      {statements}
      }
  - when: '\bOk::<.*>\(\(\)\)\s*\z'
    own-entry: true
    text: |
      {imports}
      fn main() { fn sample() -> Result<(), impl core::fmt::Debug> {
      {statements}
      } sample().unwrap() }
  - text: |
      {imports}
      fn main() {
      {statements}
      }

errors: '^main\.rs:(?<line>\d+):(?<column>\d+): error(?:\[\w+\])?: (?<message>.+)'
missing:
  - '^main\.rs:(?<line>\d+):\d+: error\[E04(?:32|63)\]: .*'
  - '(?:find crate for|(?:unlinked|undeclared|missing) crate(?: or module)?) `(?<name>[a-z]\w*)`'
crash:
  - '^thread .*? (?<message>panicked) at (?:\S+:\n)?(?<detail>.+?)(?:, main\.rs\S+)?$'
  - '|^(?:fatal runtime error|Error): .+'
uncaught:
  - '^thread ''(?!main'').*? (?<message>panicked) at (?:\S+:\n)?(?<detail>.+?)(?:, main\.rs\S+)?$'
frame: 'main\.rs:(?<line>\d+)'
