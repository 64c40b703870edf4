/** What an attempt came to, and when to make the next. */

import type { DestinationTarget } from '../../club/messages/targets';
import type { DeliveryProblem } from '../../engine/messages/problem';
import { tidyText } from '../../engine/text';
import { DAY_MS, HOUR_MS, SECOND_MS } from '../../engine/units';
import type { Answer } from '../../runtime/messages/caller';
import { clip } from './note';

export type Result =
  | { type: 'sent' }
  /** `afterMs` is the wait that the service asked for. */
  | { type: 'retry'; problem: DeliveryProblem; afterMs?: number }
  /** `failed`: this message will never be taken. `gone`: nor will any other. */
  | { type: 'failed' | 'gone' | 'dropped'; problem: DeliveryProblem }
  /** The service has named a new address for the same destination. */
  | { type: 'moved'; problem: DeliveryProblem; target: DestinationTarget };

const FIRST_WAIT_MS = 5 * SECOND_MS;
const LONGEST_BACK_OFF_MS = 6 * HOUR_MS;
const LONGEST_PAUSE_MS = DAY_MS;
const MAX_SAID = 200;

/** 5 s, 15 s, 45 s and so on, and up to a fifth more, so that a crowd's retries spread out. */
export function backOffMs(attempts: number): number {
  const ms = Math.min(FIRST_WAIT_MS * 3 ** (attempts - 1), LONGEST_BACK_OFF_MS);
  return Math.round(ms * (1 + Math.random() / 5));
}

/** RFC 9110, section 10.2.3: a number of seconds, or a date. */
export function retryAfterMs(value: unknown, now = Date.now()): number | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  const text = String(value).trim();
  const ms = /^\d+(\.\d+)?$/.test(text) ? Number(text) * SECOND_MS : Date.parse(text) - now;
  return ms > 0 ? Math.min(Math.ceil(ms), LONGEST_PAUSE_MS) : undefined;
}

interface Reading {
  /** The statuses by which this service says that the address is no more. */
  gone: number[];
  /** Its own reason, and its own wait in seconds, where it puts them in the body. */
  said?: unknown;
  retryAfter?: unknown;
  /** Every other failure is worth another try, and not only a 5xx, a timeout or a rate limit. */
  retriesAll?: boolean;
}

export function resultOf({ status, retryAfter }: Answer, reading: Reading): Result {
  if (status >= 200 && status < 300) return { type: 'sent' };
  const said = typeof reading.said === 'string' ? clip(tidyText(reading.said), MAX_SAID) : '';
  const problem: DeliveryProblem = { type: 'answer', status, ...(said && { said }) };
  if (reading.gone.includes(status)) return { type: 'gone', problem };
  const mayPass = status === 408 || status === 429 || status >= 500;
  if (!mayPass && !reading.retriesAll) return { type: 'failed', problem };
  const afterMs = Math.max(retryAfterMs(retryAfter) ?? 0, retryAfterMs(reading.retryAfter) ?? 0);
  return { type: 'retry', problem, ...(afterMs > 0 && { afterMs }) };
}

/** Empty unless the body is a JSON object. */
export function jsonOf({ body }: Answer): Record<string, unknown> {
  try {
    return { ...(JSON.parse(body) as object) };
  } catch {
    return {};
  }
}
