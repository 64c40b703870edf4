import { createReadStream } from 'node:fs';
import { checkRecord, unreadable, type Known, type Verdict } from '../../engine/shuffle/check';
import type { HeadLine } from '../../engine/shuffle/lines';
import { readRecord } from '../../files/shuffle/read';
import { printable } from '../printable';
import { readFailure } from '../read-failure';

export interface VerifyOptions extends Known {
  json?: boolean;
}

/** Prints the verdict on a record of any size, and says whether it passed. */
export async function verifyFile(
  path: string,
  { json, ...known }: VerifyOptions,
): Promise<boolean> {
  const verdict = await checkRecord(readRecord(createReadStream(path)), known).catch(
    (error: unknown) => unreadable(readFailure(error)),
  );
  const { ok, head, problems, problemCount } = verdict;
  if (json) console.log(JSON.stringify(asJson(verdict)));
  else if (head) console.log(report(verdict, head, known));

  for (const problem of problems) console.error(printable(`${path}: ${problem}`));
  const unlisted = problemCount - problems.length;
  if (unlisted > 0) console.error(printable(`${path}: and ${unlisted} more.`));
  return ok;
}

function asJson({ head, ...verdict }: Verdict): Record<string, unknown> {
  return {
    ok: verdict.ok,
    event: head?.event ?? null,
    name: head?.name ?? null,
    commitment: head?.commitment ?? null,
    contributions: verdict.contributions,
    contributions_hash: head?.contributions_hash ?? null,
    hands: verdict.hands,
    void_hands: verdict.voidHands,
    envelopes: verdict.envelopes,
    hands_hash: head?.hands_hash ?? null,
    problems: verdict.problems,
    problem_count: verdict.problemCount,
  };
}

function report(verdict: Verdict, head: HeadLine, known: Known): string {
  const { ok, contributions, hands, voidHands } = verdict;
  const lines = [
    `Event               ${printable(head.name)} (${head.event})`,
    `Contributions       ${contributions}`,
    `Hands               ${hands}${voidHands > 0 ? `, of which ${voidHands} void` : ''}`,
    ...(verdict.envelopes > 0 ? [`Envelopes opened    ${verdict.envelopes}`] : []),
    `Commitment          ${head.commitment}`,
    `Contributions hash  ${head.contributions_hash}`,
    `Hands hash          ${head.hands_hash}`,
    '',
    ok ? 'Passed: every card follows from the secret, and no hand is missing.' : 'FAILED.',
  ];
  if (ok && !(known.commitment && known.contributionsHash && known.handsHash)) {
    lines.push('Anybody can write a record that passes: compare its hashes with those published.');
  }
  return lines.join('\n');
}
