import { randomUUID } from 'node:crypto';
import Papa from 'papaparse';
import { afterEach, describe, expect, test } from 'vitest';
import { ledgerRows, resultRows } from '../../app/credits/books/exports.server';
import { csvDownload, type CsvRow } from '../../app/http/csv.server';
import { answerTopUp, askForTopUp, claimRefill, refillDue } from '../../club/credits/allowance';
import { adjustWallet, removeTicket } from '../../club/credits/grants';
import { addBots } from '../../club/entries/add-bots';
import { register, unregister } from '../../club/entries/register';
import { listAdminActs } from '../../club/log/read';
import { toCents } from '../../db/cents';
import { readAccounts, withBooks } from '../../db/credits/books';
import { listTickets } from '../../db/credits/tickets';
import { listTopUpRequests } from '../../db/credits/top-ups';
import { updateClub } from '../../db/settings/club';
import { readStandings } from '../../db/tournaments/standings';
import { ok, useClub } from './club';
import { dealer, settleAll } from './dealer';

const club = useClub();
afterEach(club.expectSound);

describe('an admin', () => {
  test('gives credits once, however often the form is sent, and it is logged with the reason', async () => {
    const memberId = await club.member('Ada');
    const grant = {
      adminId: club.adminId,
      memberId,
      amountCents: 250,
      reason: 'Snacks',
      key: randomUUID(),
    };
    await Promise.all([1, 2, 3].map(() => adjustWallet(club, { ...grant, type: 'grant' })));
    expect(await club.balance(memberId)).toBe(100_250);
    expect((await listAdminActs(club.db.sql, { search: 'snacks' })).rows).toMatchObject([
      { by: 'Owner', text: 'gave Ada 2.50 in credits: Snacks' },
    ]);
  });

  test('removes no more than there is, and only a ticket that the member holds', async () => {
    const [memberId, other] = await club.members(2);
    const act = { adminId: club.adminId, memberId, reason: 'A mistake' };
    const removal = await adjustWallet(club, {
      ...act,
      type: 'removal',
      amountCents: 100_001,
      key: 'a',
    });
    expect(removal).toMatchObject({ refusal: 'too-few-credits' });

    await club.adjust(memberId, 'ticket-grant', 1100);
    const [{ id: ticketId }] = await listTickets(club.db.sql, memberId);
    expect((await removeTicket(club, { ...act, memberId: other, ticketId })).ok).toBe(false);
    ok(await removeTicket(club, { ...act, ticketId }));
    expect((await removeTicket(club, { ...act, ticketId })).ok).toBe(false);
  });

  test('answers a top-up once, after which the member may ask again', async () => {
    const userId = await club.member();
    const answer = async (approve: boolean) => {
      const [{ id: requestId }] = await listTopUpRequests(club.db.sql, userId);
      await Promise.all(
        [1, 2].map(() => answerTopUp(club, { adminId: club.adminId, requestId, approve })),
      );
      return club.balance(userId);
    };
    expect(await askForTopUp(club, userId, 0)).toMatchObject({ refusal: 'bad-amount' });
    ok(await askForTopUp(club, userId, 9000));
    expect(await askForTopUp(club, userId, 1)).toMatchObject({ refusal: 'already-asked' });
    expect(await answer(false)).toBe(100_000);
    ok(await askForTopUp(club, userId, 5000));
    expect(await answer(true)).toBe(105_000);
  });
});

describe('the refill', () => {
  test("fills up to its amount once in each of the club's own weeks", async () => {
    const userId = await club.member();
    await club.adjust(userId, 'removal', 97_000);
    expect(await refillDue(club.db.sql, userId)).toBe(0);
    await updateClub(club.db.sql, {
      refillPeriod: 'week',
      refillToCents: 5000,
      timeZone: 'America/New_York',
    });

    const tuesday = new Date('2026-03-03T12:00:00-05:00');
    await Promise.all([1, 2].map(() => claimRefill(club, userId, tuesday)));
    expect(await club.balance(userId)).toBe(5000);

    await club.adjust(userId, 'removal', 5000);
    expect(await refillDue(club.db.sql, userId, new Date('2026-03-08T23:59:00-04:00'))).toBe(0);
    expect(await refillDue(club.db.sql, userId, new Date('2026-03-09T00:00:00-04:00'))).toBe(5000);
  });

  test('cannot be earned by registering and then unregistering', async () => {
    await updateClub(club.db.sql, { refillPeriod: 'day', refillToCents: 100_000 });
    const id = await club.event();
    const [userId] = await club.fill(id, 2);
    expect(await refillDue(club.db.sql, userId)).toBe(0);
    await dealer(club.db, id).seat();
    expect(await refillDue(club.db.sql, userId)).toBe(1100);
  });
});

describe('the books', () => {
  async function download(rows: AsyncGenerator<CsvRow[]>) {
    const text = await csvDownload('test', rows).text();
    return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
  }

  test("an event's figures leave out refunds, and its exports keep names as text", async () => {
    const tournamentId = await club.event({ name: '@Friday, "late"', guaranteeCents: 10_000 });
    const winner = await club.member('=1+1');
    ok(await register(club, { tournamentId, userId: winner }));
    const [quitter] = await club.fill(tournamentId, 1);
    ok(await unregister(club, { tournamentId, userId: quitter }));
    ok(await addBots(club, tournamentId, 4));
    const field = (await readStandings(club.db.sql, tournamentId)).rows;
    await dealer(club.db, tournamentId).seat();
    await dealer(club.db, tournamentId).finish(
      ...field.toReversed().map(({ playerId }) => [playerId]),
    );
    await settleAll(club);

    expect((await withBooks(club.db.sql, [{ id: tournamentId }]))[0].books).toEqual({
      buyInsCents: 5000,
      bountiesCents: 0,
      feesCents: 500,
      overlayCents: 5000,
      prizesCents: 10_000,
      botsCents: -900,
      houseCents: -5400,
    });
    const results = await download(resultRows(club.db.sql, 'UTC'));
    expect(results.map((row) => row.Place)).toEqual(['1', '2', '3', '4', '5']);
    expect(results[0]).toMatchObject({
      Event: `'@Friday, "late"`,
      Player: "'=1+1",
      Prize: '65.00',
      Bot: 'no',
    });
    expect(
      await download(ledgerRows(club.db.sql, 'UTC', { userId: winner, tournamentId })),
    ).toMatchObject([
      {
        Kind: 'entry',
        Member: "'=1+1",
        Wallet: '-11.00',
        'Prize pool': '10.00',
        'House: fees': '1.00',
      },
      { Kind: 'prize', Wallet: '65.00', 'Wallet after': '1054.00' },
    ]);
  });

  test('a ledger of several batches is exported whole', async () => {
    ok(await addBots(club, await club.event(), 2100));
    const rows = await download(ledgerRows(club.db.sql, 'UTC', {}));
    const [{ count }] = await club.db.sql`select count(*) from ledger_transfers`;
    expect(new Set(rows.map((row) => row.Number)).size).toBe(count);
    const fees = rows.reduce((sum, row) => sum + toCents(row['House: fees'] || '0'), 0);
    expect(fees).toBe((await readAccounts(club.db.sql)).fees);
  });
});
