import { plural } from '../../engine/number-words';
import { messageOf } from '../../runtime/user-error';

/** A `problem` stops the room or puts it at risk. With a `warning` it runs. Neither quotes a secret. */
export interface Finding {
  check: string;
  status: 'ok' | 'warning' | 'problem';
  message: string;
  fix?: string;
}

export function ok(check: string, message: string): Finding {
  return { check, status: 'ok', message };
}

export function warning(check: string, message: string, fix?: string): Finding {
  return { check, status: 'warning', message, fix };
}

export function problem(check: string, message: string, fix?: string): Finding {
  return { check, status: 'problem', message, fix };
}

/** One check that fails must not hide what the others find. */
export async function attempt(
  check: string,
  look: () => Promise<Finding | Finding[]>,
): Promise<Finding[]> {
  try {
    return [await look()].flat();
  } catch (error) {
    return [problem(check, messageOf(error))];
  }
}

export function report(findings: Finding[]): string {
  const lines = findings.flatMap(({ status, message, fix }) => [
    `${status.padEnd(9)}${message}`,
    ...(fix ? [`${' '.repeat(9)}${fix}`] : []),
  ]);
  const count = (status: Finding['status']) =>
    plural(findings.filter((finding) => finding.status === status).length, status);
  return [...lines, '', `${count('problem')} and ${count('warning')}.`].join('\n');
}
