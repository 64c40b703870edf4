import Ajv from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import { expect } from 'vitest';

export type Contract = ReturnType<typeof readContract>;

/** Judges traffic by the published document alone, with a validator that knows nothing of zod. */
export function readContract(document) {
  const ajv = addFormats(new Ajv({ strict: false, code: { optimize: false } }));
  const validators = new Map<string, ReturnType<typeof ajv.compile>>();
  const operations = Object.entries<object>(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      path,
      method: method.toUpperCase(),
      pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[\\da-f-]+')}(\\?|$)`),
    })),
  );
  const unanswered = new Set(operations.map(({ operationId }) => operationId));

  function expectFits({ schema }, value: unknown, what: string) {
    const key = JSON.stringify(schema);
    if (!validators.has(key)) {
      validators.set(key, ajv.compile({ ...schema, components: document.components }));
    }
    const validate = validators.get(key);
    expect(validate(value) ? null : validate.errors, what).toBeNull();
  }

  return {
    operations,
    /** The operations that have yet to succeed. */
    unanswered,
    check(method: string, path: string, sent: unknown, status: number, answer) {
      const what = `${method} ${path} (${status})`;
      const operation = operations.find((one) => one.method === method && one.pattern.test(path));
      if (status >= 400) {
        expectFits({ schema: { $ref: '#/components/schemas/Error' } }, answer, what);
        if (status === 409) {
          expect(operation.responses[409].description).toContain(`\`${answer.error.code}\``);
        }
        return;
      }
      expectFits(operation.responses[status].content['application/json'], answer, what);
      if (sent) expectFits(operation.requestBody.content['application/json'], sent, what);
      unanswered.delete(operation.operationId);
    },
  };
}
