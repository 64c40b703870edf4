import { expect, test } from 'vitest';
import { register, unregister } from '../../club/entries/register';
import { previewCancel } from '../../club/floor/preview-cancel';
import { changeMember, closeAccount } from '../../club/members/manage';
import { closeSeason, replaceFinal } from '../../club/seasons/close';
import { chooseEvent } from '../../club/seasons/points';
import { deleteSeason } from '../../club/seasons/save';
import { readAccounts } from '../../db/credits/books';
import { findListing } from '../../db/tournaments/listing';
import { DEFAULTS, type EventInput } from '../../engine/event/settings';
import { inHours, ok } from '../db/club';
import { dealer, settleAll } from '../db/dealer';
import { useLeague } from './league';

const { club, season } = useLeague();

/** Ann, Bob and Cyd have finished in that order, and the top two go to a 10+1 final. */
async function decided(finalSettings: Partial<EventInput> = {}) {
  const final = await club.event({ name: 'Final', ...finalSettings });
  const s = await season({ ticketPlaces: 2, finalId: final });
  const [ann, bob, cyd] = await club.members(3);
  const played = await s.play([ann, bob, cyd]);
  return { s, final, played, ann, bob, cyd, close: () => closeSeason(club, s.by) };
}

async function entered(id: string): Promise<string[]> {
  const rows = await club.db.sql`
    select user_id from tournament_registrations where tournament_id = ${id} order by user_id`;
  return rows.map((row) => row.userId);
}
const leave = async (tournamentId: string, userId: string) =>
  ok(await unregister(club, { tournamentId, userId }));
const editFinal = (id: string, input: Partial<EventInput>) =>
  club.edit(id, { ...DEFAULTS, ...club.settings(input) });

test('the house pays the top places into the final, once, though two tabs close at once', async () => {
  const { final, ann, bob, close } = await decided();
  const before = await readAccounts(club.db.sql);
  const outcomes = await Promise.all([close(), close(), close()]);
  expect(outcomes.map((one) => one.ok || one.refusal).sort()).toEqual([
    'season-closed',
    'season-closed',
    true,
  ]);
  expect(await entered(final)).toEqual([ann, bob].sort());
  expect(await readAccounts(club.db.sql)).toEqual({
    ...before,
    ...{ grants: before.grants - 2200, pool: before.pool + 2000, fees: before.fees + 200 },
  });
});

test('the preview of cancelling a final says that its tickets end with it, as they do', async () => {
  const { final, ann, cyd, close } = await decided();
  ok(await close());
  ok(await register(club, { tournamentId: final, userId: cyd }));
  const preview = await previewCancel(club, await findListing(club.db.sql, final));
  expect(preview).toMatchObject({
    tickets: { returned: 0, withdrawn: 2 },
    refund: { totalCents: 1100 },
  });

  const balances = () => Promise.all(preview.shares.map(({ playerId }) => club.balance(playerId)));
  const before = await balances();
  ok(await club.act(final, { intent: 'cancel', how: 'refund', shown: preview.refund.shown }));
  await settleAll(club);
  expect(await balances()).toEqual(
    preview.shares.map(({ refundCents }, at) => before[at] + refundCents),
  );
  expect(await club.tickets(ann)).toEqual([]);
});

test('nothing changes the archive: not an admin, a later event, a closed account or SQL', async () => {
  const { s, played, ann, bob, cyd, close } = await decided();
  ok(await close());
  const archive = await s.board();
  expect(archive).toEqual([
    [1, ann, 3],
    [2, bob, 2],
    [3, cyd, 1],
  ]);

  for (const refused of [
    await s.adjust(cyd, 900),
    await s.edit({ bestOf: 1 }),
    await chooseEvent(club, s.by, { tournamentId: played, counts: false }),
    await deleteSeason(club, s.by),
  ]) {
    expect(refused).toMatchObject({ refusal: 'season-closed' });
  }
  await s.play([cyd, bob, ann]);
  ok(await closeAccount(club, ann));
  for (const statement of [
    'update private.season_standings set points = 0',
    'delete from private.season_results',
    'update private.seasons set closed_at = null',
  ]) {
    await expect(club.db.sql.unsafe(statement)).rejects.toThrow('A closed season cannot change');
  }
  expect(await s.board()).toEqual(archive);
});

test('the ticket pays for no other event of that cost, and opens the final’s door', async () => {
  const { final, ann, close } = await decided({ passwordHash: 'x', guestIds: [club.adminId] });
  ok(await close());
  await leave(final, ann);
  const other = { tournamentId: await club.event(), userId: ann };
  expect(await register(club, { ...other, payWith: 'ticket' })).toMatchObject({
    refusal: 'no-ticket',
  });
  expect(await register(club, other)).toMatchObject({ paidWith: 'credits' });

  // An ordinary ticket is worth more to its holder, so it is the one that is kept.
  await club.adjust(ann, 'ticket-grant', 1100);
  await club.db.sql`update tickets set created_at = '2000-01-01' where good_for is null`;
  expect(await register(club, { tournamentId: final, userId: ann })).toMatchObject({
    paidWith: 'ticket',
  });
  ok(await register(club, { tournamentId: await club.event(), userId: ann, payWith: 'ticket' }));
});

