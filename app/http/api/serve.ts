import { Router, type NextFunction, type Request, type Response } from 'express';
import { z } from 'zod';
import { must } from '../../../engine/invariant';
import type { Refused } from '../../../engine/outcome';
import { STORAGE_FAULTS, storageFaultOf } from '../../../runtime/storage-fault';
import type { RequestContext } from '../context';
import { isWithinLimit, TOO_MANY } from '../limits/request-limit';
import { identify, requireAccess } from './caller';
import { ApiError, apiError, sendError } from './errors';
import { parseInput, readJson, readQuery } from './input';
import { runOnce } from './once';
import { API_ROOT, type Caller, type Method, type Operation, type Proceed } from './operation';
import { refusalError } from './refusals';

const NOTHING = z.strictObject({});

export function isForApi(request: Request): boolean {
  return /^\/api(\/|$)/.test(request.path);
}

/** Answers everything under /api, so that no failure there has a page's shape. */
export function serveApi(
  operations: Operation[],
  contextOf: (request: Request, response: Response) => RequestContext,
): Router {
  const router = Router({ caseSensitive: true });
  router.use((request, response, next) => {
    if (!isForApi(request)) return next('router');
    response.set('Cache-Control', 'private, no-cache');
    admit(contextOf(request, response), request).then((caller) => {
      response.locals.caller = caller;
      next();
    }, next);
  });

  for (const path of new Set(operations.map(({ path }) => path))) {
    const route = router.route(API_ROOT + path.replace(/\{(\w+)\}/g, parameter));
    const here = operations.filter((operation) => operation.path === path);
    for (const operation of here) {
      route[operation.method.toLowerCase() as Lowercase<Method>]((request, response, next) => {
        serve(operation, contextOf(request, response), request, response).catch(next);
      });
    }
    const Allow = here.map(({ method }) => method.replace('GET', 'GET, HEAD')).join(', ');
    route.all(() => {
      throw apiError('method_not_allowed', `This address answers only ${Allow}.`, { Allow });
    });
  }

  router.use(() => {
    const message = `The API has no such address. ${API_ROOT}/openapi.json lists those that it has.`;
    throw apiError('not_found', message);
  });
  return router.use((error: unknown, request: Request, response: Response, next: NextFunction) => {
    if (response.headersSent) return next(error);
    if (error instanceof ApiError) return sendError(response, error);
    contextOf(request, response).log.error({ err: error }, 'An API request failed');
    const fault = storageFaultOf(error);
    if (fault) return sendError(response, apiError('unavailable', STORAGE_FAULTS[fault].problem));
    const message = 'The room could not answer. Try again in a moment.';
    sendError(response, apiError('server_error', message));
  });
}

/** A malformed id or number names nothing, so it matches no route. */
function parameter(_: string, name: string): string {
  const uuid = [8, 4, 4, 4, 12].map((digits) => `[0-9a-fA-F]{${digits}}`).join('-');
  return `:${name}(${name === 'number' ? '[0-9]{1,9}' : uuid})`;
}

async function serve(
  operation: Operation,
  context: RequestContext,
  request: Request,
  response: Response,
): Promise<void> {
  const caller = response.locals.caller as Caller | null;
  await requireAccess(context, caller, operation);

  const params = Object.fromEntries(
    Object.entries(request.params).map(([name, text]) => [name, text.toLowerCase()]),
  );
  const query = parseInput(operation.query ?? NOTHING, readQuery(request));
  const sent = operation.method === 'GET' ? {} : await readJson(request, response);
  const input = { params, query, body: parseInput(operation.body ?? NOTHING, sent) };
  const call = { context, caller, ...input };

  const proceed: Proceed = () => {
    if (!operation.movesCredits) return perform(operation, call);
    const memberId = must(caller, 'only a member moves credits').member.id;
    const keyed = {
      memberId,
      key: request.get('Idempotency-Key'),
      request: [operation.id, input],
      longAnswer: operation.longAnswer,
    };
    return runOnce(context, keyed, (context) => perform(operation, { ...call, context }));
  };
  const done = await (operation.around ? operation.around(call, proceed) : proceed());
  if (!done.ok) {
    const { refusal } = done;
    throw refusalError(refusal, must(operation.refusals?.[refusal], `${refusal} has a sentence`));
  }
  if (done.replayed) response.set('Idempotent-Replayed', 'true');
  response.status(operation.status ?? 200).json(done.answer);
}

/** A member's tokens and pages share one allowance, and guesses use up their address's. */
async function admit(context: RequestContext, request: Request): Promise<Caller | null> {
  const caller = await identify(context, request.headers.authorization);
  if (!(await isWithinLimit(context, caller === 'bad-token' ? undefined : caller?.member.id))) {
    throw apiError('too_many_requests', TOO_MANY, { 'Retry-After': '60' });
  }
  if (caller !== 'bad-token') return caller;
  throw apiError('bad_token', 'That token does not exist, or has been revoked.');
}

async function perform(
  operation: Operation,
  call: Parameters<Operation['run']>[0],
): ReturnType<Proceed> {
  const result = await operation.run(call);
  const { ok, refusal } = result as Partial<Refused<string>>;
  if (ok === false && refusal !== undefined) return { ok, refusal };
  return { ok: true, answer: operation.answer.parse(result) };
}
