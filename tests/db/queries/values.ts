/** The SQL that the driver writes for a value, worked out from the value's type. */
import postgres from 'postgres';
import ts from 'typescript';
import { membersOf } from './source';

/** Stands for `$1`, `$2` and so on until the statement is whole. */
export const PARAMETER = '$?';

/** The driver declares the types of these, and leaves Postgres to infer those of the rest. */
const DECLARED: Record<string, string> = {
  Date: 'timestamptz',
  Buffer: 'bytea',
  Uint8Array: 'bytea',
};

export function parameterOf(checker: ts.TypeChecker, type: ts.Type): string {
  const [member] = membersOf(checker.getNonNullableType(type));
  if (!member) return PARAMETER;
  if (member.flags & ts.TypeFlags.BooleanLike) return `${PARAMETER}::boolean`;
  const declared = DECLARED[member.getSymbol()?.name ?? ''];
  return declared ? `${PARAMETER}::${declared}` : PARAMETER;
}

/** What `sql(value)` becomes after the text `before`, or null for a use that is not known here. */
export function helperOf(
  checker: ts.TypeChecker,
  value: ts.Expression,
  before: string,
): string | null {
  if (/\bin\s*$/i.test(before)) return `(${PARAMETER})`;
  const type = checker.getTypeAtLocation(value);
  const properties = (type.getNumberIndexType() ?? type).getProperties();
  if (properties.length === 0) return null;
  const columns = properties.map(({ name }) => `"${postgres.fromCamel(name)}"`);
  const values = properties.map((property) =>
    parameterOf(checker, checker.getTypeOfSymbol(property)),
  );
  if (/\binsert\s+into\s+\S+\s*$/i.test(before))
    return `(${columns.join()}) values (${values.join()})`;
  if (/\bset\s*$/i.test(before))
    return columns.map((column, i) => `${column} = ${values[i]}`).join();
  return null;
}

/** Whether the object has keys that its type does not list. A spread drops them from the type. */
export function hasComputedKeys(checker: ts.TypeChecker, value: ts.Expression): boolean {
  const type = checker.getTypeAtLocation(value);
  if (type.getStringIndexType()) return true;
  const literal = type.getSymbol()?.valueDeclaration;
  if (!literal || !ts.isObjectLiteralExpression(literal)) return false;
  return literal.properties
    .filter(ts.isSpreadAssignment)
    .some(({ expression }) => hasComputedKeys(checker, expression));
}
