import type { Request, RequestHandler, Response } from 'express';
import { z } from 'zod';
import type { Refused } from '../../../db/outcome';
import { must } from '../../../engine/invariant';
import { STORAGE_FAULTS, storageFaultOf } from '../../../runtime/storage-fault';
import type { RequestContext } from '../context';
import { isWithinLimit, TOO_MANY } from '../limits/request-limit';
import { identify, requireAccess } from './caller';
import { ApiError, apiError, sendError } from './errors';
import { findOperation } from './find-operation';
import { parseInput, readJson, readQuery } from './input';
import { runOnce } from './once';
import type { Caller, Operation, Proceed } from './operation';
import { refusalError } from './refusals';

const NOTHING = z.strictObject({});

export function isForApi(request: Request): boolean {
  return /^\/api(\/|$)/.test(request.path);
}

/** Answers everything under /api, so that no failure there has a page's shape. */
export function serveApi(
  operations: Operation[],
  contextOf: (request: Request, response: Response) => RequestContext,
): RequestHandler {
  return (request, response, next) => {
    if (!isForApi(request)) return next();
    const context = contextOf(request, response);
    response.set('Cache-Control', 'private, no-cache');
    serve(operations, context, request, response).catch((error: unknown) => {
      if (error instanceof ApiError) return sendError(response, error);
      context.log.error({ err: error }, 'An API request failed');
      const fault = storageFaultOf(error);
      if (fault) return sendError(response, apiError('unavailable', STORAGE_FAULTS[fault].problem));
      const message = 'The room could not answer. Try again in a moment.';
      sendError(response, apiError('server_error', message));
    });
  };
}

async function serve(
  operations: Operation[],
  context: RequestContext,
  request: Request,
  response: Response,
): Promise<void> {
  const caller = await admit(context, request);
  const { operation, params } = findOperation(operations, request.method, request.path);
  await requireAccess(context, caller, operation);

  const query = parseInput(operation.query ?? NOTHING, readQuery(request));
  const sent = operation.method === 'GET' ? {} : await readJson(request, response);
  const input = { params, query, body: parseInput(operation.body ?? NOTHING, sent) };
  const call = { context, caller, ...input };

  const proceed: Proceed = () => {
    if (!operation.movesCredits) return perform(operation, call);
    const memberId = must(caller, 'only a member moves credits').member.id;
    const keyed = { memberId, key: request.get('Idempotency-Key'), request: [operation.id, input] };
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
