import { beforeAll, describe, expect, test } from 'vitest';
import { addBots } from '../../club/entries/add-bots';
import { unregister } from '../../club/entries/register';
import { cancelIfShort } from '../../club/tournaments/cancel';
import { audit, CHECKS } from '../../db/audit/audit';
import { FORMAT_CHECKS } from '../../db/audit/formats';
import { IN_PERSON_CHECKS } from '../../db/audit/in-person';
import { INTEGRITY_CHECKS } from '../../db/audit/integrity';
import { SEASON_CHECKS } from '../../db/audit/seasons';
import { ok, useClub } from './club';
import { checksFailedAfter } from './damage';
import { dealer, settleAll } from './dealer';

const club = useClub();

beforeAll(async () => {
  const done = await club.event({ name: 'done', guaranteeCents: 10_001 });
  const [a, b, c, d, ...rest] = await club.fill(done, 7);
  await dealer(club.db, done).seat();
  for (const group of [rest, [c, d], [b]]) await dealer(club.db, done).bust(group, a);
  await dealer(club.db, done).finish([a]);

  // Of 32.50 and 17.50, the last two took 17.50 each and played on for 15.
  const byDeal = await club.event({ name: 'chopped' });
  const [winner, second, ...unpaid] = await club.fill(byDeal, 5);
  await dealer(club.db, byDeal).seat();
  for (const group of [unpaid, [second]]) await dealer(club.db, byDeal).bust(group, winner);
  await dealer(club.db, byDeal).finish([winner]);
  await club.db.sql`insert into tournament_chops values (${byDeal}, 'equal', 15)`;
  await club.db.sql`
    insert into tournament_chop_shares
    select id, tournament_id, 25000, 17.50 from tournament_entries
    where tournament_id = ${byDeal} and finish_position <= 2`;

  const live = await club.event({ name: 'live', seatsPerTable: 3, lateRegSeconds: 600 });
  const [leader, out, cheat] = await club.fill(live, 7);
  await dealer(club.db, live).seat();
  await dealer(club.db, live).bust([out], leader);
  await dealer(club.db, live).remove(cheat, 'disqualified');
  await club.fill(live, 1);

  const open = await club.event({ name: 'open' });
  const [quitter] = await club.fill(open, 2);
  ok(await addBots(club, open, 2));
  ok(await unregister(club, { tournamentId: open, userId: quitter }));
  await club.adjust(quitter, 'ticket-grant', 500);

  const off = await club.event({ name: 'off' });
  await club.fill(off, 1);
  ok(await cancelIfShort(club, off));
  await settleAll(club);
});

const entries = (set: string, event: string, where: string) =>
  `update tournament_entries set ${set} where tournament_id = @${event} and ${where}`;
const first =
  "entry_order = (select min(entry_order) from tournament_entries where status = 'playing')";
const transfers = (kind: string) => `(select id from ledger_transfers where kind = '${kind}')`;
const shuffle = (event: string, secret: string) => `
  insert into private.shuffles (tournament_id, commitment, revealed_secret)
  values (${event}, '', ${secret})`;

const unpaidRebuy = `insert into tournament_purchases (tournament_id, entry_id, kind, price, chips, status)
  select tournament_id, id, 'rebuy', 10, 500, 'used' from tournament_entries where ${first}`;

