// Loaded before each JavaScript or TypeScript sample. Its lines on standard error are those that
// run.yml names.
const fs = require("fs");
const { builtinModules } = require("module");
const { format } = require("util");

// Node's own console.assert prints a line, and does not say where it was called.
console.assert = function assert(condition, ...words) {
  if (condition) return;
  const failure = {};
  Error.captureStackTrace(failure, assert);
  const frames = failure.stack.slice(failure.stack.indexOf("\n"));
  const message = words.length ? `: ${format(...words)}` : "";
  fs.writeSync(2, `\nconsole.assert failed${message}${frames}\n`);
};

if (process.argv[1] && fs.existsSync(process.argv[1])) {
  const source = fs.readFileSync(process.argv[1], "utf8");
  const imports = source.matchAll(/\b(?:from\s*|import\s*\(?\s*|require\s*\(\s*)["'`]([^"'`]+)/g);
  const isLibrary = ([, name]) => !name.startsWith("node:") && !builtinModules.includes(name);
  if ([...imports].some(isLibrary)) {
    fs.writeSync(2, "patternbook: uses a library\n");
  }
}

if (process.env.TRACE) require("./trace.cjs");
