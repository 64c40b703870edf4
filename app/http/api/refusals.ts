import type { FormProblem } from '../forms/refusal';
import { ApiError, apiError } from './errors';
import { underscored } from './names';

/** A thing that is missing is a 404, and whatever else the room's state forbids is a 409. */
export function refusalError(code: string, sentence: string): ApiError {
  if (code === 'no-host') return apiError('unavailable', sentence);
  if (code === 'hands-archived') return apiError('hands_archived', sentence);
  if (code === 'too-many-tries') {
    return apiError('too_many_requests', sentence, { 'Retry-After': '600' });
  }
  if (/^no-such-(event|member|guest|structure|season|import|template|token)$/.test(code)) {
    return apiError('not_found', sentence);
  }
  return new ApiError(409, underscored(code), sentence);
}

/** A page's words for its refusals, without the form fields that it puts some of them beside. */
export function sentencesOf<Code extends string>(
  problems: Record<Code, FormProblem>,
): Record<Code, string> {
  const sentences = Object.entries<FormProblem>(problems).map(([code, problem]) => [
    code,
    typeof problem === 'string' ? problem : Object.values(problem).join(' '),
  ]);
  return Object.fromEntries(sentences) as Record<Code, string>;
}
