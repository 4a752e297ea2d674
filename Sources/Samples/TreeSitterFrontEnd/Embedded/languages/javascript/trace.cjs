// Writes a line for each call that a probe reports.
const fs = require("fs");

const file = fs.openSync(process.env.TRACE, "a");
let room = Number(process.env.TRACE_LIMIT);

function callSites(above) {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { prepareStackTrace: (_, sites) => sites, stackTraceLimit: Infinity });
  const holder = {};
  Error.captureStackTrace(holder, above);
  const sites = holder.stack;
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return sites.filter((site) => site.getFileName() && !site.getFileName().startsWith("node:"));
}

// A function is known by the place where it starts.
const fileNumbers = new Map();
function functionOf(site) {
  const name = site.getFileName();
  if (!fileNumbers.has(name)) fileNumbers.set(name, fileNumbers.size);
  const place = `${site.getEnclosingLineNumber()}:${site.getEnclosingColumnNumber()}`;
  return `${fileNumbers.get(name)}:${place}`;
}

// The receiver is an object, or the class itself in a static method and in a constructor.
function trace(site, receiver) {
  if (room <= 0) return;
  const isClass = typeof receiver === "function";
  const type = isClass ? receiver : Object.getPrototypeOf(receiver ?? {})?.constructor;
  const stack = callSites(trace).map(functionOf).join(" ");
  room -= fs.writeSync(file, `\t${site}\t${type?.name ?? ""}\t${stack}\n`);
}

Object.defineProperty(globalThis, "patternbookTrace", { value: trace });
