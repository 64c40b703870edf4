import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { ledgerRows } from '../../app/credits/books/exports.server';
import { resultsText } from '../../app/credits/books/results-text';
import { entryState } from '../../app/entries/entry-state';
import { guestOperations } from '../../app/guests/api';
import { inPersonOperations } from '../../app/in-person/api/operations';
import { loadPodium } from '../../app/tournaments/results/load-podium.server';
import { bountiesWon } from '../../app/tournaments/results/podium-view';
import { houseMoneyLeft } from '../../club/credits/director-cap';
import { buyChips } from '../../club/entries/buy-chips';
import { register } from '../../club/entries/register';
import { renameGuest } from '../../club/guests/guests';
import { direct } from '../../club/in-person/direct';
import type { DirectorCommand } from '../../club/in-person/orders';
import { disqualifyAfterFinish, previewDisqualification } from '../../club/integrity/disqualify';
import { changeMember, closeAccount } from '../../club/members/manage';
import { createSeason } from '../../club/seasons/save';
import { createTournament } from '../../club/tournaments/save';
import { joinWaitingList } from '../../club/waiting/join';
import { IN_PERSON_CHECKS } from '../../db/audit/in-person';
import { readOverview } from '../../db/members/overview';
import { findDue, markOverdue } from '../../db/play/due';
import { readFeed } from '../../db/tournaments/feed';
import { findListing } from '../../db/tournaments/listing';
import { readAllStandings, readEntriesOf } from '../../db/tournaments/standings';
import { FORMER_MEMBER } from '../../engine/members/names';
import { noteOf } from '../../jobs/messages/wording';
import { PERSONAL_NOTICES } from '../../live/subjects';
import { ok } from '../db/club';
import { checksFailedAfter } from '../db/damage';
import { useApi } from './api-room';
import { openNight, REBUYS, SLOW } from './night';

const api = useApi();
const { club } = api;
const balances = (ids: string[]) => Promise.all(ids.map((id) => club.balance(id)));

test('nothing is paid until the result is confirmed, and what is undone is paid back', async () => {
  const night = await openNight(api, {
    name: 'paid',
    bountyCents: 400,
    lateRegSeconds: 600,
    maxReEntries: 1,
    ...REBUYS,
  });
  const notices = club.hear(PERSONAL_NOTICES);
  const [ann, bob, cyd] = await club.fill(night.id, 3);
  await night.act({ action: 'enter_guest', name: 'Walk-in' });
  await night.draw();
  expect(
    await night.try({ action: 'bust_out', entry_id: (await night.entry(ann)).entry_id, by: [] }),
  ).toBe('409 clock_not_started');
  expect(await club.act(night.id, { intent: 'resume' })).toMatchObject({ refusal: 'in-person' });
  await night.act({ action: 'start' });

  const { table, seat, entry_id } = await night.entry(ann);
  expect(await readOverview(club.db.sql, ann)).toMatchObject({
    seats: [],
    realSeats: [{ table, seat }],
  });
  expect(notices.map(({ notice }) => notice.type)).toContain('seat-changed');
  expect(notices.map(({ notice }) => notice.type)).not.toContain('seated');
  expect(
    await buyChips(club, { tournamentId: night.id, userId: ann, kind: 'rebuy' }),
  ).toMatchObject({ refusal: 'not-on-sale' });

  await night.act({ action: 'rebuy', entry_id });
  await night.bust(bob, ann);
  await night.act({ action: 'enter', player_id: bob });
  await night.bust(cyd, bob);
  expect(await balances([ann, bob, cyd])).toEqual([98_400, 97_800, 98_900]);
  await club.expectSound();

  expect([await night.undo('bust_out'), await night.undo('re_enter')]).toEqual([
    '409 entered_again',
    '409 entry_has_acts',
  ]);
  await night.act({ action: 'undo', number: (await night.read()).acts.at(-1).number });
  for (const action of ['re_enter', 'bust_out', 'rebuy']) {
    expect(await night.undo(action)).toBe('200');
    await club.expectSound();
  }
  await expect.poll(() => balances([ann, bob, cyd]), SLOW).toEqual([98_900, 98_900, 98_900]);

  await night.bust(cyd, 'Walk-in');
  await night.bust('Walk-in', bob);
  await night.bust(bob, ann);
  const early = `
    insert into tournament_debts (tournament_id, entry_id, kind, amount) values (@paid, '${entry_id}', 'prize', 1)`;
  expect(await checksFailedAfter(club.db, early)).toContain('unconfirmed-result-pays-nothing');
  expect(await balances([ann, bob, cyd])).toEqual([98_900, 98_900, 98_900]);
  await night.confirm();
  expect(await balances([ann, bob, cyd])).toEqual([98_900 + 2400 + 800, 98_900 + 400, 98_900]);
  const podium = await loadPodium(club.db.sql, await findListing(club.db.sql, night.id));
  expect(podium.places.map(bountiesWon)).toEqual([
    '+\u00a08 in bounties',
    '4 in bounties',
    '4 in bounties',
  ]);

  const damage = {
    'recorded-event-moves-no-credits':
      'update tournaments set recorded_only = true where id = @paid',
    'bust-outs-follow-the-director':
      'update tournament_entries set out_order = 4 - out_order where tournament_id = @paid',
    'guest-has-no-wallet':
      'update tournament_entries set guest_id = user_id where tournament_id = @paid',
  };
  for (const [check, sql] of Object.entries(damage))
    expect(await checksFailedAfter(club.db, sql)).toContain(check);
  expect(Object.keys(IN_PERSON_CHECKS)).toHaveLength(Object.keys(damage).length + 1);

  // The house staked the guest, so the account that takes the result has won no credits by it.
  const heir = await club.member();
  const [guest] = (await api.ok('GET /guests?search=walk')).guests;
  await api.ok(`POST /guests/${guest.id}/member`, { body: { member_id: heir } });
  expect(await api.ok(`GET /players/${heir}`)).toMatchObject({
    events: 1,
    spent_cents: 0,
    won_cents: 0,
  });
  const [event, own] = [
    await findListing(club.db.sql, night.id),
    await readEntriesOf(club.db.sql, night.id, heir),
  ];
  expect(entryState(event, own, { roundTables: [] })).toMatchObject({
    headline: 'You finished 3rd of 4',
    detail: expect.stringContaining('as a guest'),
  });
});

