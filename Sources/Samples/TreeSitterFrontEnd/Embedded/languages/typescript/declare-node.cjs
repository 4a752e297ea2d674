// Prints declarations for the library of the Node that runs it. They have the right names, and
// every type is `any`.
const { builtinModules } = require("module");

const CLASS_BODY = `<A = any, B = any> {
  constructor(...all: any[]); [key: string]: any; static [key: string]: any
}`;

// Only a capitalized name is read, since reading another may start something, as `stdin` does.
function isClass(name, read) {
  return /^[A-Z]/.test(name) && typeof read() === "function" && read().prototype !== undefined;
}

function declaration(name, isAClass) {
  return isAClass ? `class ${name}${CLASS_BODY}` : `const ${name}: any;`;
}

function declarations(library) {
  const names = Object.keys(library).filter((name) => /^(?!default$)[A-Za-z]\w*$/.test(name));
  const exported = names.map((name) => `${name}_ as ${name}`);
  return [
    ...names.map((name) => declaration(`${name}_`, isClass(name, () => library[name]))),
    declaration("whole", isClass(library.name ?? "", () => library)),
    `export { whole as default, ${exported.join(", ")} };`,
  ].join("\n");
}

const modules = new Set([...builtinModules.filter((name) => !name.startsWith("_")), "node:test"]);
for (const name of modules) {
  const prefixed = name.startsWith("node:") ? name : `node:${name}`;
  let library;
  try {
    library = require(name);
  } catch {
    continue; // This build of Node lacks it.
  }
  console.log(`declare module "${prefixed}" {\n${declarations(library)}\n}`);
  if (name !== prefixed) {
    console.log(`declare module "${name}" {
      export * from "${prefixed}"; export { default } from "${prefixed}";
    }`);
  }
}

console.log(`
declare var process: any, global: any, setImmediate: any, clearImmediate: any;
declare class Buffer${CLASS_BODY}
declare namespace NodeJS {
  type Timeout = any; type Immediate = any; type ErrnoException = any; type ProcessEnv = any
}
`);
