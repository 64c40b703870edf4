import { withConnection } from '../with-connection';

const PATIENCE_SECONDS = 15;

/** The first line lets this session write the rest. The server's own files are overridden at launch. */
const RESETS = [
  'set default_transaction_read_only = off',
  'alter database postgres reset default_transaction_read_only',
  'alter role all reset default_transaction_read_only',
  'alter role postgres reset default_transaction_read_only',
  'alter role postgres in database postgres reset default_transaction_read_only',
];

/**
 * Undoes a setting that makes the local database read-only, and says whether there was one. That
 * database runs only while the room does, so its owner could not undo what stops the room starting.
 */
export function undoReadOnly(databaseUrl: string): Promise<boolean> {
  return withConnection(databaseUrl, PATIENCE_SECONDS, async (sql) => {
    const readOnly = await sql`select where current_setting('default_transaction_read_only')::bool`;
    if (readOnly.length === 0) return false;
    for (const statement of RESETS) await sql.unsafe(statement);
    return true;
  });
}
