import type { LoaderFunctionArgs } from '@remix-run/node';
import { mayLook } from '../auth/access';

const STATUSES = {
  bad_request: 400,
  members_only: 401,
  not_found: 404,
  method_not_allowed: 405,
  too_many_requests: 429,
  server_error: 500,
} as const;

/** Every failure under /api has this shape. */
export function apiError(code: keyof typeof STATUSES, message: string): Response {
  const headers = code === 'method_not_allowed' ? { Allow: 'GET, HEAD' } : undefined;
  return Response.json({ error: { code, message } }, { status: STATUSES[code], headers });
}

export function readOnly(): Response {
  return apiError('method_not_allowed', 'This address only answers GET.');
}

/** Keeps a members-only room closed, and gives a fault the API's shape. */
export async function apiRead(
  { context }: LoaderFunctionArgs,
  read: () => Promise<Response>,
): Promise<Response> {
  try {
    const [viewer, club] = await Promise.all([context.viewer(), context.club()]);
    if (mayLook(viewer, club)) return await read();
    return apiError('members_only', 'This room is for its members only. Sign in first.');
  } catch (error) {
    context.log.error({ err: error }, 'An API request failed');
    return apiError('server_error', 'The room could not answer. Try again in a moment.');
  }
}
