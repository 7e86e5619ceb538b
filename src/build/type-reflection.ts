// Reads the public types through the compiler API: their definition names, doc comments and members.
import ts from 'typescript';

const SCHEMA_TYPES_PATH = 'src/build/schema-types.ts';

const program = ts.createProgram([SCHEMA_TYPES_PATH], {
  strict: true,
  target: ts.ScriptTarget.ES2020,
  lib: ['lib.es2020.d.ts'],
  module: ts.ModuleKind.NodeNext,
  types: [],
});
export const checker: ts.TypeChecker = program.getTypeChecker();

/** The name and description of an entry in `$defs`. */
export interface DefinitionInfo {
  name: string;
  description: string | undefined;
}

interface NamedType extends DefinitionInfo {
  symbol: ts.Symbol;
  type: ts.Type;
}

/** The first doc comment among `symbols`, on one line. */
export function getDocComment(symbols: readonly ts.Symbol[]): string | undefined {
  const comments = symbols.map((symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker)));
  return comments.find(Boolean)?.replace(/\s+/g, ' ');
}

const NAMED_TYPES: readonly NamedType[] = checker
  .getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(SCHEMA_TYPES_PATH) as ts.SourceFile) as ts.Symbol,
  )
  .map((alias) => {
    const symbol = checker.getAliasedSymbol(alias);
    if (!symbol.declarations)
      throw new Error(`${SCHEMA_TYPES_PATH}: ${alias.name} does not resolve; expected an exported type`);
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    return { name: alias.name, description: getDocComment([symbol]), symbol, type };
  });

export function getNamedType(name: string): ts.Type {
  const namedType = NAMED_TYPES.find((candidate) => candidate.name === name);
  if (!namedType) throw new Error(`name: got "${name}"; expected an export of ${SCHEMA_TYPES_PATH}`);
  return namedType.type;
}

/** Whether `a` and `b` instantiate the same generic type with the same first argument. */
function isSameInstantiation(a: ts.Type, b: ts.Type): boolean {
  const [argumentA, argumentB] = [a, b].map((type) =>
    (type as ts.TypeReference).target ? checker.getTypeArguments(type as ts.TypeReference)[0] : undefined,
  );
  return argumentA !== undefined && argumentA === argumentB && a.getSymbol() === b.getSymbol();
}

/** The definition of `type`, or `undefined` if it is to be inlined. */
export function findDefinition(type: ts.Type): DefinitionInfo | undefined {
  const symbol = type.aliasSymbol ?? type.getSymbol();
  return NAMED_TYPES.find((named) => named.symbol === symbol || isSameInstantiation(named.type, type));
}

/** The definition whose type is the union of exactly these string `literals`. */
export function findEnumDefinition(literals: readonly string[]): DefinitionInfo | undefined {
  return NAMED_TYPES.find(({ type }) => {
    const members = flattenUnions([type]);
    return (
      members.length === literals.length &&
      members.every((member) => member.isStringLiteral() && literals.includes(member.value))
    );
  });
}

/** `types` with each union replaced by its members, without duplicates. */
export function flattenUnions(types: readonly ts.Type[]): ts.Type[] {
  return [...new Set(types.flatMap((type) => (type.isUnion() ? type.types : [type])))];
}

export function listProperties(types: readonly ts.Type[], key: string): ts.Symbol[] {
  return flattenUnions(types).flatMap((type) => type.getProperty(key) ?? []);
}

export function listStringLiterals(types: readonly ts.Type[]): string[] {
  return flattenUnions(types).flatMap((type) => (type.isStringLiteral() ? [type.value] : []));
}

export function listElementTypes(types: readonly ts.Type[]): ts.Type[] {
  const arrays = flattenUnions(types).filter(
    (type) => checker.isArrayType(type) || checker.isTupleType(type),
  );
  return [...new Set(arrays.flatMap((type) => checker.getTypeArguments(type as ts.TypeReference)))];
}

/** The members of `types` that are objects, excluding arrays. */
export function listObjectTypes(types: readonly ts.Type[]): ts.Type[] {
  const isObjectType = (type: ts.Type): boolean =>
    type.isIntersection() ? type.types.every(isObjectType) : Boolean(type.flags & ts.TypeFlags.Object);
  return flattenUnions(types).filter((type) => isObjectType(type) && !checker.isArrayLikeType(type));
}