test('a winner who had paid to enter gets that back, even from a full final', async () => {
  const { final, ann, bob, close } = await decided({ maxPlayers: 2 });
  const balance = await club.balance(bob);
  for (const userId of [ann, bob]) ok(await register(club, { tournamentId: final, userId }));
  ok(await close());
  expect([await club.balance(bob), await club.tickets(bob)]).toEqual([balance, []]);
  expect(await entered(final)).toEqual([ann, bob].sort());
});

test('all who tie for the last ticket win one, and the final must have room for them', async () => {
  const final = await club.event({ maxPlayers: 2 });
  const s = await season({ ticketPlaces: 2, finalId: final });
  const [ann, bob, cyd, dee] = await club.members(4);
  await s.play([ann, [bob, cyd], dee]);
  expect(await closeSeason(club, s.by)).toMatchObject({ refusal: 'final-too-small' });
  ok(await editFinal(final, { maxPlayers: 3 }));
  ok(await closeSeason(club, s.by));
  expect(await entered(final)).toEqual([ann, bob, cyd].sort());
});

test('a deleted member’s ticket goes to the next; a suspended one keeps theirs', async () => {
  const { s, final, ann, bob, cyd, close } = await decided();
  ok(await closeAccount(club, ann));
  ok(await changeMember(club, { adminId: club.adminId, memberId: bob }, { type: 'suspend' }));
  ok(await close());
  expect(await s.board()).toEqual([
    [1, bob, 2],
    [2, cyd, 1],
  ]);
  expect([await entered(final), await club.tickets(bob)]).toEqual([[cyd], [1100]]);
});

test('a season waits for an event in play, unless that is left out', async () => {
  const { s, ann, bob, close } = await decided();
  const tournamentId = await s.event([ann, bob]);
  await dealer(club.db, tournamentId).seat();
  expect(await close()).toMatchObject({ refusal: 'event-in-play' });
  ok(await chooseEvent(club, s.by, { tournamentId, counts: false }));
  ok(await close());
});

test('a season with tickets closes only into a final that can take them', async () => {
  const { s, final, close } = await decided();
  const refusalOf = async (finalId: string) => (await s.edit({ finalId })).problems.finalId;
  expect(await refusalOf(await club.event({ type: 'SNG' }))).toMatch(/needs a start time/);
  expect(await refusalOf(await club.event({ buyInCents: 0, feeCents: 0 }))).toMatch(/has none/);
  expect(await refusalOf((await decided()).final)).toMatch(/another season/);

  await club.fill(final, 2);
  await dealer(club.db, final).seat();
  expect(await close()).toMatchObject({ refusal: 'final-started' });
  ok(await s.edit({ finalId: null }));
  expect(await close()).toMatchObject({ refusal: 'no-final' });
  ok(await s.edit({ ticketPlaces: 0 }));
  expect(await close()).toEqual({ ok: true, winnerIds: [] });
});

test('tickets follow a final that moves, fix its price, and lapse when it is over', async () => {
  const { final, ann, bob, cyd, close } = await decided();
  ok(await close());
  for (const userId of [ann, bob]) await leave(final, userId);
  expect((await editFinal(final, { buyInCents: 500 })).problems.buyInCents).toMatch(
    /awarded tickets/,
  );
  ok(await editFinal(final, { startsAt: inHours(48) }));

  const paid = [];
  for (const userId of [ann, cyd]) {
    paid.push(ok(await register(club, { tournamentId: final, userId })).paidWith);
  }
  expect(paid).toEqual(['ticket', 'credits']);
  await dealer(club.db, final).seat();
  await dealer(club.db, final).finish([cyd], [ann]);
  await settleAll(club);
  expect(await club.tickets(bob)).toEqual([]);
});

test('a cancelled final’s tickets go back to the house, and a new final gets new ones', async () => {
  const { s, final, ann, bob, close } = await decided();
  const before = await readAccounts(club.db.sql);
  ok(await close());
  const second = await club.event({ buyInCents: 5000 });
  expect(await replaceFinal(club, s.by, second)).toMatchObject({ refusal: 'final-stands' });
  await club.cancel(final);
  await settleAll(club);
  expect(await readAccounts(club.db.sql)).toEqual(before);

  expect(await replaceFinal(club, s.by, final)).toMatchObject({ refusal: 'final-cancelled' });
  const outcomes = await Promise.all([1, 2].map(() => replaceFinal(club, s.by, second)));
  expect(outcomes.filter((outcome) => outcome.ok)).toHaveLength(1);
  expect(await entered(second)).toEqual([ann, bob].sort());
  expect((await readAccounts(club.db.sql)).grants).toBe(before.grants - 10_200);
});
