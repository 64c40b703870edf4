import postgres from 'postgres';
import type ts from 'typescript';
import type { Describe } from './columns';
import { mismatches, rowTypeOf } from './row-type';
import { locate, type Source } from './source';
import { statementsOf, type Given, type Statement } from './statements';

export interface Finding {
  /** The file and line. */
  place: string;
  /** The file and function. */
  name: string;
  faults: string[];
  /** What could not be worked out. Empty if the query was checked in full. */
  unknowns: string[];
}

/** One finding for each query. `describerFor` picks the kind of connection that it runs on. */
export async function checkQueries(
  source: Source,
  describerFor: (place: string) => Describe,
  given: Given = {},
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const statement of statementsOf(source, given)) {
    const { place, name } = locate(statement.query);
    findings.push({
      place,
      name,
      ...(await check(source.checker, statement, describerFor(place))),
    });
  }
  return findings;
}

async function check(checker: ts.TypeChecker, statement: Statement, describe: Describe) {
  const faults = new Set<string>();
  const unknowns = new Set(statement.unknowns);
  const row = rowTypeOf(checker, statement.query);
  if (!row) unknowns.add('the row type');
  for (const text of statement.texts) {
    try {
      const columns = await describe(text);
      if (/^\s*fetch\b/i.test(text)) unknowns.add('the columns of a cursor');
      else for (const fault of mismatches(checker, row ?? [], columns, text)) faults.add(fault);
    } catch (error) {
      if (!(error instanceof postgres.PostgresError)) throw error;
      if (error.message.includes('multiple commands')) unknowns.add('several statements');
      else faults.add(error.message);
    }
  }
  return { faults: [...faults], unknowns: [...unknowns] };
}
