import { spawnSync } from 'node:child_process';
import { cpSync, globSync, mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import ts from 'typescript';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));

/** The specifier and the declaration file of each entry point in package.json. */
export const ENTRY_POINTS = Object.entries(exports)
  .filter(([, conditions]) => conditions.types)
  .map(([subpath, { types }]) => ({ specifier: `turn-undead${subpath.slice(1)}`, declarationPath: types }));

/** Runs TypeScript 7 on `fileNames` in `directory`, with declaration emit, and returns its error lines. */
export function compileFiles(directory, fileNames) {
  const options = '--strict --declaration --module nodenext --target es2020 --lib es2020 --outDir output';
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [resolve('node_modules/typescript-7/bin/tsc'), ...options.split(' '), '--pretty', 'false', ...fileNames],
    { cwd: directory, encoding: 'utf8' },
  );
  return status === 0 ? [] : (stdout + stderr).trim().split('\n');
}

/**
 * Compiles `source` in a project that has the built declarations in its node_modules.
 * They are copied, because the compiler resolves a symlink and would then emit relative imports.
 */
export function getTypeErrors(source) {
  using project = mkdtempDisposableSync(join(tmpdir(), 'consumer-'));
  for (const path of ['package.json', ...globSync('dist/*.d.ts')])
    cpSync(path, join(project.path, 'node_modules/turn-undead', path));
  writeFileSync(join(project.path, 'consumer.mts'), source);
  return compileFiles(project.path, ['consumer.mts']);
}

/** Loads the built declarations with TypeScript 6, which has a compiler API, and lists every export. */
export function loadDeclarations() {
  const program = ts.createProgram(
    ENTRY_POINTS.map(({ declarationPath }) => declarationPath),
    { strict: true, module: ts.ModuleKind.NodeNext, lib: ['lib.es2020.d.ts'], types: [] },
  );
  const checker = program.getTypeChecker();
  const resolveAlias = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exported = ENTRY_POINTS.flatMap(({ specifier, declarationPath }) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(declarationPath)))
      .map((symbol) => ({ specifier, name: symbol.name, symbol: resolveAlias(symbol) })),
  );
  const isDeclaredInPackage = (symbol) =>
    symbol.declarations?.some((node) => !program.isSourceFileDefaultLibrary(node.getSourceFile())) ?? false;
  return { checker, exported, isDeclaredInPackage, resolveAlias };
}
