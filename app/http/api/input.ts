import express, { type Request, type RequestHandler, type Response } from 'express';
import type { z } from 'zod';
import { apiError, badFields } from './errors';

export const MAX_BODY_KB = 256;
const MAX_PROBLEMS = 20;

/** Whatever the `Content-Type`, since curl's default is a form's. */
const readBytes: RequestHandler = express.raw({
  type: () => true,
  limit: MAX_BODY_KB * 1024,
  inflate: false,
});

/** No body at all is an empty object. */
export async function readJson(request: Request, response: Response): Promise<unknown> {
  const failure = await new Promise((resolve) => readBytes(request, response, resolve));
  if (failure) {
    throw (failure as { status?: number }).status === 413
      ? apiError('too_large', `That is too large: the limit is ${MAX_BODY_KB} KB.`)
      : apiError('bad_request', 'The body could not be read. Send it whole and uncompressed.');
  }
  const bytes: unknown = request.body;
  if (!Buffer.isBuffer(bytes) || bytes.length === 0) return {};
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    throw apiError('bad_json', `The body is not JSON in UTF-8: ${(error as Error).message}`);
  }
}

export function readQuery(request: Request): Record<string, string> {
  const query = new Map<string, string>();
  for (const [name, value] of new URLSearchParams(/\?(.*)/.exec(request.url)?.[1])) {
    if (query.has(name)) throw badFields({ [name]: 'Give this once.' });
    query.set(name, value);
  }
  return Object.fromEntries(query);
}

export function parseInput(schema: z.ZodType, input: unknown): unknown {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.flatMap((issue): [PropertyKey[], string][] =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => [[...issue.path, key], 'This operation takes no such thing.'])
      : [[issue.path, issue.message.replace(/(?<!\.)$/, '.')]],
  );
  const fields = new Map<string, string>();
  for (const [path, problem] of problems.slice(0, MAX_PROBLEMS)) {
    const field = path.join('.') || 'body';
    if (!fields.has(field)) fields.set(field, problem);
  }
  throw badFields(Object.fromEntries(fields));
}
