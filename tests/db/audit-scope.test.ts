import { beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { checkBooks, CHECKS, examine } from '../../db/audit/audit';
import { storeMark } from '../../db/audit/scope';
import { connect } from '../../db/pool';
import { lacks } from '../support/programs';
import { useClub } from './club';
import { checksFailedAfter, closeBooks } from './damage';
import { dealer, settleAll } from './dealer';

const club = useClub();
let [done, winner] = ['', ''];

async function finish(name: string): Promise<[event: string, winner: string]> {
  const id = await club.event({ name });
  const [first, second] = await club.fill(id, 2);
  await dealer(club.db, id).seat();
  await dealer(club.db, id).bust([second], first);
  await dealer(club.db, id).finish([first]);
  await settleAll(club);
  return [id, first];
}

const movePrize = (by: number) => club.db.sql`
  update tournament_entries set prize = prize + ${by} where tournament_id = ${done} and finish_position = 1`;
const failed = async (options = {}) =>
  (await checkBooks(club.db, options)).problems.map(({ check }) => check);

beforeAll(async () => {
  [done, winner] = await finish('done');
  await club.fill(await club.event({ name: 'open' }), 1);
});
beforeEach(() => closeBooks(club.db));

test('an event that has passed is read again only when all are asked for', async () => {
  await finish('new');
  await club.adjust(winner, 'ticket-grant', 500);
  await club.adjust(winner, 'grant', 500);
  const sound = (all: boolean, events: number) => ({
    problems: [],
    checked: { all, events, ofEvents: 3, hands: 0 },
    stored: true,
  });
  expect(await checkBooks(club.db)).toEqual(sound(false, 2));
  expect(await checkBooks(club.db)).toEqual(sound(false, 1));
  expect(await checkBooks(club.db, { all: true })).toEqual(sound(true, 3));
});

test('a problem is found on every run until it is mended', async () => {
  await movePrize(1);
  const found = await failed();
  expect(found).toContain('prizes-are-the-pool');
  expect(await failed()).toEqual(found);
  await movePrize(-1);
  expect(await failed()).toEqual([]);
});

test('so is one that only a check of everything could find', async () => {
  await movePrize(1);
  await club.db.sql`delete from private.audit_changes`;
  expect(await failed()).toEqual([]);
  expect(await failed({ all: true })).toContain('prizes-are-the-pool');
  expect(await failed()).toContain('prizes-are-the-pool');
  await movePrize(-1);
});

test('an audit that ends late does not close what changed while it read', async () => {
  await movePrize(0);
  const { problems, mark } = await club.db.transaction((tx) => examine(tx, false));
  expect(problems).toEqual([]);
  await movePrize(1);
  await club.db.transaction((tx) => storeMark(tx, mark));
  expect(await failed()).toContain('prizes-are-the-pool');
  await movePrize(-1);
  expect(await Promise.all([failed(), failed()])).toEqual([[], []]);
});

test.each([
  [
    'prizes-are-the-pool',
    'with the triggers off',
    `alter table tournament_entries disable trigger reopen_on_update;
     update tournament_entries set prize = 0;
     alter table tournament_entries enable always trigger reopen_on_update`,
  ],
  ['prize-is-owed', 'by truncating', 'truncate tournament_debts cascade'],
  [
    'transfer-balances',
    'by a posting to an old transfer',
    "insert into ledger_postings select min(id), 'bots', 1 from ledger_transfers",
  ],
  [
    'transfer-balances',
    'by a transfer with an old number',
    "insert into ledger_transfers (id, cause, kind) overriding system value values (0, 'x', 'grant')",
  ],
  [
    'statement-runs-on',
    'by a new line that forgets the old balance',
    `with line as (
       insert into ledger_transfers (cause, kind, user_id, balance_after)
       select 'x', 'grant', user_id, 1 from wallets where balance > 0 limit 1 returning id)
     insert into ledger_postings select id, account, amount
     from line, (values ('wallet', 1), ('grants', -1)) posting (account, amount)`,
  ],
])('%s finds damage done %s', async (check, _, sql) => {
  expect(await checksFailedAfter(club.db, sql)).toContain(check);
});

test.skipIf(lacks('postgres', 'the test of auditing a read-only database'))(
  'a read-only database is audited, and keeps nothing of it',
  async () => {
    const url = new URL(club.url);
    url.searchParams.set('default_transaction_read_only', 'on');
    const db = connect(url.href);
    onTestFinished(() => db.close());
    expect(await checkBooks(db)).toMatchObject({ problems: [], stored: false });
  },
);

test('every table that a check names has a trigger, or needs none', async () => {
  const unwatched = await club.db.sql`
    select relname from pg_class c
    where relkind = 'r' and relnamespace::regnamespace::text in ('public', 'private')
      and ${Object.values(CHECKS).join()} ~ ('\\m' || relname || '\\M')
      and not exists (select from pg_trigger where tgrelid = c.oid and starts_with(tgname, 'reopen_on_'))
    order by 1`;
  // Their checks read them whole, but for the choices, which count only while a season is open.
  expect(unwatched.map(({ relname }) => relname)).toEqual([
    'case_notes',
    'cases',
    'given_guests',
    'season_choices',
    'tallied_events',
    'wallets',
  ]);
});
