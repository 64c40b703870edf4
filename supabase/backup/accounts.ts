// Auth's tables differ between Lite and Supabase, so a backup takes only what both have and signing
// in needs. Auth's own sessions and mailed tokens stay behind.
import type { Table } from './catalog';

const TIMES = ['last_sign_in_at', 'created_at', 'updated_at'];

/** In the order in which they must be loaded, since their foreign key is not the room's to lift. */
export const ACCOUNT_COLUMNS: Record<string, string[]> = {
  'auth.users': [
    ...['id', 'aud', 'role', 'email', 'encrypted_password', 'email_confirmed_at'],
    ...['raw_app_meta_data', 'raw_user_meta_data', 'banned_until', 'deleted_at', ...TIMES],
  ],
  'auth.identities': ['id', 'provider', 'provider_id', 'user_id', 'identity_data', ...TIMES],
};

/** Supabase Auth looks for users under the nil instance, and cannot read a null in the others. */
const HOSTED_BLANKS: Record<string, string> = {
  instance_id: `'00000000-0000-0000-0000-000000000000'::uuid`,
  confirmation_token: `''`,
  recovery_token: `''`,
  email_change: `''`,
  email_change_token_new: `''`,
  email_change_token_current: `''`,
  phone_change: `''`,
  phone_change_token: `''`,
  reauthentication_token: `''`,
};

/** Lite keeps these as JSON strings and also reads objects. Supabase Auth reads only objects. */
const METADATA = ['raw_app_meta_data', 'raw_user_meta_data', 'identity_data'];

/** The SQL that makes a column's value of `text`, which is the SQL for what the backup holds. */
export function valueFor(table: Table, column: Table['columns'][number], text: string): string {
  if (!(table.name in ACCOUNT_COLUMNS && METADATA.includes(column.name))) {
    return `${text}::${column.type}`;
  }
  // An object's own text, or what a string holds.
  const inner = `(${text}::jsonb #>> '{}')`;
  return `(case when ${inner} like '{%' then ${inner} else '{}' end)::${column.type}`;
}

export function accountTables(authTables: Table[]): Table[] {
  return Object.entries(ACCOUNT_COLUMNS).flatMap(([name, kept]) => {
    const table = authTables.find((found) => found.name === name);
    const columns = table?.columns.filter((column) => kept.includes(column.name));
    return columns ? [{ name, columns }] : [];
  });
}

/** The columns that no backup holds but that this table needs, each with its value in SQL. */
export function blanksFor({ name, columns }: Table): [column: string, value: string][] {
  const has = (wanted: string): boolean => columns.some((column) => column.name === wanted);
  if (name !== 'auth.users' || !has('instance_id')) return [];
  return Object.entries(HOSTED_BLANKS).filter(([column]) => has(column));
}
