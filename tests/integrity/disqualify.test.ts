import { describe, expect, test } from 'vitest';
import { loadFinale } from '../../app/table/finish/load-finale.server';
import { unregister } from '../../club/entries/register';
import { disqualifyAfterFinish, previewDisqualification } from '../../club/integrity/disqualify';
import { closeAccount } from '../../club/members/manage';
import { closeSeason } from '../../club/seasons/close';
import { INTEGRITY_CHECKS } from '../../db/audit/integrity';
import { readStatement } from '../../db/credits/wallet';
import { listResults } from '../../db/members/results';
import { readFeed } from '../../db/tournaments/feed';
import { findListing } from '../../db/tournaments/listing';
import { readAllStandings } from '../../db/tournaments/standings';
import { inHours, ok } from '../db/club';
import { checksFailedAfter } from '../db/damage';
import { dealer, settleAll } from '../db/dealer';
import { useLeague } from '../seasons/league';

const { club, season } = useLeague();

const preview = (tournamentId: string, playerId: string) =>
  previewDisqualification(club, club.adminId, { tournamentId, playerId });

async function disqualify(tournamentId: string, playerId: string) {
  const { shown } = ok(await preview(tournamentId, playerId));
  const confirmed = { reason: 'Dumping', shown };
  return ok(await disqualifyAfterFinish(club, club.adminId, { tournamentId, playerId }, confirmed));
}

/** Each player's place and prize, in the order of `ids`. */
async function resultsOf(id: string, ids: string[]) {
  const standings = await readAllStandings(club.db.sql, id);
  return ids.map((each) => {
    const { place, prizeCents, seatWon } = standings.find(({ playerId }) => playerId === each);
    return `${place}:${prizeCents / 100}${seatWon ? ' seat' : ''}`;
  });
}

const balances = (ids: string[]) => Promise.all(ids.map(club.balance));

test('the winner goes last, ties move up together, and wallets and points follow the preview', async () => {
  const year = await season();
  const ids = await club.members(7);
  const [a, b, c, d, e, f, g] = ids;
  const id = await year.play([a, b, [c, d], e, f, g]);
  const before = await balances(ids);

  const shown = ok(await preview(id, a));
  expect(await resultsOf(id, [a, b, c, d])).toEqual(['1:35', '2:21', '3:7', '3:7']);
  expect(await balances(ids)).toEqual(before);

  expect(await disqualify(id, a)).toEqual(shown);
  expect(await resultsOf(id, ids)).toEqual([
    '7:0',
    '1:35',
    '2:17.5',
    '2:17.5',
    '4:0',
    '5:0',
    '6:0',
  ]);
  expect((await balances(ids)).map((cents, index) => cents - before[index])).toEqual([
    -3500, 1400, 1050, 1050, 0, 0, 0,
  ]);
  expect((await year.board()).map(([, , points]) => points)).toEqual([7, 5.5, 5.5, 4, 3, 2]);
  expect(shown.seasons[0].points[0]).toEqual({ playerId: a, before: 700, after: 0 });
  expect((await readStatement(club.db.sql, a)).rows[0]).toMatchObject({
    kind: 'correction',
    note: 'Disqualified: Dumping',
  });
  const [ending, act] = (await readFeed(club.db.sql, id)).rows;
  expect(act.event.text).toMatch(/^disqualified Player/);
  expect(ending.event).toMatchObject({ type: 'finished', winners: [{ playerId: b }] });
  const finale = await loadFinale(club, await findListing(club.db.sql, id, null), null);
  expect([finale.finished.winners[0], finale.podium.places[0]]).toMatchObject([
    { playerId: b },
    { playerId: b },
  ]);
  expect((await listResults(club.db.sql, a)).rows).toMatchObject([{ disqualified: true }]);
  expect(
    await club.db.sql`select facts from private.messages
      where tournament_id = ${id} and kind = 'results' order by id`,
  ).toEqual([{ facts: {} }, { facts: { corrected: true } }]);
  expect(await preview(id, a)).toMatchObject({ refusal: 'already-disqualified' });

  await disqualify(id, c);
  expect(await resultsOf(id, ids)).toEqual(['7:0', '1:35', '6:0', '2:21', '3:14', '4:0', '5:0']);
});

test('what has been spent is made up by the house, and an old preview is refused', async () => {
  const [a, b, c] = await club.members(3);
  const id = await (await season()).play([a, b, c]);
  const { shown } = ok(await preview(id, a));
  await club.adjust(a, 'removal', (await club.balance(a)) - 1000);
  const stale = await disqualifyAfterFinish(
    club,
    club.adminId,
    { tournamentId: id, playerId: a },
    { reason: 'Late', shown },
  );
  expect(stale).toMatchObject({ refusal: 'figures-changed' });
  expect(await club.balance(a)).toBe(1000);

  const had = await club.balance(b);
  expect((await disqualify(id, a)).changes.at(-1).shortfallCents).toBe(2000);
  expect(await balances([a, b])).toEqual([0, had + 3000]);
});

test('a closed season keeps its points, and a closed account gains nothing', async () => {
  const year = await season();
  const [a, b, c] = await club.members(3);
  const id = await year.play([a, b, c]);
  ok(await closeSeason(club, year.by));
  ok(await closeAccount(club, b));
  const board = await year.board();

  expect((await disqualify(id, a)).seasons).toMatchObject([{ closed: true, points: [] }]);
  expect(await year.board()).toEqual(board);
  expect([await resultsOf(id, [a, b]), await club.balance(b)]).toEqual([['3:0', '1:30'], 0]);
});

