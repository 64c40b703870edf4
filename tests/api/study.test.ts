import { expect, test } from 'vitest';
import { practiceOperations } from '../../app/practice/api';
import { statsOperations } from '../../app/stats/api/operations';
import { closeAccount } from '../../club/members/manage';
import { findPersona } from '../../db/practice/games';
import { inHours } from '../db/club';
import { arrive, nextTurn, shove } from '../play/player';
import { useApi } from './api-room';

const api = useApi();
const { club, ok, outcome } = api;
const sit = (id: string, { id: playerId, token }) =>
  arrive(api, id, playerId, { Authorization: `Bearer ${token}` });
const untilOver = (id: string) =>
  expect.poll(async () => (await ok(`GET /tournaments/${id}`)).status).toBe('completed');

test('an event’s hands become figures, a search, a stack line and a record', async () => {
  const people = [await api.player(), await api.player()];
  const id = await club.event({
    type: 'SNG',
    seatsPerTable: 2,
    tokenPlay: true,
    actionSeconds: 600,
  });
  const event = `/tournaments/${id}`;
  for (const one of people) await ok(`POST ${event}/registration`, one);
  for (const one of people) sit(id, one).playBy(shove);
  await untilOver(id);
  const [first] = (await ok(`GET ${event}/standings`)).standings;
  const [winner, loser] = people[0].id === first.player_id ? people : people.toReversed();
  const { hands } = await ok(`GET ${event}/hands`, winner);
  const count = hands.length;

  await expect.poll(async () => (await ok('GET /me/figures', winner)).hands).toBe(count);
  const [mine, theirs] = [await ok('GET /me/figures', winner), await ok('GET /me/figures', loser)];
  expect(mine).toMatchObject({
    ...{ game: 'holdem', vpip: count, all_ins: count, showdowns: count, chips_won: 10_000 },
    results: { entries: 1, cashes: 1, knockouts: 1, spent_cents: 1100, won_cents: 2000 },
  });
  expect(mine.chips_expected + theirs.chips_expected).toBeCloseTo(0, 1);
  expect((await ok('GET /me/figures?game=omaha', winner)).hands).toBe(0);
  expect((await ok(`GET ${event}/my-stack`, loser)).hands.at(-1)).toMatchObject({
    stack: 0,
    gain: -10_000,
  });
  expect((await ok('GET /me/opponents', loser)).opponents).toMatchObject([
    { player_id: winner.id, chips_won: -10_000 },
  ]);
  expect(await ok(`GET /me/opponents/${loser.id}`, winner)).toMatchObject({
    ...{
      hands: count,
      events: 1,
      finished_ahead: 1,
      finished_behind: 0,
      knockouts: 1,
      knocked_out: 0,
    },
  });
  expect(await outcome(`GET /me/opponents/${winner.id}`, winner)).toBe('404 not_found');

  const [last] = hands;
  const cards = last.players.find((player) => player.player_id === winner.id).cards.join('');
  const star = `${event}/hands/${last.number}/star`;
  await ok(`PUT ${star}`, winner);
  const search = `GET /me/hands?cards=${cards}&opponent_id=${loser.id}&starred=true&order=pot`;
  expect((await ok(search, winner)).hands).toMatchObject([
    { tournament_id: id, pot: 20_000, hand: last },
  ]);
  await ok(`DELETE ${star}`, winner);
  expect((await ok(search, winner)).hands).toEqual([]);
  expect(await outcome(`PUT ${star}`, { token: api.admin })).toBe('409 not_your_hand');
  expect(await outcome(`PUT ${event}/hands/99999999999/star`, winner)).toBe('404 not_found');
  expect((await api.ask('GET /me/hands?cards=aces', winner)).json.error.fields.cards).toContain(
    'AKs',
  );

  const seat = `GET /players/${winner.id}/figures`;
  expect((await ok(seat, { token: undefined })).vpip).toEqual({ times: count, chances: count });
  await ok('PATCH /club', { body: { seat_figures: false } });
  expect(await outcome(seat)).toBe('409 figures_off');
  await ok('PATCH /club', { body: { seat_figures: true } });
});

