import type { Request, RequestHandler, Response } from 'express';
import { z } from 'zod';
import type { Refused } from '../../db/outcome';
import { must } from '../../engine/invariant';
import type { RequestContext } from '../http/context';
import { isWithinLimit, TOO_MANY } from '../http/request-limit';
import { identify, requireAccess } from './caller';
import { ApiError, apiError, sendError } from './errors';
import { findOperation } from './find-operation';
import { parseInput, readJson, readQuery } from './input';
import { runOnce } from './once';
import type { Caller, Operation } from './operation';
import { OPERATIONS } from './operations/all';
import { refusalError } from './refusals';

const NOTHING = z.strictObject({});

export function isForApi(request: Request): boolean {
  return /^\/api(\/|$)/.test(request.path);
}

/** Answers everything under /api, so that no failure there has a page's shape. */
export function serveApi(
  contextOf: (request: Request, response: Response) => RequestContext,
): RequestHandler {
  return (request, response, next) => {
    if (!isForApi(request)) return next();
    const context = contextOf(request, response);
    response.set('Cache-Control', 'private, no-cache');
    serve(context, request, response).catch((error: unknown) => {
      if (error instanceof ApiError) return sendError(response, error);
      context.log.error({ err: error }, 'An API request failed');
      const message = 'The room could not answer. Try again in a moment.';
      sendError(response, apiError('server_error', message));
    });
  };
}

async function serve(context: RequestContext, request: Request, response: Response): Promise<void> {
  const caller = await admit(context, request);
  const { operation, params } = findOperation(OPERATIONS, request.method, request.path);
  await requireAccess(context, caller, operation);

  const query = parseInput(operation.query ?? NOTHING, readQuery(request));
  const sent = operation.method === 'GET' ? {} : await readJson(request, response);
  const input = { params, query, body: parseInput(operation.body ?? NOTHING, sent) };
  const work = async (context: RequestContext): Promise<unknown> =>
    answerOf(operation, await operation.run({ context, caller, ...input }));

  let answer: unknown;
  if (operation.movesCredits) {
    const memberId = must(caller, 'only a member moves credits').member.id;
    const key = request.get('Idempotency-Key');
    const done = await runOnce(context, { memberId, key, request: [operation.id, input] }, work);
    if (done.replayed) response.set('Idempotent-Replayed', 'true');
    answer = done.answer;
  } else {
    answer = await work(context);
  }
  response.status(operation.status ?? 200).json(answer);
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

function answerOf({ answer, refusals }: Operation, result: unknown): unknown {
  const { ok, refusal } = result as Partial<Refused<string>>;
  if (ok !== false || refusal === undefined) return answer.parse(result);
  throw refusalError(refusal, must(refusals?.[refusal], `${refusal} has a sentence`));
}
