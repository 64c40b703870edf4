/** Compares a query's row type with the columns that it returns. */
import ts from 'typescript';
import type { Column } from './columns';
import { whyNullable } from './nulls';
import { membersOf, type Query } from './source';

export type RowType = {
  name: string;
  /** The members of its type, if that is a union. */
  types: ts.Type[];
  /** False if only some members of a union of rows have it. */
  isInEveryRow: boolean;
}[];

const UNTYPED = ts.TypeFlags.Any | ts.TypeFlags.Unknown;

const PRIMITIVES: Record<string, ts.TypeFlags> = {
  string: ts.TypeFlags.StringLike,
  number: ts.TypeFlags.NumberLike,
  boolean: ts.TypeFlags.BooleanLike,
  bigint: ts.TypeFlags.BigIntLike,
};

/** Written on the query or inferred from its use. Null if it is a type parameter. */
export function rowTypeOf(checker: ts.TypeChecker, query: Query): RowType | null {
  const type = checker.getTypeAtLocation(query);
  if (type.flags & UNTYPED) return null;
  const row = checker.getTypeArguments(type as ts.TypeReference)[0]?.getNumberIndexType();
  if (!row || row.isTypeParameter()) return null;
  const shapes = membersOf(row);
  const properties = shapes.flatMap((shape) => shape.getProperties());
  // The driver's default row type has `Symbol.iterator`, which the compiler names like this.
  const names = properties.map(({ name }) => name).filter((name) => !name.startsWith('__@'));
  return [...new Set(names)].map((name) => {
    const found = properties.filter((property) => property.name === name);
    const types = found.flatMap((property) => membersOf(checker.getTypeOfSymbol(property)));
    return { name, types, isInEveryRow: found.length === shapes.length };
  });
}

export function mismatches(
  checker: ts.TypeChecker,
  row: RowType,
  columns: Column[],
  text: string,
): string[] {
  return row.flatMap(({ name, types, isInEveryRow }) => {
    // Of two columns with one name, the driver keeps the later.
    const column = columns.findLast((each) => each.name === name);
    if (!column) return `${name} is not among the columns`;
    if (!types.some((type) => holds(type, column.kind))) {
      const written = types.map((type) => checker.typeToString(type)).join(' | ');
      return `${name} is typed as ${written}, but arrives as ${column.kind}`;
    }
    if (types.some((type) => type.flags & (UNTYPED | ts.TypeFlags.Null))) return [];
    const reason = isInEveryRow && column.origin && whyNullable(column.origin, text);
    return reason ? `${name} is typed as never null, but ${reason}` : [];
  });
}

function holds(type: ts.Type, kind: string): boolean {
  if (kind === 'json' || type.flags & UNTYPED) return true;
  if (type.isUnionOrIntersection()) return type.types.some((member) => holds(member, kind));
  if (kind.endsWith('[]')) {
    const element = type.flags & ts.TypeFlags.Object ? type.getNumberIndexType() : undefined;
    return element !== undefined && holds(element, kind.slice(0, -2));
  }
  const flags = PRIMITIVES[kind];
  if (flags) return (type.flags & flags) !== 0;
  const name = type.getSymbol()?.name;
  return name === kind || (kind === 'Buffer' && name === 'Uint8Array');
}
