import type { Outcome } from '../../engine/outcome';
import type { RequestContext } from '../http/context';
import { TEST_PROBLEMS } from './words';

/** Nobody can use the room to flood an address. Returns a sentence if no test was queued. */
export async function sendTest(
  { attempts }: RequestContext,
  memberId: string,
  queue: () => Promise<Outcome<keyof typeof TEST_PROBLEMS>>,
): Promise<string | null> {
  if (!(await attempts.allow('test-message', memberId))) return TEST_PROBLEMS['too-many-tries'];
  const queued = await queue();
  return queued.ok ? null : TEST_PROBLEMS[queued.refusal];
}
