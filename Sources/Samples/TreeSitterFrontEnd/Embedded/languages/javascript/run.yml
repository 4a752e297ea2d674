tools: [node]
install: Node.js, as with 'apt install nodejs' or 'brew install node'
version: node --version
locate: node -p process.execPath
depends-on: 'NODE_'
standard: |
  node -p 'require("module").builtinModules.flatMap((name) => [name, name + "/"]).join(" ")'
  echo 'node:'
files: [preload.cjs]
compile: exec node --check "$FILE"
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

errors: 'main\.[cm]js:(?<line>\d+)\n(?:.*\n){1,4}?(?<message>SyntaxError: .+)'
missing: '^Error(?: \[\w+\])?: Cannot find (?:module|package) ''(?<name>[^'']+)'''
uncaught: '^(?<message>console\.assert failed.*)(?:\n\s+at .*)*'
failures: '^[ \t]*(?:✖|not ok \d+ -) (?!failing tests:)(?<message>.+?)(?: \([\d.]+ms\))?$'
crash: '^(?<message>[\w.]*(?:Error|Exception)\b.*)'
frame: 'main\.[cm]js:(?<line>\d+)'
