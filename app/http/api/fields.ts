/** Between a command's fields and the API's keys, given the key for each field. */
import type { Problems } from '../../../engine/outcome';
import { badFields, type ApiError } from './errors';

/** Holds only the fields that were sent. Their values keep the types of the body's schema. */
export function fieldsFrom<Body, const Keys extends Record<string, keyof Body>>(
  keys: Keys,
  body: Body,
): { [Field in keyof Keys]?: Exclude<Body[Keys[Field]], undefined> } {
  const sent = Object.entries(keys).filter(([, key]) => body[key] !== undefined);
  return Object.fromEntries(sent.map(([field, key]) => [field, body[key]])) as never;
}

export function fieldsError<Field extends string>(
  keys: Record<Field, string>,
  problems: Problems<Field>,
): ApiError {
  const named = Object.entries(problems).map(([field, why]) => [keys[field as Field], why]);
  return badFields(Object.fromEntries(named) as Record<string, string>);
}
