import { expect, test } from 'vitest';
import { register } from '../../club/entries/register';
import { giveGuestResults } from '../../club/guests/give';
import { closeSeason } from '../../club/seasons/close';
import { calendarOf, importResults, takeBackImport } from '../../club/seasons/imports';
import { ifStandingsAsShown, previewOf } from '../../club/seasons/preview';
import { deleteSeason } from '../../club/seasons/save';
import { listGuests } from '../../db/guests/guests';
import { findNextFor } from '../../db/lobby/highlights';
import { listSeasonResults } from '../../db/seasons/breakdown';
import { readWholeLeaderboard } from '../../db/seasons/leaderboard';
import { readResults } from '../../files/results/read-results';
import { ok } from '../db/club';
import { useLeague } from './league';

const { club, season } = useLeague();

async function league(terms = {}) {
  const s = await season(terms);
  const calendar = calendarOf(await s.read());
  const act = (text: string, choices = []) => {
    const { nights } = ok(readResults(new TextEncoder().encode(text), calendar));
    return (services) => importResults(services, s.by, nights, choices);
  };
  return {
    ...s,
    act,
    import: async (text: string, choices = []) => ok(await act(text, choices)(club)),
    points: async () =>
      (await readWholeLeaderboard(club.db.sql, await s.read()))
        .map((row) => `${row.name} ${row.points / 100}`)
        .join(', '),
  };
}
const guests = async (search: string) => (await listGuests(club.db.sql, { search })).rows;
const fates = ({ nights }) => nights.map(({ fate }) => fate);

test('imported nights score with the room’s own, by rules that may change afterwards', async () => {
  const s = await league({ bestOf: 2, knockoutPoints: 50 });
  const [ann, bob] = [await club.member('Ann'), await club.member('Bob')];
  await s.play([bob, ann]);
  const transfers = async () => (await club.db.sql`select from ledger_transfers`).length;
  const before = await transfers();
  await s.import(`Date,Player,Place,KOs,Entries,Multiplier
    8 Jan,ANN,1,2,6
    ,Bob,T2
    ,Cyd,T2,1
    ,Cyd,6,1
    15 Jan,Bob,1,,,2
    ,Ann,2`);
  expect(await s.points()).toBe('Ann 9, Bob 8.5, Cyd 5.5');
  expect(await transfers()).toBe(before);
  expect(await listSeasonResults(club.db.sql, await s.read(), ann)).toMatchObject([
    { imported: false, counted: false },
    { tournamentId: null, multiplier: 2, counted: true },
    { entries: 6, knockouts: 2, counted: true },
  ]);
  await club.expectSound();

  ok(
    await s.edit({
      attendancePoints: 100,
      firstDay: (await s.read()).firstDay.replace(/01$/, '10'),
    }),
  );
  expect(await s.points()).toBe('Bob 9, Ann 6');
  ok(await deleteSeason(club, s.by));
});

test('a sheet that is imported again, grown or laid out anew, adds only its new nights', async () => {
  const s = await league();
  const [dee, eve] = [await club.member('Dee'), await club.member('Eve')];
  await s.play([dee, eve]);
  const first = 'Player,8 Jan,1 Jun,1/1/1999\nDee,1,1,1\nEve,2,2,2';
  expect(fates(await s.import(first))).toEqual(['new', 'same', 'outside']);
  expect(await s.import(first)).toMatchObject({ importId: null });
  expect(fates(await s.import('Date,Event,Player,Place\n8 Jan,Opener,Dee,1\n,,Eve,2'))).toEqual([
    'same',
  ]);
  expect(fates(await s.import('Player,8 Jan,15 Jan\nDee,2,1\nEve,1,2'))).toEqual([
    'differs',
    'new',
  ]);
  for (const column of ['KOs', 'Multiplier', 'Entries']) {
    const corrected = `Date,Player,Place,${column}\n8 Jan,Dee,1,3\n,Eve,2`;
    expect(fates(await s.import(corrected)), column).toEqual(['differs']);
  }
  expect(await s.points()).toBe('Dee 6, Eve 3');
});

