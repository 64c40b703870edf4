import { expect, test } from 'vitest';
import { earlyClose, entryState } from '../../app/entries/entry-state';
import { createSharedRead } from '../../app/http/shared-read';
import { winInWords } from '../../app/lobby/home/win-words';
import { loadLastResult } from '../../app/lobby/last-result.server';
import { loadStanding } from '../../app/table/load.server';
import { loadEventPage } from '../../app/tournaments/page/load-event-page.server';
import { register, unregister } from '../../club/entries/register';
import { findLastWin } from '../../db/lobby/highlights';
import { listResults } from '../../db/members/results';
import { readClub } from '../../db/settings/club';
import { findListing } from '../../db/tournaments/listing';
import { inHours, ok, useClub } from './club';
import { dealer, settleAll } from './dealer';

const club = useClub();
const RE_ENTRY = { lateRegSeconds: 3600, maxReEntries: 1 };

const standing = async (id: string, userId: string) =>
  loadStanding(club, await findListing(club.db.sql, id, userId), userId);

function eventPage(id: string, userId: string) {
  const request = new Request('http://room.test/?tab=prizes');
  const context = { ...club, sharedRead: createSharedRead(), club: () => readClub(club.db.sql) };
  return loadEventPage({ request, context }, id, { id: userId });
}

async function entryDetail(id: string, userId: string) {
  const page = await eventPage(id, userId);
  return entryState(page.event, page.ownEntries, page).detail;
}

test('an entry is refused at any price but the one that was shown', async () => {
  const tournamentId = await club.event();
  const userId = await club.member();
  for (const priceCents of [0, 1000, 1200]) {
    const entered = await register(club, { tournamentId, userId, priceCents });
    expect(entered).toMatchObject({ refusal: 'price-changed' });
  }
  ok(await register(club, { tournamentId, userId, priceCents: 1100 }));
  expect(await club.balance(userId)).toBe(98_900);
});

test('a re-entry offers each way to pay, and its result stands for the whole event', async () => {
  const tournamentId = await club.event({ ...RE_ENTRY, bountyCents: 400 });
  const [userId, rival, third] = await club.fill(tournamentId, 3);
  const host = dealer(club.db, tournamentId);
  await host.seat();
  await host.bust([userId], rival);
  const first = await standing(tournamentId, userId);
  expect(first.reEntry).toEqual({ flight: null, costCents: 1100, payWith: ['credits'] });
  await club.adjust(userId, 'ticket-grant', 1100);
  expect((await standing(tournamentId, userId)).reEntry.payWith).toEqual(['ticket', 'credits']);
  await club.db.sql`
    insert into tournament_debts (tournament_id, entry_id, kind, amount, settled_at)
    values (${tournamentId}, ${first.entryId}, 'bounty', 4, now())`;

  const { entryId } = ok(await register(club, { tournamentId, userId }));
  await host.seat();
  await host.close();
  expect((await listResults(club.db.sql, userId)).rows).toMatchObject([{ place: 4 }]);
  expect(await loadLastResult(club.db.sql, userId)).toBeNull();

  await host.finish([third], [rival], [userId]);
  const won = { entryId, place: 1, bountiesCents: 400 };
  expect(await loadLastResult(club.db.sql, userId)).toMatchObject(won);
  expect(await standing(tournamentId, userId)).toMatchObject(won);
  // The dealer pays no bounties, so these books cannot close.
  await club.db
    .sql`update tournaments set settled_at = now(), status = 'completed' where id = ${tournamentId}`;

  await club.db.sql`
    insert into tournament_debts (tournament_id, entry_id, kind, amount, settled_at)
    values (${tournamentId}, ${entryId}, 'bounty', 8, now())`;
  expect(winInWords(await findLastWin(club.db.sql))).toMatch(
    /^First of 4 in .*, for [\d.]+ credits and 8 credits in bounties$/,
  );
});

test('a result’s cost leaves out a fee that was refunded', async () => {
  const id = await club.event();
  const [survivor, out] = await club.fill(id, 2);
  const host = dealer(club.db, id);
  await host.seat();
  await host.bust([out], survivor);
  await host.cancelAndPay([[survivor, 2000]]);
  expect((await listResults(club.db.sql, survivor)).rows).toMatchObject([{ costCents: 1000 }]);
  expect((await listResults(club.db.sql, out)).rows).toMatchObject([{ costCents: 1100 }]);
});

test('a satellite’s page follows the ticket that was won in it', async () => {
  const targetId = await club.event({ name: 'Main', startsAt: inHours(5) });
  const id = await club.event({ type: 'SATELLITE', targetId, buyInCents: 550, feeCents: 0 });
  const [userId, loser] = await club.fill(id, 2);
  ok(await register(club, { tournamentId: targetId, userId }));
  await dealer(club.db, id).seat();
  await dealer(club.db, id).finish([loser], [userId]);
  await settleAll(club);
  expect(await entryDetail(id, userId)).toBe(
    'You are entered in Main, and have a spare ticket in your wallet.',
  );

  ok(await unregister(club, { tournamentId: targetId, userId }));
  expect(await entryDetail(id, userId)).toContain('as a ticket, in your wallet');
  ok(await register(club, { tournamentId: await club.event(), userId }));
  expect(await entryDetail(id, userId)).toContain('a ticket, which you no longer hold');
});

test('late registration says how many bust-outs would close it', async () => {
  const id = await club.event(RE_ENTRY);
  const [first, ...others] = await club.fill(id, 6);
  await dealer(club.db, id).seat();
  // A seventh entry would make three places paid.
  expect(earlyClose((await eventPage(id, first)).event)).toBe('after 3 more bust-outs');
  await dealer(club.db, id).bust(others.slice(0, 2), first);
  expect(earlyClose((await eventPage(id, first)).event)).toBe('after 1 more bust-out');
});
