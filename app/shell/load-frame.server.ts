import { readOverview } from '../../db/members/overview';
import type { RequestContext } from '../http/context';
import type { Frame } from './use-frame';

export async function loadFrame(context: RequestContext): Promise<Frame> {
  const [viewer, club] = await Promise.all([context.viewer(), context.club()]);
  const { name, timeZone, membersOnly, signUp } = club;
  return {
    viewer,
    club: { name, timeZone, membersOnly, takesSignUps: signUp !== 'invite' },
    ...(await readOverview(context.db.sql, viewer?.id ?? null)),
    origin: await context.origin(),
    now: Date.now(),
  };
}
