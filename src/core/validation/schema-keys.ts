// Public types are handwritten for readable editor hints. This file checks each against its schema.
import type * as z from 'zod/mini';

type Keys<T> = T extends unknown ? keyof T & string : never;
type ValueType<T, Key> = T extends unknown ? (Key extends keyof T ? T[Key] : never) : never;
type Records<T> = T extends string | number | boolean | null | undefined
  ? never
  : T extends readonly (infer ListItem)[]
    ? Records<ListItem>
    : T extends ReadonlyMap<string, infer Entry>
      ? Record<string, Entry>
      : T;

/** The paths of the keys that only `A` or only `B` has. Recursion stops at scalars. */
type UnmatchedKeys<A, B, GetPath extends string = ''> = [A] extends [never]
  ? never
  : [B] extends [never]
    ? never
    : unknown extends A | B
      ? never
      : {
          [Key in Keys<A> | Keys<B>]: Key extends Keys<A> & Keys<B>
            ? UnmatchedKeys<Records<ValueType<A, Key>>, Records<ValueType<B, Key>>, `${GetPath}${Key}.`>
            : `${GetPath}${Key}`;
        }[Keys<A> | Keys<B>];

type KeyMismatch<Paths> = [Paths] extends [never] ? unknown : { onlyOneSideHas: Paths };

/** `assertSchemaKeys<Type>()(schema)` compiles only if both have the same keys at every depth, except `Ignored`. */
export function assertSchemaKeys<PublicType, Ignored extends string = never>(): <S extends z.ZodMiniType>(
  schema: S & KeyMismatch<Exclude<UnmatchedKeys<PublicType, z.output<S>>, Ignored>>,
) => S {
  return (schema) => schema;
}
