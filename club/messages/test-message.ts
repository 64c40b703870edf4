import { isHeld } from '../../db/messages/hold';
import { enqueue, type NewMessage } from '../../db/messages/queue';
import { refuse, type Outcome } from '../../engine/outcome';
import { WAKE } from '../../live/subjects';
import { transact, type ClubServices } from '../command';

export type TestRefusal = 'held';

/** A test goes through the outbox like any message, so it proves the worker too. It is tried once. */
export function queueTest(
  services: ClubServices,
  to: Pick<NewMessage, 'userIds' | 'onlyBy' | 'facts'>,
): Promise<Outcome<TestRefusal>> {
  return transact(services, async ({ tx, bus }) => {
    if (await isHeld(tx)) return refuse('held');
    await enqueue(tx, { kind: 'test', ...to });
    bus.publish(WAKE, { job: 'send-messages' });
    return { ok: true };
  });
}