test('a repeat and a second director record nothing twice, and the draw can be undone', async () => {
  const night = await openNight(api, {
    ...REBUYS,
    maxRebuys: 5,
    bountyCents: 400,
    progressiveBounty: true,
  });
  const [ann, bob, cyd] = await club.fill(night.id, 3);
  await night.draw();
  await night.act({ action: 'undo_draw' });
  expect(await api.ok(`GET /tournaments/${night.id}`)).toMatchObject({
    status: 'registering',
    entries: 3,
  });
  await club.expectSound();
  await night.draw();
  await night.act({ action: 'start' });

  const rebuy = async (who: string) =>
    night.order({ action: 'rebuy', entry_id: (await night.entry(who)).entry_id });
  const [tap, other, elsewhere] = [await rebuy(ann), await rebuy(ann), await rebuy(bob)];
  expect(await Promise.all([night.send(tap), night.send(tap)])).toEqual(['200', '200']);
  expect([await night.send(other), await night.send(elsewhere)]).toEqual([
    '409 changed_meanwhile',
    '200',
  ]);
  expect(await balances([ann, bob])).toEqual([98_400, 98_400]);

  await club.adjust(cyd, 'removal', 98_900);
  expect(await night.send(await rebuy(cyd))).toBe('409 too_few_credits');
  expect(await night.try({ action: 'enter_guest', name: 'Owner' })).toBe('409 name_taken');
  expect(
    await register(club, { tournamentId: night.id, userId: await club.member() }),
  ).toMatchObject({ refusal: 'registration-closed' });
  await night.act({ action: 'enter_guest', name: 'Latecomer' });
  await night.bust(bob, ann);

  expect(await club.act(night.id, { intent: 'cancel', how: 'pay-out' })).toMatchObject({
    refusal: 'in-person',
  });
  await club.cancel(night.id);
  await expect.poll(() => balances([ann, bob, cyd]), SLOW).toEqual([100_000, 100_000, 1100]);
});

