tools: [rustc]
install: Rust, as with 'apt install rustc' or 'brew install rust'
version: rustc --version
locate: echo "$(rustc --print sysroot)/bin/rustc"
environment: {RUST_BACKTRACE: "0"}
edition-attribute: '\bedition(?<name>\d{4})\b'
depends-on: 'RUST'
standard: echo std core alloc
files: [commands.sh, examples.sh]
compile: |
  . "$SHARED/commands.sh"
  compile main.rs
run: |
  sh -e "$SHARED/examples.sh"
  exec "$SAMPLE/$FILE.out"
test: |
  . "$SHARED/commands.sh"
  run_tests >&2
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

errors:
  - '^(?<file>\S[^:\n]*\.rs):(?<line>\d+):(?<column>\d+): '
  - 'error(?:\[\w+\])?: (?<message>.+)'
missing:
  - '^(?<file>\S[^:\n]*\.rs):(?<line>\d+):\d+: error\[E04(?:32|63)\]: .*'
  - '(?:find crate for|(?:unlinked|undeclared|missing) crate(?: or module)?) `(?<name>[a-z]\w*)`'
crash:
  - '^thread .*? (?<message>panicked) at (?:\S+:\n)?(?<detail>.+?)(?:, \S+\.rs\S+)?$'
  - '|^(?:fatal runtime error|Error): .+'
uncaught:
  - '^thread ''(?!main'').*? (?<message>panicked) at (?:\S+:\n)?(?<detail>.+?)(?:, \S+\.rs\S+)?$'
frame: '(?<![^\s''])(?<file>[^\s'']+\.rs):(?<line>\d+)'

extensions: [rs]
file-import: '\bmod\s+\w+\s*;'
whole-files:
  compile: |
    . "$SHARED/commands.sh"
    echo "$ROOTS" | while IFS= read -r file; do
      if echo "$STARTS" | grep -qxF "$file"; then type=bin; else type=lib; fi
      compile "$file" --crate-type $type
    done
    if [ -n "$RUNS" ] && grep -Eq '^\s*//[/!] *``` *(rust)? *$' "$@"; then
      echo "patternbook: not run: the examples in a source file's doc comments" >&2
    fi
  run: exec "$SAMPLE/$FILE.out"
libraries:
  manifest: Cargo.toml
  dependency: '\bpath\s*=\s*"(?<path>[^"]+)"'
  workspaces: true
  source-folder: src
  sources: [rs, toml, lock]
  caches: printf '%s\n' "${CARGO_HOME:-$HOME/.cargo}/registry" "${CARGO_HOME:-$HOME/.cargo}/git"
  build: |
    . "$SHARED/commands.sh"
    build_libraries "$@"