test('staff choose the bots’ level and style, which reach the table', async () => {
  const id = await club.event({ actionSeconds: 600, seatsPerTable: 10 });
  const event = `/tournaments/${id}`;
  await ok(`POST ${event}/bots`, { body: { count: 5, level: 'hard', style: 'mixed' } });
  await ok(`POST ${event}/bots`, { body: { count: 1 } });
  expect(
    await outcome(`POST ${event}/bots`, { token: api.admin, body: { count: 1, level: 'expert' } }),
  ).toMatch(/^4/);
  await club.fill(id, 1);
  await ok(`POST ${event}/actions`, { body: { action: 'start_now' } });
  const seated = () => club.db.sql`
    select user_id, play_state -> 'persona' as persona from tournament_entries
    where tournament_id = ${id} and play_state is not null`;
  await expect.poll(seated).toHaveLength(7);
  const told = (await seated()).filter(({ persona }) => persona);
  expect(told.map(({ persona }) => `${persona.level} ${persona.style}`).sort()).toEqual(
    ['aggressive', 'balanced', 'loose', 'passive', 'tight'].map((style) => `hard ${style}`),
  );
  expect(await findPersona(club.db.sql, id, told[0].userId)).toEqual(told[0].persona);
  await expect
    .poll(() => outcome(`POST ${event}/actions`, { token: api.admin, body: { action: 'pause' } }))
    .toBe('200');
});

test('practice is free, one game at a time, and in no list, result or season', async () => {
  const member = await api.player();
  const day = (hours: number) => inHours(hours).toISOString().slice(0, 10);
  const season = await ok('POST /seasons', {
    body: {
      name: 'Winter',
      first_day: day(-48),
      last_day: day(48),
      event_types: ['SNG'],
      min_entries: 2,
    },
  });
  const start = () => ok('POST /me/practice', { ...member, body: { level: 'easy' } });
  const taps = await Promise.all([start(), start()]);
  const id = taps[0].tournament_id;
  expect(taps.map((tap) => `${tap.tournament_id} ${tap.resumed}`).sort()).toEqual([
    `${id} false`,
    `${id} true`,
  ]);
  expect(await ok(`GET /tournaments/${id}`)).toMatchObject({ entries: 6, buy_in_cents: 0 });
  expect((await ok('GET /tournaments')).tournaments.map((event) => event.id)).not.toContain(id);

  const seat = sit(id, member);
  await nextTurn([seat]);
  seat.playBy(shove);
  await untilOver(id);
  await expect
    .poll(async () => (await ok('GET /me/figures?practice=true', member)).hands)
    .toBeGreaterThan(0);
  expect(await ok('GET /me/figures', member)).toMatchObject({
    hands: 0,
    results: { entries: 0, knockouts: 0 },
  });
  expect((await ok('GET /me/hands', member)).hands).toEqual([]);
  expect((await ok(`GET /players/${member.id}/figures`)).hands).toBe(0);
  expect((await ok(`GET /players/${member.id}/results`)).results).toEqual([]);
  expect(
    await club.db
      .sql`select from private.season_results where season_id = ${season.id} and tournament_id = ${id}`,
  ).toHaveLength(0);
  expect(await club.balance(member.id)).toBe(100_000);
});

test('practice begun afresh ends the game that was under way', async () => {
  const member = await api.player();
  const start = async () =>
    (await ok('POST /me/practice', { ...member, body: { afresh: true } })).tournament_id;
  const id = await start();
  await nextTurn([sit(id, member)]);
  expect(await start()).not.toBe(id);
  await expect.poll(async () => (await ok(`GET /tournaments/${id}`)).status).toBe('cancelled');
});

test('a practice game does not keep its player from leaving the club', async () => {
  const member = await api.player();
  const { tournament_id: id } = await ok('POST /me/practice', { ...member, body: {} });
  await nextTurn([sit(id, member)]);
  expect(await closeAccount(club, member.id)).toEqual({ ok: true });
});

test('the tests above have had a real answer from every operation', () => {
  api.expectAnswered([...statsOperations, ...practiceOperations]);
});