test('an event that is only recorded moves no credits, and its guest’s points go to an account', async () => {
  const terms = {
    name: 'Live league',
    firstDay: '2020-01-01',
    lastDay: '2999-12-31',
    formula: 'linear',
  } as const;
  const season = ok(await createSeason(club, club.adminId, terms));
  const night = await openNight(api, { recordedOnly: true, bountyCents: 200, ...REBUYS });
  const [ann, bob] = await club.fill(night.id, 2);
  for (const name of ['Dot', 'Eve', 'Fay']) await night.act({ action: 'enter_guest', name });
  expect(await night.try({ action: 'enter_guest', name: ' dot' })).toBe('409 already_registered');
  await night.draw();
  await night.act({ action: 'start' });
  await night.act({ action: 'rebuy', entry_id: (await night.entry(bob)).entry_id });
  for (const who of ['Fay', 'Eve']) await night.bust(who, 'Dot');

  const [fay, eve] = [await night.entry('Fay'), await night.entry('Eve')];
  await night.act({
    action: 'correct',
    entry_id: fay.entry_id,
    by: [],
    went: { when: 'with', entry_id: eve.entry_id },
  });

  const stacks = { Dot: 30_000, [ann]: 15_000, [bob]: 10_000 };
  const counts = [];
  for (const [who, chips] of Object.entries(stacks))
    counts.push({ entry_id: (await night.entry(who)).entry_id, chips });
  expect(await night.try({ action: 'deal', method: 'equal', counts: counts.slice(1) })).toBe(
    '409 counts_missing',
  );
  await night.act({ action: 'deal', method: 'equal', counts });
  const dot = (await night.entry('Dot')).player_id;
  const give = (member_id: string) =>
    api.outcome(`POST /guests/${dot}/member`, { token: api.admin, body: { member_id } });
  const heir = await club.member('Dot');
  expect(await give(heir)).toBe('409 guest_still_playing');

  const confirm = await night.order({ action: 'confirm' });
  await night.confirm();
  expect(await night.send(confirm)).toBe('409 event_over');
  const { standings } = await api.ok(`GET /tournaments/${night.id}/standings`);
  expect(standings.map(({ prize_cents }) => prize_cents)).toEqual([1500, 1500, 1500, 0, 0]);
  expect(standings.map(({ place }) => place)).toEqual([1, 2, 3, 4, 4]);
  const listing = await findListing(club.db.sql, night.id);
  const rows = await readAllStandings(club.db.sql, night.id);
  expect(rows[0].knockouts).toBe(1);
  expect(resultsText(listing, rows, { timeZone: 'UTC', url: null })).toContain('prize pool 45\n');
  expect(await balances([ann, bob])).toEqual([100_000, 100_000]);
  expect(await api.ok(`GET /players/${ann}`)).toMatchObject({
    events: 1,
    spent_cents: 0,
    won_cents: 0,
  });

  const points = async (id: string) =>
    (
      await club.db
        .sql`select points from private.season_standings where season_id = ${season.id} and user_id = ${id}`
    )[0]?.points;
  const earned = await points(dot);
  expect(earned).toBe(500);
  expect(await renameGuest(club, club.adminId, dot, 'Eve')).toMatchObject({
    refusal: 'name-taken',
  });
  ok(await renameGuest(club, club.adminId, dot, 'Dot K'));
  expect([await give(ann), await give(heir), await give(heir)]).toEqual([
    '409 both_played',
    '200',
    '404 not_found',
  ]);
  expect([await points(dot), await points(heir)]).toEqual([undefined, earned]);
  expect(JSON.stringify(await readFeed(club.db.sql, night.id))).not.toContain(dot);
});

test('a guest’s stake is the recording director’s, whoever undoes it, and the ledger files it under guests', async () => {
  const night = await openNight(api, REBUYS);
  const [dee, eli] = await club.members(2);
  for (const memberId of [dee, eli])
    ok(
      await changeMember(
        club,
        { adminId: club.adminId, memberId },
        { type: 'set-role', role: 'director' },
      ),
    );
  const left = () =>
    Promise.all([dee, eli].map((id) => houseMoneyLeft(club.db.sql, { id, role: 'director' })));
  const record = async (by: string, command: DirectorCommand) => {
    const seen = (await night.read())?.revision;
    ok(await direct(club, by, night.id, { key: randomUUID(), seen, command }));
  };
  await club.fill(night.id, 2);
  for (const guestName of ['Gus', 'Hal']) await record(dee, { type: 'enter', guestName });
  await record(eli, { type: 'enter', guestName: 'Ida' });
  expect(await left()).toEqual([98_000, 99_000]);

  const [hal] = (await api.ok('GET /guests?search=hal')).guests;
  ok(await club.act(night.id, { intent: 'unregister', memberId: hal.id }, eli));
  expect(await left()).toEqual([99_000, 99_000]);

  await night.draw();
  await night.act({ action: 'start' });
  const entryId = (await night.entry('Gus')).entry_id;
  await record(eli, { type: 'rebuy', entryId });
  expect(await left()).toEqual([99_000, 98_500]);
  await record(dee, { type: 'undo', act: (await night.read()).acts.at(-1).number });
  expect(await left()).toEqual([99_000, 99_000]);
  await record(eli, { type: 'withdraw', entryId });
  expect(await left()).toEqual([100_000, 99_000]);

  const lines = [];
  for await (const batch of ledgerRows(club.db.sql, 'UTC', { tournamentId: night.id }))
    lines.push(...batch);
  const [heading, ...rows] = lines;
  const column = (name: string) => rows.map((row) => row[heading.indexOf(name)]).filter(Boolean);
  expect(column('House: bots')).toEqual([]);
  expect(column('House: guests').slice(0, 5)).toEqual([
    '-11.00',
    '-11.00',
    '-11.00',
    '11.00',
    '-5.00',
  ]);
});

