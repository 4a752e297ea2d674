// Prints declarations for the library of the Node that runs it. They have the right names, and
// every type is `any`.
const { builtinModules } = require("module");

const CLASS_BODY = "<A = any, B = any> { constructor(...all: any[]); [key: string]: any; static [key: string]: any }";

function isClass(name, value) {
  return /^[A-Z]/.test(name) && typeof value === "function" && value.prototype !== undefined;
}

function declarations(library) {
  const names = Object.keys(library).filter((name) => /^[A-Za-z]\w*$/.test(name) && name !== "default");
  const lines = names.map((name) =>
    isClass(name, Object.getOwnPropertyDescriptor(library, name).value ?? (/^[A-Z]/.test(name) && library[name]))
      ? `class ${name}_${CLASS_BODY}`
      : `const ${name}_: any;`,
  );
  lines.push(isClass(library.name ?? "", library) ? `class whole${CLASS_BODY}` : "const whole: any;");
  lines.push(`export { whole as default, ${names.map((name) => `${name}_ as ${name}`).join(", ")} };`);
  return lines.join("\n");
}

for (const name of new Set([...builtinModules.filter((name) => !name.startsWith("_")), "node:test"])) {
  const prefixed = name.startsWith("node:") ? name : `node:${name}`;
  let library;
  try {
    library = require(name);
  } catch {
    continue; // This build of Node lacks it.
  }
  console.log(`declare module "${prefixed}" {\n${declarations(library)}\n}`);
  if (name !== prefixed) {
    console.log(`declare module "${name}" { export * from "${prefixed}"; export { default } from "${prefixed}"; }`);
  }
}

console.log(`
declare var process: any, global: any, setImmediate: any, clearImmediate: any;
declare class Buffer${CLASS_BODY}
declare namespace NodeJS { type Timeout = any; type Immediate = any; type ErrnoException = any; type ProcessEnv = any }
`);