test('where every place was paid, the ladder is cut', async () => {
  const [a, b, c] = await club.members(3);
  const prizes = { kind: 'percentages', basisPoints: [5000, 3000, 2000] } as const;
  const id = await (await season()).play([a, b, c], { prizes });
  expect((await disqualify(id, b)).ladderCut).toBe(true);
  expect(await resultsOf(id, [a, b, c])).toEqual(['1:18.75', '3:0', '2:11.25']);
  await disqualify(id, a);
  expect(await preview(id, c)).toMatchObject({ refusal: 'nobody-left' });
});

describe('a satellite', () => {
  /** Two seats at 22, and 6 for third. */
  async function satellite() {
    const targetId = await club.event({ buyInCents: 2000, feeCents: 200, startsAt: inHours(2) });
    const id = await club.event({ type: 'SATELLITE', targetId });
    const ids = await club.fill(id, 5);
    await dealer(club.db, id).seat();
    await dealer(club.db, id).finish(...ids.map((each) => [each]).reverse());
    await settleAll(club);
    return { id, targetId, ids };
  }

  test('passes on a seat once its winner has been taken out of the target', async () => {
    const { id, targetId, ids } = await satellite();
    const [a, b, c] = ids;
    expect(await preview(id, a)).toMatchObject({ refusal: 'seat-in-use' });
    ok(await unregister(club, { tournamentId: targetId, userId: a }));
    const before = await balances(ids);

    await disqualify(id, a);
    await settleAll(club);
    expect(await resultsOf(id, ids)).toEqual(['5:0', '1:22 seat', '2:22 seat', '3:6', '4:0']);
    expect((await balances(ids)).map((cents, index) => cents - before[index])).toEqual([
      0, 0, -600, 600, 0,
    ]);
    expect(await club.tickets(a)).toEqual([]);
    expect((await readAllStandings(club.db.sql, targetId)).map(({ playerId }) => playerId)).toEqual(
      [b, c],
    );
    expect(await preview(id, c)).toMatchObject({ refusal: 'seat-in-use' });
  });

  test('charges for a seat that has been played, and gives the next player a ticket', async () => {
    const { id, targetId, ids } = await satellite();
    const [a, b, c] = ids;
    await dealer(club.db, targetId).seat();
    await dealer(club.db, targetId).finish([a], [b]);
    await settleAll(club);
    const had = await club.balance(a);
    await disqualify(id, a);
    await settleAll(club);
    expect([await club.balance(a), await club.tickets(c)]).toEqual([had - 2200, [2200]]);
  });
});

test('after a deal the shares stand: a party to it is refused, and anybody else is not', async () => {
  const ids = await club.members(7);
  const id = await (await season()).play(ids);
  // Of 35 and 21, the last two took 21 each and played on for 14.
  await club.db.sql`insert into tournament_chops values (${id}, 'equal', 14)`;
  await club.db.sql`
    insert into tournament_chop_shares select id, tournament_id, 35000, 21 from tournament_entries
    where tournament_id = ${id} and finish_position <= 2`;
  expect(await preview(id, ids[1])).toMatchObject({ refusal: 'party-to-deal' });
  await disqualify(id, ids[2]);
  expect(await resultsOf(id, ids.slice(0, 4))).toEqual(['1:35', '2:21', '7:0', '3:14']);
});

test('it is refused with the reason where it cannot apply', async () => {
  const id = await club.event();
  const [a, b] = await club.fill(id, 2);
  expect(await preview(id, a)).toMatchObject({ refusal: 'not-finished' });
  await club.cancel(id);
  await settleAll(club);
  expect(await preview(id, a)).toMatchObject({ refusal: 'event-cancelled' });
  const played = await (await season()).play([club.adminId, a]);
  expect(await preview(played, b)).toMatchObject({ refusal: 'did-not-play' });
  expect(await preview(played, club.adminId)).toMatchObject({ refusal: 'about-yourself' });
});

test('the audit finds each kind of damage', async () => {
  const [a, b] = await club.members(2);
  await disqualify(await (await season()).play([a, b], { name: 'struck' }), a);
  await club.event({ name: 'coming' });
  const damage: Record<keyof typeof INTEGRITY_CHECKS, string> = {
    'corrections-lead-to-results': 'update private.corrections set place_after = 9',
    'correction-is-posted': 'update private.corrections set shortfall = 1',
    'disqualified-wins-nothing':
      "update tournament_entries set status = 'out' where tournament_id = @struck",
    'case-is-closed-by-another': `insert into private.cases (reporter_id, subject_ids, named, reason, text, closed_by)
      values ('${b}', '{${a}}', true, 'other', '', '${a}')`,
    'only-finished-events-are-tallied':
      'insert into private.tallied_events values (@coming, 1, false)',
    'broadcast-was-announced':
      "insert into private.featured_hands values (@coming, 1, 0, 1, '{}', '[]')",
  };
  expect(await checksFailedAfter(club.db, Object.values(damage).join(';'))).toEqual(
    expect.arrayContaining(Object.keys(damage)),
  );
});