test('a preview makes no guest, and a doubtful name is nobody’s until the owner says', async () => {
  const s = await league();
  const fay = await club.member('Fay Wray');
  const text = 'Player,Week 1\nFay W.,1\nGuinevere Featherstonehaugh,2\nDealer,3';
  const { preview, tried } = ok(await previewOf(club, s.act(text)));
  expect(tried.names[1]).toMatchObject({
    name: 'Fay W.',
    holder: { playerId: null },
    alike: [{ playerId: fay }],
  });
  expect(await guests('Guinevere')).toEqual([]);

  const chosen = s.act(text, [{ name: 'Fay W.', playerId: fay }]);
  const moved = await ifStandingsAsShown(club, preview.shown, chosen);
  const { importId } = ok(await ifStandingsAsShown(club, moved.preview.shown, chosen));
  expect(await s.points()).toBe('Fay Wray 3, Guinevere Feathersto 2, Dealer (guest) 1');

  const grown = 'Player,Week 1,Week 2\nFay W.,1,2\nGuinevere Featherstonehaugh,2,1\nDealer,3,';
  expect(fates(await s.import(grown))).toEqual(['same', 'new']);
  ok(await takeBackImport(club, s.by, importId));
  expect(await s.points()).toBe('Guinevere Feathersto 2, Fay Wray 1');
  expect([await guests('Dealer'), await guests('Guinevere')]).toMatchObject([[], [{ events: 1 }]]);
  expect(await takeBackImport(club, s.by, importId)).toMatchObject({ refusal: 'no-such-import' });
});

test('a guest’s imported results go to an account, in an open season and in a closed one', async () => {
  const [closed, open] = [await league(), await league()];
  const [harry, ivy] = [await club.member('Harry'), await club.member('Ivy')];
  const { importId } = await closed.import('Player,Week 1\nHal,25\nIvy,10');
  ok(await closeSeason(club, closed.by));
  await open.import('Player,Week 1\nHal,1\nIvy,2');
  const give = async (memberId: string) =>
    giveGuestResults(club, club.adminId, { guestId: (await guests('Hal'))[0].id, memberId });
  await expect(
    club.db.sql`update private.imported_entries set place = 9 where user_id <> ${ivy}`,
  ).rejects.toThrow(/closed season/);

  expect(await give(ivy)).toMatchObject({ refusal: 'both-played', name: 'Week 1' });
  expect(await give(harry)).toEqual({ ok: true, events: 2 });
  await open.import('Player,Week 2\nHal,1\nIvy,2');
  expect([await closed.points(), await open.points()]).toEqual([
    'Harry 25, Ivy 10',
    'Harry 4, Ivy 2',
  ]);
  expect(await takeBackImport(club, closed.by, importId)).toMatchObject({
    refusal: 'season-closed',
  });
});

test('a guest who wins a ticket and then joins plays the final with it', async () => {
  const finalId = await club.event({ ticketsOnly: true, guestIds: [club.adminId] });
  const s = await league({ ticketPlaces: 1, finalId });
  await s.import('Player,Week 1\nJoan,1\nKit,2');
  const [{ playerId: guestId, guest }] = await readWholeLeaderboard(club.db.sql, await s.read());
  expect(guest).toBe(true);
  ok(await closeSeason(club, s.by));

  const userId = await club.member('Joan');
  expect(await findNextFor(club.db.sql, userId)).toBeNull();
  ok(await giveGuestResults(club, club.adminId, { guestId, memberId: userId }));
  expect(await findNextFor(club.db.sql, userId)).toBe(finalId);
  expect(await register(club, { tournamentId: finalId, userId })).toMatchObject({
    paidWith: 'ticket',
  });
});
