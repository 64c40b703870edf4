import type { Sql } from './pool';

/** Counts one more, and returns how many there have been since the counter's window opened. */
export async function countAttempt(sql: Sql, counter: Buffer, seconds: number): Promise<number> {
  await sql`
    delete from private.attempts where counter in (
      select counter from private.attempts where expires_at <= now() limit 10 for update skip locked)`;
  const [row] = await sql<{ made: number }[]>`
    insert into private.attempts as old (counter, made, expires_at)
    values (${counter}, 1, now() + make_interval(secs => ${seconds}))
    on conflict (counter) do update set
      made = case when old.expires_at <= now() then 1 else old.made + 1 end,
      expires_at = case when old.expires_at <= now() then excluded.expires_at else old.expires_at end
    returning made`;
  return row?.made ?? 1;
}

export async function uncountAttempt(sql: Sql, counter: Buffer): Promise<void> {
  await sql`update private.attempts set made = made - 1 where counter = ${counter} and made > 0`;
}
