import ts from 'typescript';
import { expect, test } from 'vitest';
import { ENTRY_POINTS, getTypeErrors, loadDeclarations } from '../support/compiler.js';

const { checker, exported, isDeclaredInPackage, resolveAlias } = loadDeclarations();

/** Their return types are inferred at each call, so declaration emit has to name them. */
const ACCESSORS = `
  declare function getProperty<T, K extends string>(value: T, key: K): T extends unknown ? T[K & keyof T] : never;
  declare function getElement<T>(value: T): T extends readonly (infer Element)[] ? Element : never;
  declare function getParameters<T>(value: T): T extends (...args: infer Args) => unknown ? Args : never;
  declare function getReturnValue<T>(value: T): T extends (...args: never) => infer Value ? Awaited<Value> : never;
  declare function narrowTo<T, K extends string, V extends string>(value: T, key: K, tag: V): Extract<T, Record<K, V>>;`;

/** The source of a module that exports a value of each type reachable from the exports of `specifier`. */
function createConsumerSource(specifier) {
  const statements = [];
  const visitedTypes = new Set();
  function exportValue(expression, type) {
    if (!type || visitedTypes.has(type)) return;
    visitedTypes.add(type);
    const name = `value${statements.length}`;
    statements.push(`export const ${name} = ${expression};`);
    for (const member of type.isUnion() ? type.types : [type]) exportChildren(name, member, type.isUnion());
  }
  function exportChildren(name, type, isUnionMember) {
    if (checker.isArrayType(type) || checker.isTupleType(type)) {
      for (const element of checker.getTypeArguments(type)) exportValue(`getElement(${name})`, element);
      return;
    }
    for (const signature of type.getCallSignatures()) {
      exportValue(`getReturnValue(${name})`, checker.getAwaitedType(signature.getReturnType()));
      signature.parameters.forEach((parameter, index) => {
        exportValue(`getParameters(${name})[${index}]`, checker.getTypeOfSymbol(parameter));
      });
    }
    for (const property of type.getProperties().filter(isDeclaredInPackage)) {
      const propertyType = checker.getTypeOfSymbol(property);
      if (isUnionMember && propertyType.isStringLiteral())
        exportValue(`narrowTo(${name}, '${property.name}', '${propertyType.value}')`, type);
      exportValue(`getProperty(${name}, '${property.name}')`, propertyType);
    }
  }
  for (const { name, symbol } of exported.filter((item) => item.specifier === specifier))
    if (symbol.flags & ts.SymbolFlags.Value) exportValue(`api.${name}`, checker.getTypeOfSymbol(symbol));
  return [`import * as api from '${specifier}';`, ACCESSORS, ...statements].join('\n');
}

test.each(ENTRY_POINTS)('a consumer of $specifier can export every nested value', ({ specifier }) => {
  const source = createConsumerSource(specifier);
  expect(source).toContain('getReturnValue(value');
  expect(getTypeErrors(source)).toEqual([]);
});

test.each([
  ['turn-undead', 'priest'],
  ['turn-undead/classic', 'priest'],
  ['turn-undead/gurps', 'cleric'],
])('a consumer of %s can export the parts of a result and the odds', (specifier, actorKey) => {
  const source = `
    import { type Attempt, attemptTurning, prepareTurning, seededDice, turningOdds } from '${specifier}';
    declare const attempt: Attempt;
    const result = attemptTurning(attempt, seededDice(1));
    export const { rolls, check, ${actorKey} } = result;
    export const [target] = result.targets;
    export const success = result.outcome === 'succeeded' ? result : null;
    export const targets = turningOdds(attempt).targets;
    export const { preview, roll } = prepareTurning(attempt);`;
  expect(getTypeErrors(source)).toEqual([]);
});

test('an entry point exports each type that a public declaration refers to', () => {
  const reachable = new Set(exported.map(({ symbol }) => symbol));
  const unexported = [];
  function visitNode(node) {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    const target = symbol && resolveAlias(symbol);
    const isNamedType = target && target.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias);
    if (isNamedType && isDeclaredInPackage(target) && !reachable.has(target)) {
      reachable.add(target);
      unexported.push(target.name);
    }
    ts.forEachChild(node, visitNode);
  }
  for (const symbol of reachable) symbol.declarations.forEach(visitNode);
  expect(unexported).toEqual([]);
});

test('every export has a doc comment', () => {
  const undocumented = exported.filter(({ symbol }) => symbol.getDocumentationComment(checker).length === 0);
  expect(exported.length).toBeGreaterThan(100);
  expect(undocumented.map(({ specifier, name }) => `${specifier} ${name}`)).toEqual([]);
});

test('each main function has an @example', () => {
  const mainFunctions = exported.filter(({ name }) =>
    /^[a-z]\w*(Turning|Odds|Event)$|^(withEncounter|conditionsAt|handleRpc)$/.test(name),
  );
  const withoutExample = mainFunctions.filter(
    ({ symbol }) => !symbol.getJsDocTags().some(({ name }) => name === 'example'),
  );
  expect(mainFunctions.length).toBeGreaterThan(15);
  expect(withoutExample.map(({ specifier, name }) => `${specifier} ${name}`)).toEqual([]);
});
