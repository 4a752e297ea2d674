tools: [tsc, node]
install: Node.js and TypeScript, as with 'apt install node-typescript' or 'brew install typescript'
version: tsc --version && node --version
depends-on: 'NODE_'
standard: |
  node -p 'require("module").builtinModules.flatMap((name) => [name, name + "/"]).join(" ")'
  echo 'node:'
files: [../javascript/packages.sh, ../javascript/preload.cjs, commands.sh, declare-node.cjs]
# TypeScript comes without declarations for Node's library.
prepare: node --no-warnings declare-node.cjs >node.d.ts
compile: |
  . "$SHARED/commands.sh"
  use_libraries
  [ ! -d src ] || mark_package src
  compile "$@"
run: |
  case $FILE in *.d.ts) exit ;; esac
  exec node --enable-source-maps --require "$SHARED/preload.cjs" "$SAMPLE/${FILE%ts}js"
file: main.mts
print: ;(globalThis as any).process.stdout.write("TEXT");
stand-ins: {body: throw new Error("left out");, value: (undefined as any)}

exits: '\bprocess\.exit\s*\('
prompt: '\A\s*> '
once: '^(?<text>import\s.+["''];?)$'

errors: '^(?<file>\S[^(\n]*\.[cm]?ts)\((?<line>\d+),(?<column>\d+)\): error \w+: (?<message>.+)'
missing:
  - '^(?<file>\S[^(\n]*\.[cm]?ts)\((?<line>\d+),\d+\): error \w+: '
  - 'Cannot find module ''(?<name>[^''./][^'']*)'''
uncaught: '^(?<message>console\.assert failed.*)(?:\n\s+at .*)*'
failures: '^[ \t]*(?:✖|not ok \d+ -) (?!failing tests:)(?<message>.+?)(?: \([\d.]+ms\))?$'
crash: '^(?<message>[\w.]*(?:Error|Exception)\b.*)'
frame: '(?<![^\s(])(?<file>[^\s():]+\.[cm]?[jt]s):(?<line>\d+)'

extensions: [ts, cts, mts, js, cjs, mjs]
file-import: '\b(?:from|import|require\s*\()\s*["'']\.[^"'']*'
libraries:
  installed: node_modules
  build: |
    . "$SHARED/commands.sh"
    mark_modules
    link_libraries "$@"
    [ -n "$MODULES" ] || exit 0
    find modules -name '*ts' -type f | sed 's/.*/"&"/' >sources.txt
    [ ! -s sources.txt ] || compile @sources.txt
