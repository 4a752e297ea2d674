tools: [node]
install: Node.js, as with 'apt install nodejs' or 'brew install node'
version: node --version
locate: node -p process.execPath
depends-on: 'NODE_'
standard: |
  node -p 'require("module").builtinModules.flatMap((name) => [name, name + "/"]).join(" ")'
  echo 'node:'
files: [packages.sh, preload.cjs]
compile: |
  . "$SHARED/packages.sh"
  use_libraries
  [ ! -d src ] || mark_package src
  for file; do node --check "$file"; done
run: exec node --require "$SHARED/preload.cjs" "$SAMPLE/$FILE"
file: main.cjs
print: ;process.stdout.write("TEXT");
stand-ins: {body: throw new Error("left out");, value: undefined}

exits: '\bprocess\.exit\s*\('
prompt: '\A\s*> '
once: '^(?<text>import\s.+["''];?)$'
layouts:
  - when: '^\s*(?:import|export)\b(?!\s*[(:])|\A(?![\s\S]*\brequire\s*\()[\s\S]*\bawait\b'
    file: main.mjs
    text: "{code}"
  - text: "{code}"

errors: '^(?<file>.+\.[cm]?js):(?<line>\d+)\n(?:.*\n){1,4}?(?<message>SyntaxError: .+)'
missing: '^Error(?: \[\w+\])?: Cannot find (?:module|package) ''(?<name>[^''./][^'']*)'''
uncaught: '^(?<message>console\.assert failed.*)(?:\n\s+at .*)*'
failures: '^[ \t]*(?:✖|not ok \d+ -) (?!failing tests:)(?<message>.+?)(?: \([\d.]+ms\))?$'
crash: '^(?<message>[\w.]*(?:Error|Exception)\b.*)'
frame: '(?<![^\s(])(?<file>[^\s():]+\.[cm]?js):(?<line>\d+)'

extensions: [js, cjs, mjs]
file-import: '\b(?:from|import|require\s*\()\s*["'']\.[^"'']*'
libraries:
  installed: node_modules
  build: |
    . "$SHARED/packages.sh"
    mark_modules
    link_libraries "$@"
