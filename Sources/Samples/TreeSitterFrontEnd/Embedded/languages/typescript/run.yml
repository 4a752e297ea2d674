tools: [tsc, node]
install: Node.js and TypeScript, as with 'apt install node-typescript' or 'brew install typescript'
version: tsc --version && node --version
depends-on: 'NODE_'
standard: |
  node -p 'require("module").builtinModules.flatMap((name) => [name, name + "/"]).join(" ")'
  echo 'node:'
files: [../javascript/preload.cjs, declare-node.cjs]
# TypeScript comes without declarations for Node's library.
prepare: node --no-warnings declare-node.cjs >node.d.ts
compile: >-
  exec tsc --pretty false --strict false --target "${EDITION:-es2022}" --module nodenext
  --skipLibCheck
  --inlineSourceMap "$SHARED/node.d.ts" main.mts
run: exec node --enable-source-maps --require "$SHARED/preload.cjs" "$SAMPLE/main.mjs"
file: main.mts
print: ;(globalThis as any).process.stdout.write("TEXT");
stand-ins: {body: throw new Error("left out");, value: (undefined as any)}

exits: '\bprocess\.exit\s*\('
prompt: '\A\s*> '
once: '^(?<text>import\s.+["''];?)$'

errors: '^main\.mts\((?<line>\d+),(?<column>\d+)\): error \w+: (?<message>.+)'
missing: '^main\.mts\((?<line>\d+),\d+\): error \w+: Cannot find module ''(?<name>[^'']+)'''
uncaught: '^(?<message>console\.assert failed.*)(?:\n\s+at .*)*'
failures: '^[ \t]*(?:✖|not ok \d+ -) (?!failing tests:)(?<message>.+?)(?: \([\d.]+ms\))?$'
crash: '^(?<message>[\w.]*(?:Error|Exception)\b.*)'
frame: 'main\.mts:(?<line>\d+)'
