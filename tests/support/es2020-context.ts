import { createContext, runInContext } from 'node:vm';
import ts from 'typescript';

/** The static and prototype members of each global, as TypeScript's lib.es2020.d.ts declares them. */
function readEs2020Allowlist() {
  const libraryPath = ts.getDefaultLibFilePath({}).replace(/lib(\.[\w.]+)?\.d\.ts$/, 'lib.es2020.d.ts');
  const program = ts.createProgram([libraryPath], { lib: ['lib.es2020.d.ts'], types: [] });
  const checker = program.getTypeChecker();
  const getMemberNames = (type) => type.getProperties().map(({ name }) => name);
  const globals = checker.getSymbolsInScope(program.getSourceFile(libraryPath), ts.SymbolFlags.Value);
  return Object.fromEntries(
    globals
      // Intl is ECMA-402, which embedded engines omit.
      .filter(({ name }) => name !== 'Intl')
      .map((symbol) => [
        symbol.name,
        {
          staticNames: getMemberNames(checker.getTypeOfSymbol(symbol)),
          prototypeNames: getMemberNames(checker.getDeclaredTypeOfSymbol(symbol)),
        },
      ]),
  );
}

/** Runs inside the context from its source text, so it cannot refer to this module's bindings. */
function deleteUnlistedBuiltIns(allowlist) {
  // The specification defines these, and the type declarations leave them implicit.
  const implicitNames = ['constructor', 'length', 'name', 'message', 'prototype', 'toString', '__proto__'];
  function deleteUnlisted(object, allowedNames) {
    for (const name of Object.getOwnPropertyNames(object))
      if (!allowedNames.includes(name) && !implicitNames.includes(name)) Reflect.deleteProperty(object, name);
  }
  function restrictMembers(builtIn, { staticNames, prototypeNames }) {
    deleteUnlisted(builtIn, staticNames);
    if (builtIn.prototype) deleteUnlisted(builtIn.prototype, prototypeNames);
  }
  deleteUnlisted(globalThis, Object.keys(allowlist));
  for (const [name, members] of Object.entries(allowlist))
    if (name !== 'globalThis' && Object(globalThis[name]) === globalThis[name])
      restrictMembers(globalThis[name], members);
  // %TypedArray% and %IteratorPrototype% have no global name in ES2020.
  restrictMembers(Object.getPrototypeOf(Uint8Array), allowlist.Uint8Array);
  deleteUnlisted(Object.getPrototypeOf(Object.getPrototypeOf([].values())), []);
}

const ALLOWLIST = readEs2020Allowlist();

/** A `node:vm` context that has only ES2020's built-ins, and cannot generate code from strings. */
export function createEs2020Context() {
  const context = createContext({}, { codeGeneration: { strings: false } });
  runInContext(`(${deleteUnlistedBuiltIns})(${JSON.stringify(ALLOWLIST)})`, context);
  return context;
}
