/** A request's schema may come to accept more, and an answer's may come to promise more. */
type Direction = 'request' | 'answer';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

/** Each way in which the current OpenAPI document would break a program written for the released one. */
export function apiBreaks(released, current): string[] {
  const resolve = (document, schema) =>
    schema.$ref ? document.components.schemas[schema.$ref.split('/').at(-1)] : schema;
  const choicesOf = (schema) => schema.anyOf ?? schema.oneOf ?? [schema];
  const valuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);

  function* compare(oldRef, newRef, at: string, direction: Direction): Generator<string> {
    const [was, is] = [resolve(released, oldRef), resolve(current, newRef)];
    if (choicesOf(was).length > 1 || choicesOf(is).length > 1) {
      for (const choice of choicesOf(was)) {
        const tries = choicesOf(is).map((other) => [...compare(choice, other, at, direction)]);
        yield* tries.sort((a, b) => a.length - b.length)[0];
      }
      const takesNull = (schema) => choicesOf(schema).some(({ type }) => type === 'null');
      if (direction === 'answer' && takesNull(is) && !takesNull(was)) yield `${at} may be null`;
      return;
    }
    if (String(was.type) !== String(is.type)) return yield `${at} is no longer a ${was.type}`;
    for (const value of valuesOf(was) ?? []) {
      if (valuesOf(is)?.includes(value) === false) yield `${at} has lost ${value}`;
    }
    if (was.items) yield* compare(was.items, is.items, `${at}[]`, direction);
    for (const [key, field] of Object.entries(was.properties ?? {})) {
      if (is.properties?.[key])
        yield* compare(field, is.properties[key], `${at}.${key}`, direction);
      else yield `${at}.${key} is gone`;
    }
    const [more, fewer] = direction === 'request' ? [is, was] : [was, is];
    for (const key of more.required ?? []) {
      if (fewer.required?.includes(key)) continue;
      yield `${at}.${key} has become ${direction === 'request' ? 'required' : 'optional'}`;
    }
    if (direction === 'answer') return;
    const isTighter =
      LOWER_BOUNDS.some((bound) => is[bound] > (was[bound] ?? -Infinity)) ||
      UPPER_BOUNDS.some((bound) => is[bound] < (was[bound] ?? Infinity));
    if (isTighter) yield `${at} has tighter bounds`;
    if (JSON.stringify(was.default) !== JSON.stringify(is.default)) yield `${at} has a new default`;
  }

  function* compareOperation(was, is): Generator<string> {
    const id = was.operationId;
    if (is?.operationId !== id) return yield `${id} is gone`;
    if (JSON.stringify(was.security) !== JSON.stringify(is.security)) yield `${id} has a new scope`;
    const json = (part) => part.content['application/json'].schema;
    const asObject = ({ parameters }) => ({
      properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
      required: parameters.filter(({ required }) => required).map(({ name }) => name),
    });
    yield* compare(asObject(was), asObject(is), `${id} parameter`, 'request');
    if (is.requestBody?.required && !was.requestBody?.required) yield `${id} needs a body`;
    if (was.requestBody) {
      yield* compare(json(was.requestBody), json(is.requestBody), `${id} body`, 'request');
    }
    for (const [status, response] of Object.entries(was.responses)) {
      if (!is.responses[status]) yield `${id} no longer answers ${status}`;
      else yield* compare(json(response), json(is.responses[status]), `${id} answer`, 'answer');
    }
  }

  return Object.entries<object>(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, was]) => [
      ...compareOperation(was, current.paths[path]?.[method]),
    ]),
  );
}
