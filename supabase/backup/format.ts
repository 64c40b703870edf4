// A backup is gzipped lines of JSON: a header, each table followed by its rows, the sequences, and
// last the SHA-256 of all the lines before. A row is an array of its columns as Postgres prints them.
import { z } from 'zod';

export const FORMAT = 1;

/** How every backup begins, whatever its format. */
export const OPENING = '{"shuffleup":"backup",';

export const headerSchema = z.object({
  format: z.literal(FORMAT),
  /** Of the Shuffleup that wrote the file. `migrations` decides who can read it. */
  version: z.string(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  /** The owner's own. A restore applies those that it has the files of, so that their rows fit. */
  otherMigrations: z.array(z.string()).optional(),
  /** Null in a copy without the key. */
  sealingSecret: z.string().nullable(),
});

export const partSchema = z.union([
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  /** The next value of each. */
  z.object({ sequences: z.record(z.string(), z.string().regex(/^-?\d+$/)) }),
]);

export type Header = z.infer<typeof headerSchema>;

export interface Summary {
  header: Header;
  /** How many rows each table has. */
  rows: Record<string, number>;
}

/** Whatever the server's own settings are, values are printed and read in one way. */
export const SESSION_SQL = `
  set local datestyle = 'ISO, YMD';
  set local intervalstyle = 'postgres';
  set local timezone = 'UTC';
  set local bytea_output = 'hex';
  set local extra_float_digits = 3;
  set local statement_timeout = 0;
  -- An error is better than the rows that a policy would silently hide.
  set local row_security = off;`;

/** Such as `daily-20270115T203000Z.backup`. Names sort by time, and suit every file system. */
export function backupName(prefix: string, at: Date, extension = 'backup'): string {
  return `${prefix}-${at.toISOString().replace(/[-:]|\.\d+/g, '')}.${extension}`;
}
