import { doOnce, type KeyedRequest } from '../../../club/once';
import { readClub } from '../../../db/settings/club';
import type { RequestContext } from '../context';
import { apiError } from './errors';
import type { Proceed } from './operation';

export const KEY_PATTERN = /^[!-~]{1,255}$/;

/** Does `work` once for the member's key. Nobody hears of it on the bus until it has committed. */
export async function runOnce(
  context: RequestContext,
  {
    key = '',
    request,
    ...keyed
  }: Omit<KeyedRequest, 'key' | 'request'> & { key?: string; request: unknown },
  work: (context: RequestContext) => ReturnType<Proceed>,
): ReturnType<Proceed> {
  if (!KEY_PATTERN.test(key)) {
    throw apiError(
      'idempotency_key_required',
      'This moves credits, so send an Idempotency-Key header: a UUID, or any 1 to 255 visible ' +
        'ASCII characters that you have not used before.',
    );
  }
  const done = await doOnce(
    context,
    { ...keyed, key, request: JSON.stringify(request) },
    ({ db, bus }) =>
      work({ ...context, db, bus: { ...context.bus, ...bus }, club: () => readClub(db.sql) }),
  );
  if (done.ok || done.refusal !== 'key-reused') return done;
  throw apiError('idempotency_key_reused', 'That key has been used for a different request.');
}