const DAMAGE: [check: keyof typeof CHECKS, what: string, sql: string][] = [
  ['transfer-balances', 'a lost posting', "delete from ledger_postings where account = 'grants'"],
  [
    'transfer-balances',
    'a transfer with none',
    "insert into ledger_transfers (cause, kind) values ('x', 'grant')",
  ],
  ['wallet-matches-ledger', 'a cent from nowhere', 'update wallets set balance = balance + 0.01'],
  ['wallet-matches-ledger', 'a lost wallet', 'delete from wallets'],
  [
    'statement-runs-on',
    'a changed line',
    "update ledger_transfers set balance_after = 1 where kind = 'prize'",
  ],
  ['ticket-matches-ledger', 'a ticket gone', "update tickets set status = 'spent'"],
  [
    'ticket-matches-ledger',
    'a forged ticket',
    'insert into tickets (user_id, value) select user_id, 5 from tickets',
  ],
  [
    'ticket-matches-ledger',
    'a ticket in other hands',
    "update tickets set user_id = (select id from profiles where role = 'admin')",
  ],
  [
    'entry-is-paid-for',
    'a free entry',
    `delete from ledger_postings where transfer_id in ${transfers('entry')}`,
  ],
  [
    'entry-is-paid-for',
    'a refund never made',
    `delete from ledger_postings where transfer_id in ${transfers('refund')}`,
  ],
  ['entry-is-paid-for', 'a changed fee', 'update tournaments set entry_fee = 2 where id = @open'],
  [
    'entries-are-counted',
    'a wrong count',
    'update tournaments set current_players = 9 where id = @open',
  ],
  [
    'entries-are-counted',
    'too many entries',
    'update tournaments set max_players = 2 where id = @open',
  ],
  [
    'pool-is-buy-ins-or-guarantee',
    'a wrong pool',
    'update tournaments set prize_pool = 1 where id = @live',
  ],
  [
    'pool-matches-ledger',
    'credits in the wrong pool',
    "update ledger_transfers set tournament_id = @open where kind = 'prize'",
  ],
  [
    'overlay-is-the-shortfall',
    'an overlay not owed',
    "update ledger_postings set amount = amount * 2 where account = 'overlay'",
  ],
  [
    'debt-is-paid-once',
    'a prize that could be paid again',
    "update tournament_debts set settled_at = null where kind = 'prize'",
  ],
  [
    'debt-is-paid-once',
    'a prize never paid',
    `delete from ledger_postings where transfer_id in ${transfers('prize')}`,
  ],
  [
    'debt-is-paid-once',
    'a prize paid to another',
    "update ledger_transfers set user_id = (select user_id from tickets) where kind = 'prize'",
  ],
  ['prize-is-owed', 'a lost debt', "delete from tournament_debts where kind = 'prize'"],
  [
    'prize-is-owed',
    'a seat with no debt',
    entries('seat_won = true', 'done', 'finish_position = 1'),
  ],
  [
    'refund-is-due',
    'a cancelled entry with none',
    "delete from tournament_debts where kind = 'refund'",
  ],
  [
    'refund-is-due',
    'a refund in an event that goes on',
    "update tournaments set status = 'running' where id = @off",
  ],
  ['settled-event-owes-nothing', 'an open debt', 'update tournament_debts set settled_at = null'],
  [
    'settled-event-owes-nothing',
    'open books',
    'update tournaments set settled_at = null where id = @done',
  ],
  ['chips-add-up', 'a chip from nowhere', entries('stack = stack + 1', 'live', first)],
  [
    'chips-add-up',
    'chips issued to nobody',
    'update tournament_progress set chips_issued = chips_issued + 5, chips_removed = chips_removed + 5',
  ],
  ['player-has-a-seat', 'no seat', entries('seat_number = null', 'live', first)],
  ['player-has-a-seat', 'a seat past the last', entries('seat_number = 4', 'live', first)],
  ['player-has-a-seat', 'a closed table', "update tournament_tables set status = 'closed'"],
  [
    'player-has-a-seat',
    'a seat kept when out',
    entries('seat_number = 2', 'live', "status = 'out'"),
  ],
  ['seat-has-one-player', 'a shared seat', entries('table_number = 2', 'live', first)],
  [
    'player-is-in-once',
    'two stacks',
    entries(
      `user_id = (select user_id from tournament_entries where ${first})`,
      'live',
      "status = 'waiting'",
    ),
  ],
  [
    'table-copies-entries',
    'a player missing',
    'update tournament_tables set players = players - 0',
  ],
  [
    'table-copies-entries',
    'a stale stack',
    "update tournament_tables set players = jsonb_set(players, '{0,stack}', '7')",
  ],
  [
    'registration-copies-entries',
    'a stale stack',
    'update tournament_registrations set current_stack = 7',
  ],
  [
    'registration-copies-entries',
    'a stale table',
    'update tournament_registrations set table_id = null',
  ],
  [
    'registration-copies-entries',
    'a wrong prize',
    'update tournament_registrations set prize_won = 0',
  ],
  [
    'registration-copies-entries',
    'a lost registration',
    'delete from tournament_registrations where tournament_id = @open',
  ],
  ['bust-outs-are-in-order', 'a gap', entries('out_order = 3', 'live', 'out_order = 2')],
  [
    'bust-outs-are-in-order',
    'a tie that takes its worst place',
    entries('out_order = 4', 'done', 'out_order = 5'),
  ],
  [
    'place-follows-bust-out',
    'two winners',
    entries('finish_position = 1', 'done', 'finish_position = 2'),
  ],
  [
    'place-follows-bust-out',
    'a place while playing',
    entries('finish_position = 3', 'live', first),
  ],
  [
    'every-entry-has-a-place',
    'a lost place',
    entries('finish_position = null', 'done', 'finish_position = 5'),
  ],
  [
    'ladder-is-the-pool',
    'a short ladder',
    `update tournaments set prize_ladder = '{"prizesCents": [10000]}' where id = @done`,
  ],
  [
    'ladder-is-the-pool',
    'a rising ladder',
    `update tournaments set prize_ladder = '{"prizesCents": [1, 10000]}' where id = @done`,
  ],
  [
    'prize-follows-ladder',
    'swapped prizes',
    entries('prize = 80.01 - prize', 'done', 'finish_position <= 2'),
  ],
  [
    'prize-follows-ladder',
    'a tie shared unevenly',
    entries('prize = 5 + entry_order % 2 * 10', 'done', 'finish_position = 3'),
  ],
  [
    'prizes-are-the-pool',
    'a cent short',
    entries('prize = prize - 0.01', 'done', 'finish_position = 1'),
  ],
  [
    'prize-follows-deal',
    'the sum played for paid to second',
    entries('prize = 50 - prize', 'chopped', 'finish_position <= 2'),
  ],
  ['shuffle-has-a-secret', 'none', 'update tournaments set checkable_shuffle = true'],
  ['shuffle-stays-secret', 'an early reveal', shuffle('@live', "repeat('0', 64)")],
  ['contributions-are-fixed', 'a start with none fixed', shuffle('@live', 'null')],
  ['prizes-are-the-pool', 'too much in play', entries('prize = 500', 'live', "status = 'out'")],
  [
    'bounty-is-paid-out-once',
    'bounties never paid',
    'update tournaments set bounty = 1 where id = @done',
  ],
  [
    'knockout-is-owed',
    'a bounty for no knockout',
    `insert into tournament_debts (tournament_id, entry_id, kind, amount, cause)
      select tournament_id, id, 'bounty', 5, id::text from tournament_entries where ${first}`,
  ],
  [
    'bounties-match-ledger',
    'bounties never set apart',
    'update tournaments set bounty = 1 where id = @live',
  ],
  ['purchase-is-paid-for', 'a free rebuy', unpaidRebuy],
  ['purchases-keep-the-limit', 'a rebuy in a freezeout', unpaidRebuy],
  ['chips-add-up', 'a rebuy whose chips never came', unpaidRebuy],
  ['purchases-are-counted', 'a pool grown by nothing', 'update tournaments set purchased = 10'],
];

