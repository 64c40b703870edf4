import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { packagePath } from '../../runtime/package-root';

export const SCHEMA_FILE = packagePath('live/protocol.schema.json');

const validators = new Map<boolean, Ajv>();

function validatorFor(exact: boolean): Ajv {
  const close = (_key: string, part) =>
    exact && part?.type === 'object' && part.properties
      ? { ...part, additionalProperties: false }
      : part;
  const schema = JSON.parse(readFileSync(SCHEMA_FILE, 'utf8'), close);
  const options = { allowUnionTypes: true, inlineRefs: false, code: { optimize: false } };
  return new Ajv(options).addSchema(schema, 'frames');
}

/**
 * The frames that the published schema does not describe. With `exact`, that includes any with a key
 * that it does not name.
 */
export function frameFaults(
  root: 'ClientMessage' | 'ServerMessage',
  frames: unknown[],
  { exact = false } = {},
): unknown[] {
  if (!validators.has(exact)) validators.set(exact, validatorFor(exact));
  const fits = validators.get(exact).getSchema(`frames#/definitions/${root}`);
  return frames.filter((frame) => !fits(frame));
}
