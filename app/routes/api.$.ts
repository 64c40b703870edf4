import { apiError } from '../api/respond.server';

export function loader(): Response {
  return apiError('not_found', 'The API has no such address.');
}

export const action = loader;