test('a room with events in every state is sound', async () => {
  expect(await audit(club.db)).toEqual([]);
});

describe('damage is found', () => {
  test.each(DAMAGE)('%s: %s', async (check, _, sql) => {
    expect(await checksFailedAfter(club.db, sql)).toContain(check);
  });

  test.each([
    ['more to play for than first less second', 'update tournament_chops set play_for = 15.01'],
    ['shares that do not use up the prizes', 'update tournament_chops set play_for = 14'],
    ['lost shares', 'delete from tournament_chop_shares'],
    [
      'a cent moved between two shares',
      `update tournament_chop_shares s set amount = 17.53 - e.finish_position * 0.02
       from tournament_entries e where e.id = s.entry_id`,
    ],
  ])('deal-follows-its-terms: %s', async (_, sql) => {
    expect(await checksFailedAfter(club.db, sql)).toContain('deal-follows-its-terms');
  });

  test('by every check that there is', () => {
    // Seasons, formats and corrections have a room and a list of their own.
    const tested = [
      ...DAMAGE.map(([check]) => check),
      ...Object.keys({
        ...SEASON_CHECKS,
        ...FORMAT_CHECKS,
        ...IN_PERSON_CHECKS,
        ...INTEGRITY_CHECKS,
      }),
    ];
    expect([...new Set(tested)].sort()).toEqual(Object.keys(CHECKS).sort());
  });
});
