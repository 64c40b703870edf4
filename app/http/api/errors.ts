import type { Response } from 'express';
import { z } from 'zod';

/** The codes that any operation may give. An operation's own refusals are 409s. */
export const ERROR_STATUSES = {
  bad_request: 400,
  bad_json: 400,
  idempotency_key_required: 400,
  members_only: 401,
  token_required: 401,
  bad_token: 401,
  missing_scope: 403,
  not_found: 404,
  method_not_allowed: 405,
  hands_archived: 410,
  too_large: 413,
  idempotency_key_reused: 422,
  too_many_requests: 429,
  server_error: 500,
  unavailable: 503,
} as const;

export const errorShape = z
  .object({
    error: z.object({
      code: z.string().describe('For programs to match on.'),
      message: z.string().describe('For people. It may change.'),
      fields: z
        .record(z.string(), z.string())
        .optional()
        .describe('With `bad_request`: what is wrong with each parameter or key.'),
    }),
  })
  .meta({ id: 'Error' });

/** Thrown anywhere under a request, it becomes the answer, and undoes a keyed request's work. */
export class ApiError extends Error {
  headers: Record<string, string> = {};

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly fields?: Record<string, string>,
  ) {
    super(message);
  }
}

export function apiError(
  code: keyof typeof ERROR_STATUSES,
  message: string,
  headers: Record<string, string> = {},
): ApiError {
  return Object.assign(new ApiError(ERROR_STATUSES[code], code, message), { headers });
}

/** `what` is a noun such as "tournament". */
export function noSuch(what: string): ApiError {
  return apiError('not_found', `No ${what} has that id.`);
}

export function badFields(fields: Record<string, string>): ApiError {
  const message = Object.entries(fields).map(([field, problem]) => `${field}: ${problem}`);
  return new ApiError(400, 'bad_request', message.join(' '), fields);
}

export function sendError(response: Response, error: ApiError): void {
  const { status, code, message, fields, headers } = error;
  if (status === 401) response.set('WWW-Authenticate', 'Bearer');
  response.status(status).set(headers).json({ error: { code, message, fields } });
}
