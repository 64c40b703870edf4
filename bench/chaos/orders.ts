import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { BUY_PROBLEMS, ENTER_PROBLEMS } from '../../app/entries/refusals.server';
import { asRefusal, ATTEMPT_FIELD } from '../../app/http/forms/refusal';
import { UNCOMPRESSED } from '../../runtime/uncompressed';
import type { Answer } from './record';

export const ANSWER_PATIENCE_MS = 5000;
const RETRY_MS = 300;
const EARLIER_TRY_UNFINISHED = 409;

const REFUSALS: unknown[] = [...Object.values(ENTER_PROBLEMS), ...Object.values(BUY_PROBLEMS)];
const ALREADY_DONE: unknown[] = [
  ENTER_PROBLEMS['already-registered'],
  ENTER_PROBLEMS['no-re-entries-left'],
  BUY_PROBLEMS['already-bought'],
  BUY_PROBLEMS['add-on-taken'],
];

export interface Form {
  /** Asked again for each try, since the room may have moved. */
  url: () => string;
  cookie: string;
  fields: Record<string, string>;
}

/** Posts an entry or a purchase as a browser does, with the same key until the room answers. */
export async function placeOrder(
  { url, cookie, fields }: Form,
  signal: AbortSignal,
): Promise<Answer> {
  let key = randomUUID();
  for (let tries = 1; !signal.aborted; tries++) {
    const response = await fetch(url(), {
      method: 'POST',
      headers: { ...UNCOMPRESSED, cookie },
      body: new URLSearchParams({ ...fields, [ATTEMPT_FIELD]: key }),
      signal: AbortSignal.timeout(ANSWER_PATIENCE_MS),
    }).catch(() => null);
    const answer: unknown = await response?.json().catch(() => null);
    const refusal = asRefusal(answer);
    if (response?.ok && answer && !refusal) return 'confirmed';
    if (ALREADY_DONE.includes(refusal?.message)) return 'confirmed';
    if (REFUSALS.includes(refusal?.message)) return tries === 1 ? 'refused' : 'unknown';
    if (response?.status === EARLIER_TRY_UNFINISHED) key = randomUUID();
    await delay(RETRY_MS);
  }
  return 'unknown';
}
