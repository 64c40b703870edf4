const TRANSACTION_POOLER_PORT = '6543';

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
  return undefined;
}
