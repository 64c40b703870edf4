import {
  redirect,
  type ActionFunction,
  type ActionFunctionArgs,
  type ServerBuild,
} from '@remix-run/node';
import { hashKey } from '../../../club/once';
import { claimKey, releaseKey, storeAnswer, type HashedKey } from '../../../db/idempotency';
import { readForm } from './parse-form.server';
import { ATTEMPT_FIELD, refusalOf } from './refusal';

type Kept = { to: string } | { data: unknown };

const UNFINISHED =
  'Your earlier try reached the room, and is unfinished or was cut short. Check in another tab ' +
  'whether it was saved before you send this again.';
const CHANGED =
  'Your earlier try was saved after all, without what you have changed since. Check it in ' +
  'another tab before you send this again.';

/** The same routes, with every action safe to repeat. */
export function withSafeRepeats(build: ServerBuild): ServerBuild {
  const routes = Object.entries(build.routes).map(([id, route]) => {
    const action = route.module.action && safeToRepeat(route.module.action);
    return [id, { ...route, module: { ...route.module, action } }] as const;
  });
  return { ...build, routes: Object.fromEntries(routes) };
}

/**
 * A member's form whose answer was lost comes again with the same key, and gets the first answer.
 * The key is stored before the act and not with it, because an act may wait for a host or for Auth.
 * It expires, because only the page that is still open after the failure can send it again.
 */
function safeToRepeat(action: ActionFunction): ActionFunction {
  return async (args) => {
    const attempt = await readAttempt(args);
    if (!attempt) return action(args);
    const { db, log } = args.context;
    const { key, form } = attempt;

    const earlier = await claimKey(db.sql, key, { expires: true });
    if (earlier) {
      const kept = earlier.answer as Kept | null;
      if (kept && earlier.same) return 'to' in kept ? redirect(kept.to) : Response.json(kept.data);
      return Response.json(refusalOf(form, kept ? CHANGED : UNFINISHED), { status: 409 });
    }

    async function settle(kept: Kept | null): Promise<void> {
      await (kept ? storeAnswer(db.sql, key, kept) : releaseKey(db.sql, key)).catch(
        (err: unknown) => log.warn({ err }, 'The answer to a form was not noted'),
      );
    }
    try {
      const answer = await action(args);
      await settle(await toKeep(answer));
      return answer;
    } catch (thrown) {
      await settle(redirectIn(thrown));
      throw thrown;
    }
  };
}

async function readAttempt({
  request,
  context,
}: ActionFunctionArgs): Promise<{ key: HashedKey; form: FormData } | null> {
  const viewer = await context.viewer();
  // The action refuses in its own way what is not a form.
  const form = viewer && (await readForm(request.clone()).catch(() => null));
  const key = form?.get(ATTEMPT_FIELD);
  if (!viewer || !form || !key || typeof key !== 'string') return null;
  const fields = [...form].map(([name, value]) =>
    typeof value === 'string' ? [name, value] : [name, value.name, value.size],
  );
  const asked = JSON.stringify([new URL(request.url).pathname, fields]);
  return { key: hashKey({ memberId: viewer.id, key, request: asked }), form };
}

function redirectIn(answer: unknown): Kept | null {
  const to = answer instanceof Response && answer.headers.get('Location');
  return to ? { to } : null;
}

/** Only a bare "done" is kept. A refusal, a preview or a secret is made afresh for a repeat. */
async function toKeep(answer: unknown): Promise<Kept | null> {
  if (answer instanceof Response) {
    const isJson = answer.headers.get('Content-Type')?.startsWith('application/json');
    return isJson ? toKeep(await answer.clone().json()) : redirectIn(answer);
  }
  const isBare = Object.values(answer ?? {}).every((value) => typeof value === 'boolean');
  return isBare ? { data: answer ?? null } : null;
}
