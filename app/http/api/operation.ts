import type { z } from 'zod';
import { KEPT_DAYS } from '../../../db/idempotency';
import type { Viewer } from '../../../db/members/sessions';
import type { Scope } from '../../../engine/members/roles';
import type { Outcome, Refused } from '../../../engine/outcome';
import type { RequestContext } from '../context';

export const API_ROOT = '/api/v1';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** `room` is anybody in a public room, and any member in a members-only one. */
export type Access = 'anybody' | 'room' | Scope;

export interface Caller {
  member: Viewer;
  /** Null for a browser's session, which may only read. */
  tokenId: string | null;
  scopes: Scope[];
}

type ParamsOf<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParamsOf<Rest>
  : never;

interface Call<Path, Who, Query, Body> {
  context: RequestContext;
  caller: Who extends Scope ? Caller : Caller | null;
  /** `{number}` has been checked to be digits, and every other to be a UUID. */
  params: Record<ParamsOf<Path>, string>;
  query: Query;
  body: Body;
}

export type Proceed = () => Promise<Outcome<string, { answer: unknown; replayed?: boolean }>>;

interface Description {
  /** What a generated client calls it. */
  id: string;
  method: Method;
  summary: string;
  /** More than the summary says, in Markdown. */
  description?: string;
  /** Of success: 200 unless given. */
  status?: 201;
  /**
   * Demands an `Idempotency-Key`. All of `run` is then one transaction, which a refusal rolls back,
   * and what it sends on the bus leaves after the commit, so it can wait for no host's reply.
   */
  movesCredits?: true;
  /**
   * With `movesCredits`, for an answer that lists members: a late repeat is refused as already
   * done. An operation that was released without it has promised its answer for ever.
   */
  longAnswer?: true;
}

interface Declaration<Path, Who, Query, Body, Answer, Code extends string> extends Description {
  /** Below `/api/v1`, such as `/tournaments/{id}`. */
  path: Path;
  access: Who;
  query?: z.ZodType<Query> & z.ZodObject;
  body?: z.ZodType<Body>;
  /** Every answer passes through it, so nothing leaves that it does not name. */
  answer: z.ZodType<unknown, Answer>;
  /** The sentence for each code that `run` may refuse with. `refusalError` gives the status. */
  refusals?: Record<Code, string>;
  /**
   * Runs around a keyed request's transaction, for what must outlast its rollback or needs another
   * connection, such as counting a wrong password.
   */
  around?: (call: Call<Path, Who, Query, Body>, proceed: Proceed) => ReturnType<Proceed>;
  run: (call: Call<Path, Who, Query, Body>) => Promise<NoInfer<Answer | Refused<Code>>>;
}

/** One thing that the API does. The router and the OpenAPI document both read it. */
export interface Operation extends Description {
  path: string;
  access: Access;
  query?: z.ZodObject;
  body?: z.ZodType;
  answer: z.ZodType;
  refusals?: Record<string, string>;
  around?: (call: Call<string, Access, unknown, unknown>, proceed: Proceed) => ReturnType<Proceed>;
  run: (call: Call<string, Access, unknown, unknown>) => Promise<unknown>;
}

const ANSWER_EXPIRED = {
  'already-done': `This was done under that key over ${KEPT_DAYS} days ago, and its answer is no longer kept.`,
};

/** Checks `run` against the schemas beside it. */
export function operation<
  Path extends string,
  Who extends Access,
  Answer,
  Query = undefined,
  Body = undefined,
  Code extends string = never,
>(declaration: Declaration<Path, Who, Query, Body, Answer, Code>): Operation {
  const { longAnswer, refusals } = declaration;
  return {
    ...declaration,
    refusals: longAnswer ? { ...refusals, ...ANSWER_EXPIRED } : refusals,
  } as unknown as Operation;
}
