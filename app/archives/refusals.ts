/** The answers to a request for archived hands. Each is a 410. */
import { apiError, type ApiError } from '../http/api/errors';
import { refusePage } from '../http/refuse-page';
import { HANDS_ARCHIVED } from './words';

export function archivedPage(message = HANDS_ARCHIVED): Response {
  return refusePage(410, 'Archived', message);
}

export function archivedDownload(message = HANDS_ARCHIVED): Response {
  return new Response(message, { status: 410 });
}

export function archivedError(): ApiError {
  return apiError('hands_archived', HANDS_ARCHIVED);
}
