import { doOnce } from '../../../db/idempotency';
import { readClub } from '../../../db/settings/club';
import type { Bus } from '../../../live/bus';
import type { RequestContext } from '../context';
import { apiError } from './errors';
import type { Proceed } from './operation';

export const KEY_PATTERN = /^[!-~]{1,255}$/;

/** Does `work` once for the member's key. Nobody hears of it on the bus until it has committed. */
export async function runOnce(
  context: RequestContext,
  { memberId, key = '', request }: { memberId: string; key: string | undefined; request: unknown },
  work: (context: RequestContext) => ReturnType<Proceed>,
): ReturnType<Proceed> {
  if (!KEY_PATTERN.test(key)) {
    throw apiError(
      'idempotency_key_required',
      'This moves credits, so send an Idempotency-Key header: a UUID, or any 1 to 255 visible ' +
        'ASCII characters that you have not used before.',
    );
  }
  const held: (() => unknown)[] = [];
  const bus: Bus = {
    ...context.bus,
    publish: (subject, message) => void held.push(() => context.bus.publish(subject, message)),
    // A host may be waiting for a lock that this transaction holds.
    request(subject, message) {
      held.push(() => context.bus.request(subject, message));
      return Promise.resolve(null);
    },
  };

  const done = await doOnce(context.db, { memberId, key, request: JSON.stringify(request) }, (db) =>
    work({ ...context, db, bus, club: () => readClub(db.sql) }),
  );
  if (!done.ok) {
    if (done.refusal !== 'key-reused') return done;
    throw apiError('idempotency_key_reused', 'That key has been used for a different request.');
  }
  for (const send of held) await send();
  return done;
}
