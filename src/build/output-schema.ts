// Converts the library's return types to JSON Schema. They are declared only as TypeScript types.
import ts from 'typescript';
import {
  annotateSchema,
  createEnum,
  createObject,
  createUnion,
  defineSchema,
  type JsonSchema,
} from './definitions.js';
import {
  checker,
  findDefinition,
  flattenUnions,
  getDocComment,
  listElementTypes,
  listObjectTypes,
  listProperties,
  listStringLiterals,
} from './type-reflection.js';

/** The schema of the union of `types`. A number is an integer unless `isReal` is true. */
export function convertOutputTypes(types: readonly ts.Type[], isReal = false): JsonSchema {
  const members = flattenUnions(types);
  const hasMember = (flags: ts.TypeFlags): boolean => members.some((type) => type.flags & flags);
  if (hasMember(ts.TypeFlags.Unknown)) return {};
  const literals = listStringLiterals(types);
  const elementTypes = listElementTypes(types);
  const objectTypes = listObjectTypes(types);
  const definition = [...types, ...objectTypes]
    .filter((type) => listObjectTypes([type]).length === objectTypes.length)
    .map(findDefinition)
    .find(Boolean);
  const schemas = [
    hasMember(ts.TypeFlags.NumberLike) && { type: isReal ? 'number' : 'integer' },
    hasMember(ts.TypeFlags.String | ts.TypeFlags.TypeParameter)
      ? { type: 'string' }
      : literals.length > 0 && createEnum(literals),
    hasMember(ts.TypeFlags.BooleanLike) && { type: 'boolean' },
    elementTypes.length > 0 && { type: 'array', items: convertOutputTypes(elementTypes, isReal) },
    objectTypes.length > 0 && defineSchema(definition, () => mergeObjectTypes(objectTypes)),
    hasMember(ts.TypeFlags.Null) && { type: 'null' },
  ];
  return createUnion(schemas.filter((schema) => schema !== false));
}

/** Merges `objectTypes` into one object schema, because most target languages have no union types. */
function mergeObjectTypes(objectTypes: readonly ts.Type[]): JsonSchema {
  const valueType = objectTypes[0]?.getStringIndexType();
  if (valueType) return { type: 'object', additionalProperties: convertOutputTypes([valueType]) };
  const keys = [...new Set(objectTypes.flatMap((type) => type.getProperties().map(({ name }) => name)))];
  const properties = keys.map((key) => {
    const symbols = listProperties(objectTypes, key);
    // The checker resolves the alias `Real` to `number`, so it is read from the source text.
    const isReal = symbols.some(({ valueDeclaration }) =>
      /: (?:readonly )?Real\b/.test(valueDeclaration?.getText() ?? ''),
    );
    const schema = convertOutputTypes(
      symbols.map((symbol) => checker.getTypeOfSymbol(symbol)),
      isReal,
    );
    return [key, annotateSchema(schema, { description: getDocComment(symbols) })];
  });
  const isRequired = (key: string): boolean =>
    objectTypes.every(
      (type) => !((type.getProperty(key)?.flags ?? ts.SymbolFlags.Optional) & ts.SymbolFlags.Optional),
    );
  return createObject(Object.fromEntries(properties), keys.filter(isRequired));
}
