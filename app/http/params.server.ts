import { z } from 'zod';
import { notFound } from './refuse-page';

/** An id from the address. One that is malformed names nothing, so it is "no such `what`". */
export function requireId(value: string | undefined, what: string): string {
  const id = z.guid().safeParse(value);
  if (!id.success) throw notFound(what);
  return id.data.toLowerCase();
}

/** The address's query. Give each field a `.catch()`, so that an edited address still shows a page. */
export function parseQuery<S extends z.ZodType>(request: Request, schema: S): z.output<S> {
  return schema.parse(Object.fromEntries(new URL(request.url).searchParams));
}

/** Counted from 1. */
export const pageNumber = z.coerce.number().int().min(1).max(1_000_000).catch(1);

/** From a `Page`'s `next`. */
export const pageCursor = z.coerce.number().int().min(0).max(1e15).nullable().catch(null);

/** A table's number, or null for none. */
export const tableNumber = z
  .string()
  .regex(/^\d{1,9}$/)
  .transform(Number)
  .nullable()
  .catch(null);

export const searchText = z
  .string()
  .transform((text) => text.replaceAll('\0', '').trim().slice(0, 100))
  .catch('');
