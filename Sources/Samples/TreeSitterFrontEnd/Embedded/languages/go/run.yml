tools: [go]
install: Go, as with 'brew install go' or conda-forge's 'go'
version: go version
locate: echo "$(go env GOROOT)/bin/go"
environment:
  {CGO_ENABLED: "0", GOFLAGS: -buildvcs=false, GOPROXY: "off", GOTOOLCHAIN: local, GOWORK: "off"}
depends-on: 'GO'
files: [commands.sh]
compile: |
  . "$SHARED/commands.sh"
  compile ./main.go
  [ -n "$TESTS" ] && [ -n "$RUNS" ] || exit 0
  { printf '//line main.go:1\n'; cat main.go; } >main_test.go
  compile_tests ./main_test.go
warm-up: go build errors fmt sort strings sync time
run: exec "$SAMPLE/$(dirname "$FILE")/main.out"
test: |
  . "$SHARED/commands.sh"
  run_tests >&2
file: main.go
print: patternbookOS.Stdout.WriteString("TEXT")
stand-ins: {body: panic("left out"), value: nil}

entries: |
  ((function_declaration name: (identifier) @main) (#eq? @main "main"))
tests:
  - '^func\s+(?:(?:Test|Fuzz)(?![a-z])\w*\s*\(\s*\w+\s+\*testing\.'
  - '|Example(?![a-z])\w*\s*\(\s*\)\s*\{)'
exits: '\bos\.Exit\s*\(|^return\b'
blank: ['^[ \t]*package\s+\w+']
once: '^(?:import[ \t]+|[ \t]+)(?<text>"[\w./-]+")[ \t]*$'
pieces:
  - imports: 'import\b'
  - declarations: 'type\b|const\b|func\s+\w|func\s*\([^)]*\)\s*\w+\s*[(\[]'
# The lookahead leaves out a line that has a call after the declaration.
variables:
  declarations: '(?![^\n{]*;[ \t]*[\w.:]+ *(?:\(|<<))var\b'
supply:
  names: [bytes, cmp, context, errors, fmt, io, log, maps, math, os, slices, sort,
    strconv, strings, sync, testing, time]
  used: '(?<![\w.])NAME\.[A-Z]'
  unless: '(?<![,:\[])(?<![,:] )(?<!\w\()"(?:[\w./-]+/)?NAME"|\bNAME\s*:?=|\bNAME[ \t]+[*\w]'
  import: import "NAME"
layouts:
  - for: main
    text: |
      package main
      {imports}
      {declarations}
      {statements}
  - text: |
      package main
      import patternbookOS "os"
      {imports}
      {declarations}
      var _ = patternbookOS.Stdout
      func main() {
      {statements}
      }

errors: '^(?!\.\./|/)(?<file>\S+\.go):(?<line>\d+)(?::(?<column>\d+))?: (?<message>.+)'
missing:
  - '(?<file>\S+\.go):(?<line>\d+):\d+: '
  - 'no required module provides package (?<name>[^\s:;]+)'
failures:
  - '^\s*--- FAIL: (?<message>\S+) .*\n(?:\s+(?<file>\S+\.go):(?<line>\d+): )?'
  - '(?<detail>(?:(?!\s*---|FAIL|panic: ).*\n){1,8})?'
crash: '^(?<message>(?:panic|fatal error): .+)'
frame: '^\s+(?<file>\S+\.go):(?<line>\d+)'

extensions: [go]
whole-files:
  compile: |
    . "$SHARED/commands.sh"
    for file; do dirname "$file"; done | sort -u | while IFS= read -r folder; do
      (cd "$folder" && compile_folder) || exit
    done
libraries:
  manifest: go.mod
  dependency: '=>\s*(?<path>\.\S*)'
  sources: [go, mod, sum, s]
  caches: go env GOMODCACHE
  build: |
    . "$SHARED/commands.sh"
    build_libraries "$@"
