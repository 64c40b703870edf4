import { parseArgs } from 'node:util';
import { z } from 'zod';
import { UserError } from '../runtime/user-error';

export const switchFlag = z.boolean().default(false);

export function wholeFlag(min: number, max: number, usual: number): z.ZodType<number> {
  return z.coerce.number().int().min(min).max(max).default(usual);
}

/** Every benchmark also takes `--json`. */
export function readFlags<Shape extends z.ZodRawShape>(
  args: string[],
  shape: Shape,
): z.output<z.ZodObject<Shape>> & { json: boolean } {
  const options = Object.fromEntries(
    Object.entries({ ...shape, json: switchFlag }).map(([name, flag]) => [
      name,
      { type: flag === switchFlag ? 'boolean' : 'string' } as const,
    ]),
  );
  const { values } = parseArgs({ args, options });
  const parsed = z.object(shape).safeParse(values);
  if (!parsed.success) throw new UserError(z.prettifyError(parsed.error));
  return { ...parsed.data, json: values.json === true };
}
