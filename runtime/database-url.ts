import { TLS_MODES } from './database-tls';

const TRANSACTION_POOLER_PORT = '6543';

export function isSupabasePooler(url: string): boolean {
  return new URL(url).hostname.endsWith('.pooler.supabase.com');
}

/** Says what is wrong with a database URL, without repeating it: it holds a password. */
export function databaseUrlProblem(url: string): string | undefined {
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url)) {
    return 'must look like postgres://user:password@host:5432/database';
  }
  if (new URL(url).port === TRANSACTION_POOLER_PORT) {
    return (
      `names port ${TRANSACTION_POOLER_PORT}, Supabase's transaction pooler, through which ` +
      "queries can hang or receive each other's rows. Connect directly or through the session " +
      'pooler, on port 5432'
    );
  }
  const mode = new URL(url).searchParams.get('sslmode');
  if (mode !== null && !TLS_MODES.some((known) => known === mode)) {
    return `has an sslmode that is not one of ${TLS_MODES.join(', ')}`;
  }
  return undefined;
}
