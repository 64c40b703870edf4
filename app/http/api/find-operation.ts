import { isId } from '../../../db/text';
import { apiError } from './errors';
import { API_ROOT, type Operation } from './operation';

export interface Found {
  operation: Operation;
  params: Record<string, string>;
}

export function findOperation(operations: Operation[], method: string, path: string): Found {
  const here = operations.flatMap((operation) => {
    const params = match(API_ROOT + operation.path, path.replace(/\/$/, ''));
    return params ? [{ operation, params }] : [];
  });
  if (here.length === 0) {
    const message = `The API has no such address. ${API_ROOT}/openapi.json lists those that it has.`;
    throw apiError('not_found', message);
  }

  const found = here.find(({ operation }) => operation.method === method.replace('HEAD', 'GET'));
  if (found) return found;
  const allowed = here
    .map(({ operation }) => operation.method.replace('GET', 'GET, HEAD'))
    .join(', ');
  throw apiError('method_not_allowed', `This address answers only ${allowed}.`, { Allow: allowed });
}

/** A malformed id or number names nothing, so it matches nothing. */
function match(pattern: string, path: string): Record<string, string> | null {
  const [wanted, given] = [pattern.split('/'), path.split('/')];
  if (wanted.length !== given.length) return null;
  const params: Record<string, string> = {};
  for (const [index, part] of wanted.entries()) {
    const text = given[index] ?? '';
    const fits = part === '{number}' ? /^\d{1,9}$/.test(text) : isId(text);
    if (part.startsWith('{') && fits) params[part.slice(1, -1)] = text.toLowerCase();
    else if (part.startsWith('{') || part !== text) return null;
  }
  return params;
}