test('nobody needs credits to wait for a recorded night, or is told that it cost any', async () => {
  const id = await club.event({ format: 'in_person', recordedOnly: true, maxPlayers: 2 });
  const [, entered, broke] = [await club.fill(id, 1), ...(await club.members(2))];
  ok(await club.act(id, { intent: 'register', memberId: entered }));
  expect((await readOverview(club.db.sql, entered)).staffEntries).toMatchObject([{ costCents: 0 }]);
  await club.adjust(broke, 'removal', 100_000);
  ok(await joinWaitingList(club, { tournamentId: id, userId: broke }));
});

test('a refund to an account that was closed in mid-night goes back to the house', async () => {
  const night = await openNight(api);
  const [ann, bob] = await club.fill(night.id, 3);
  await night.draw();
  await night.act({ action: 'start' });
  expect(await closeAccount(club, bob)).toMatchObject({ refusal: 'still-playing' });
  await night.bust(bob, ann);
  ok(await closeAccount(club, bob));
  await expect.poll(async () => (await night.entry(bob)).name, SLOW).toBe(FORMER_MEMBER);
  expect(await night.undo('bust_out')).toBe('200');
  await night.act({ action: 'withdraw', entry_id: (await night.entry(bob)).entry_id });
  expect(await club.balance(bob)).toBe(0);
});

test('a disqualification after a recorded night moves no credits either', async () => {
  const night = await openNight(api, { recordedOnly: true });
  const [ann, bob] = await club.fill(night.id, 2);
  await night.draw();
  await night.act({ action: 'start' });
  await night.bust(bob, ann);
  const confirm = await night.order({ action: 'confirm' });
  expect(await night.send(confirm)).toBe('200');
  await expect
    .poll(async () => (await api.ok(`GET /tournaments/${night.id}`)).status, SLOW)
    .toBe('completed');
  expect(await night.send(confirm)).toBe('200');

  const whose = { tournamentId: night.id, playerId: ann };
  const { shown } = ok(await previewDisqualification(club, club.adminId, whose));
  ok(await disqualifyAfterFinish(club, club.adminId, whose, { reason: 'A marked deck', shown }));
  expect(await balances([ann, bob])).toEqual([100_000, 100_000]);
});

test('a template makes such events, whose messages name no credits and call nobody to a table', async () => {
  const settings = {
    name: 'Weekly live',
    structure_id: club.structureId,
    format: 'in_person',
    recorded_only: true,
  };
  const recurrence = { cadence: 'weekly', weekdays: [2, 5], time: '20:00', from: '2026-01-01' };
  await api.ok('POST /templates', { body: { settings, recurrence } });
  const made = async () => (await api.ok('GET /tournaments?search=Weekly')).tournaments[0]?.id;
  await expect.poll(made, SLOW).toBeDefined();
  const id = await made();
  const event = await findListing(club.db.sql, id);
  expect(event).toMatchObject({ format: 'in_person', recordedOnly: true });

  const won = { place: 1, prizeCents: 2000, bountiesCents: 100, seatWon: false };
  const about = {
    event: { ...event, poolCents: 2000 },
    facts: {},
    players: [{ name: 'Ann', ...won }],
  };
  for (const kind of ['started', 'results']) {
    const note = noteOf({ ...about, kind }, 'The club', won);
    expect(note.link.path).toBe(`/tournaments/${id}`);
    expect(JSON.stringify(note)).not.toMatch(/credit|blinds/);
  }
});

test('it never starts by itself, and refuses what only an online event can have', async () => {
  const { id } = await openNight(api);
  for (const late of ['1 minute', '1 hour']) {
    await club.db
      .sql`update tournaments set starts_at = now() - ${late}::interval where id = ${id}`;
    expect([await findDue(club.db.sql), await markOverdue(club.db.sql)]).toEqual([[], []]);
  }
  ok(await club.edit(id, { name: 'Renamed at the door' }));
  expect(await club.act(id, { intent: 'add-bots', count: 1 })).toMatchObject({
    refusal: 'in-person',
  });

  const problemsOf = async (settings: object) =>
    Object.keys((await createTournament(club, club.settings(settings))).problems).sort();
  const online = { checkableShuffle: true, hourlyBreaks: true, streamable: true, tokenPlay: true };
  expect(await problemsOf({ format: 'in_person', ...online })).toEqual(Object.keys(online));
  expect(await problemsOf({ format: 'in_person', type: 'SNG' })).toEqual(['format']);
  expect(await problemsOf({ format: 'in_person', recordedOnly: true, guaranteeCents: 1 })).toEqual([
    'guaranteeCents',
  ]);
  expect(await problemsOf({ recordedOnly: true })).toEqual(['recordedOnly']);
  api.expectAnswered([...inPersonOperations, ...guestOperations]);
});
