import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { seasonAdminOperations } from '../../app/seasons/api/manage';
import { seasonOperations } from '../../app/seasons/api/operations';
import { clubOperations } from '../../app/settings/api/operations';
import { templateOperations } from '../../app/templates/api/operations';
import { register } from '../../club/entries/register';
import { adjustPoints } from '../../club/seasons/points';
import { createSeason } from '../../club/seasons/save';
import { lockSeasons } from '../../db/seasons/season';
import { lockSchedule } from '../../db/tournaments/satellites';
import { inHours, ok } from '../db/club';
import { dealer, settleAll } from '../db/dealer';
import { useApi } from './api-room';

const api = useApi();
const send = (line: string, body?: unknown) => api.ok(line, { body });
const outcome = (line: string, body?: unknown) => api.outcome(line, { token: api.admin, body });
const errorOf = async (line: string, body: unknown) =>
  (await api.ask(line, { token: api.admin, body })).json.error;
const wrongKeys = async (line: string, body: unknown) =>
  Object.keys((await errorOf(line, body)).fields).sort();

test('anybody reads a season, its events and its leaderboard, a page at a time', async () => {
  const { adminId } = api.club;
  const terms = { name: 'Always', firstDay: '2020-01-01', lastDay: '2999-12-31' };
  const { id } = ok(await createSeason(api.club, adminId, terms));
  const event = await api.club.event();
  const players = await api.club.members(2);
  for (const [index, playerId] of players.entries()) {
    const adjustment = { id: randomUUID(), playerId, points: 250 - index, reason: 'Carried over' };
    ok(await adjustPoints(api.club, { adminId, seasonId: id }, adjustment));
  }
  const get = async (path: string) => (await api.ask(`GET /seasons${path}`)).json;

  const season = await get(`/${id}`);
  expect(season).toMatchObject({
    status: 'running',
    formula: 'square_root',
    last_day: '2999-12-31',
  });
  expect(await get('')).toEqual({ seasons: [season], next_cursor: null });
  expect((await get(`/${id}/tournaments`)).tournaments).toMatchObject([{ id: event }]);

  const first = await get(`/${id}/standings?limit=1`);
  expect(first.standings).toMatchObject([
    { place: 1, player_id: players[0], points_hundredths: 250 },
  ]);
  expect(await get(`/${id}/standings?cursor=${first.next_cursor}`)).toMatchObject({
    standings: [{ place: 2, player_id: players[1] }],
    next_cursor: null,
  });
  expect(await get(`/${id}/standings/${players[1]}`)).toMatchObject({
    results: [],
    adjustments: [{ points_hundredths: 249, reason: 'Carried over' }],
  });
  for (const path of [event, `${id}/standings/${adminId}`]) {
    expect((await api.ask(`GET /seasons/${path}`)).status).toBe(404);
  }
  expect(await get(`/${id}/race`)).toMatchObject({
    events: [],
    players: [{ player_id: players[0] }, {}],
  });
  expect((await api.ask('GET /champions')).json).toEqual({ seasons: [], next_cursor: null });
  api.expectAnswered(seasonOperations);
});

test('a season is made, changed in part and deleted', async () => {
  const days = { first_day: '2020-01-01', last_day: '2999-12-31' };
  const terms = { name: 'Winter', ...days, formula: 'linear', best_of: 5, event_types: ['SNG'] };
  const made = await send('POST /seasons', { ...terms, knockout_points_hundredths: 50 });
  expect(made).toMatchObject({ ...terms, knockout_points_hundredths: 50, min_entries: 2 });
  const season = `/seasons/${made.id}`;
  const changes = [{ formula: 'square_root' }, { best_of: null }];
  await api.together(lockSeasons, `PATCH ${season}`, changes);
  expect(await send(`GET ${season}`)).toEqual(Object.assign(made, ...changes));
  expect(await wrongKeys(`PATCH ${season}`, { last_day: '2019-01-01' })).toEqual(['last_day']);
  expect(await wrongKeys('POST /seasons', { ...days, best_of: 0 })).toEqual(['best_of', 'name']);

  const event = await api.club.event();
  const listed = async (query = '') =>
    (await send(`GET ${season}/tournaments${query}`)).tournaments.find(({ id }) => id === event);
  expect([await listed(), (await listed('?left_out=true')).counts]).toEqual([undefined, false]);
  await send(`PUT ${season}/tournaments/${event}`, { counts: true });
  expect((await listed()).counts).toBe(true);
  expect(await outcome(`PUT ${season}/tournaments/${made.id}`, { counts: true })).toBe(
    '409 not_in_season',
  );

  await send(`DELETE ${season}`);
  expect(await outcome(`PATCH ${season}`, {})).toBe('404 not_found');
});

test('a club’s own points are previewed, and saved only on the figures that were shown', async () => {
  const event = await api.club.event({ pointsMultiplier: 2 });
  await api.club.db.sql`update tournaments set starts_at = '2010-05-01' where id = ${event}`;
  const [ann, bob] = await api.club.members(2);
  for (const userId of [ann, bob]) ok(await register(api.club, { tournamentId: event, userId }));
  await dealer(api.club.db, event).seat();
  await dealer(api.club.db, event).finish([bob], [ann]);
  await settleAll(api.club);
  const pointsIn = (rows) => rows.map((row) => (row.after ?? row).points_hundredths);

  const table = [{ from_entries: 2, points_hundredths: [1000], rest_points_hundredths: 100 }];
  const terms = {
    name: 'Own',
    first_day: '2010-01-01',
    last_day: '2010-12-31',
    formula: 'table',
    points_table: table,
  };
  const first = await send('POST /seasons/preview', terms);
  expect(pointsIn(first.seasons[0].standings)).toEqual([2000, 200]);
  const made = await send('POST /seasons', { ...terms, digest: first.digest });
  expect(made).toMatchObject(terms);

  const [season, change] = [`/seasons/${made.id}`, { attendance_points_hundredths: 50 }];
  const { digest } = await send(`POST ${season}/preview`, change);
  const tripled = await send(`POST /tournaments/${event}/multiplier/preview`, { multiplier: 3 });
  await send(`PUT /tournaments/${event}/multiplier`, { multiplier: 3, digest: tripled.digest });
  expect(await outcome(`PATCH ${season}`, { ...change, digest })).toBe('409 standings_changed');
  expect(pointsIn((await send(`GET ${season}/standings`)).standings)).toEqual([3000, 300]);
  expect(await wrongKeys(`PUT /tournaments/${event}/multiplier`, { multiplier: 1.234 })).toEqual([
    'multiplier',
  ]);
  expect(await wrongKeys(`PATCH ${season}`, { points_table: [...table, ...table] })).toEqual([
    'points_table',
  ]);
});

test('past results are previewed, imported once, and taken back', async () => {
  const terms = {
    name: 'Moved',
    first_day: '2011-01-01',
    last_day: '2011-12-31',
    formula: 'linear',
  };
  const season = `/seasons/${(await send('POST /seasons', terms)).id}`;
  const player = await api.club.member('Zed Zebedee');
  const text = 'Player,3/4/2011\nZed Z,1\nYan,2';
  const first = await send(`POST ${season}/imports/preview`, { text });
  expect(first.names[1]).toMatchObject({
    holder: { player_id: null },
    alike: [{ player_id: player }],
  });
  expect(first.notes.join()).toMatch(/3 Apr 2011/);

  const sheet = { text, date_order: 'month_first', names: [{ name: 'Zed Z', player_id: player }] };
  expect(await outcome(`POST ${season}/imports`, { ...sheet, digest: first.digest })).toBe(
    '409 standings_changed',
  );
  const { id } = await send(`POST ${season}/imports`, sheet);
  expect(await send(`POST ${season}/imports`, sheet)).toMatchObject({
    id: null,
    nights: [{ fate: 'same' }],
  });
  expect(await send(`GET ${season}/standings/${player}`)).toMatchObject({
    results: [],
    imported_results: [{ day: '2011-03-04', place_points_hundredths: 200 }],
  });
  expect((await send(`GET ${season}/imports`)).imports).toMatchObject([{ id, results: 2 }]);
  expect(await wrongKeys(`POST ${season}/imports`, { text: 'Hello' })).toEqual(['text']);
  await send(`DELETE ${season}/imports/${id}`);
  expect(await outcome(`DELETE ${season}/imports/${id}`)).toBe('404 not_found');
});

test('a season closes once, as it was previewed, and its winner follows it to another final', async () => {
  const terms = {
    name: 'Spring',
    first_day: '2020-01-01',
    last_day: '2020-06-30',
    ticket_places: 1,
  };
  const season = `/seasons/${(await send('POST /seasons', terms)).id}`;
  const [ann, bob] = await api.club.members(2);
  const adjust = `POST ${season}/adjustments`;
  const gift = { id: randomUUID(), player_id: ann, points_hundredths: 100, reason: 'A slip' };
  expect(await send(adjust, gift)).toMatchObject({ place: 1, points_hundredths: 100 });
  expect(await outcome(adjust, gift)).toBe('409 already_done');
  expect(await wrongKeys(adjust, { ...gift, points_hundredths: 0 })).toEqual(['points_hundredths']);
  expect((await send(`GET ${season}/closing`)).obstacle.code).toBe('no_final');
  expect(await outcome(`POST ${season}/closing`)).toBe('409 no_final');

  const [first, second] = [await api.club.event(), await api.club.event()];
  await send(`PATCH ${season}`, { final_id: first });
  const early = await send(`GET ${season}/closing`);
  expect(early).toMatchObject({ winners: [{ player_id: ann }], obstacle: null });
  await send(adjust, { player_id: bob, points_hundredths: 101, reason: 'Carried over' });
  expect(await outcome(`POST ${season}/closing`, { digest: early.digest })).toBe(
    '409 winners_changed',
  );

  const close = { body: { digest: (await send(`GET ${season}/closing`)).digest }, key: 'spring' };
  const closed = await api.ok(`POST ${season}/closing`, close);
  expect(closed).toMatchObject({ status: 'closed', winner_ids: [bob] });
  expect(await api.ok(`POST ${season}/closing`, close)).toEqual(closed);
  for (const line of [`POST ${season}/closing`, `GET ${season}/closing`, `DELETE ${season}`]) {
    expect(await outcome(line)).toBe('409 season_closed');
  }

  expect(await outcome(`POST ${season}/final`, { final_id: second })).toBe('409 final_stands');
  await api.club.cancel(first);
  expect((await send(`POST ${season}/final`, { final_id: second })).winner_ids).toEqual([bob]);
  const { standings } = await send(`GET /tournaments/${second}/standings`);
  expect([standings.map(({ player_id }) => player_id), await api.club.balance(bob)]).toEqual([
    [bob],
    100_000,
  ]);
  api.expectAnswered(seasonAdminOperations);
});

/** Every week on the day after tomorrow, so that one event is made and no change of time passes it. */
function weekly(time: string) {
  const day = inHours(48);
  const from = day.toISOString().slice(0, 10);
  return { cadence: 'weekly', weekdays: [day.getUTCDay() || 7], time, from };
}

async function nextEvent(template: string) {
  const made = async () => (await send(`GET ${template}`)).next_tournament_id;
  await expect.poll(made).not.toBeNull();
  return `/tournaments/${await made()}`;
}

test('a template makes events with its settings, and a new schedule asks what becomes of them', async () => {
  await send('PATCH /club', { time_zone: 'UTC', scheduled_events: 'keep' });
  const settings = {
    ...{ name: 'Weekly', structure_id: api.club.structureId, buy_in_cents: 500, bounty_cents: 100 },
    ...{
      prize_plan: { kind: 'percentages', basis_points: [7000, 3000] },
      guest_ids: [api.club.adminId],
    },
  };
  const recurrence = weekly('20:00');
  const made = await send('POST /templates', {
    settings: { ...settings, password: 'open' },
    recurrence,
  });
  const startsAt = (time: string) => `${recurrence.from}T${time}:00.000Z`;
  expect(made).toMatchObject({
    settings,
    recurrence,
    lead_days: 7,
    next_starts_at: startsAt('20:00'),
  });
  const template = `/templates/${made.id}`;
  const event = await nextEvent(template);
  expect(await send(`GET ${event}/settings`)).toEqual({
    ...made.settings,
    starts_at: startsAt('20:00'),
  });

  const changes = [{ settings: { name: 'Later' } }, { settings: { buy_in_cents: 600 } }];
  await api.together(lockSchedule, `PATCH ${template}`, changes);
  const changed = { ...made.settings, name: 'Later', buy_in_cents: 600, has_password: true };
  expect((await send('GET /templates')).templates.map((one) => one.settings)).toEqual([changed]);

  const later = { recurrence: weekly('21:00'), paused: true };
  expect(await errorOf(`PATCH ${template}`, later)).toMatchObject({
    code: 'schedule_clash',
    message: expect.stringMatching(/Weekly starts .* and would move to/),
  });
  expect(await send(`GET ${template}`)).toMatchObject({ recurrence, paused: false });
  expect(await send(`PATCH ${template}`, { ...later, scheduled_events: 'move' })).toMatchObject(
    later,
  );
  expect(await send(`GET ${event}`)).toMatchObject({
    name: 'Weekly',
    starts_at: startsAt('21:00'),
  });
  expect((await send(`PATCH ${template}`, { paused: false })).paused).toBe(false);

  const brief = { name: 'Feeder', structure_id: api.club.structureId, type: 'SATELLITE' };
  const feeding = { settings: brief, recurrence: weekly('18:00'), target_template_id: made.id };
  const feeder = `/templates/${(await send('POST /templates', feeding)).id}`;
  expect(event).toContain((await send(`GET ${await nextEvent(feeder)}`)).target_id);
  const both = { settings: { target_id: event.split('/')[2] } };
  expect(await wrongKeys(`PATCH ${feeder}`, both)).toEqual(['settings.target_id']);
  expect(await outcome(`DELETE ${template}`)).toBe('409 has_satellite');
  for (const path of [feeder, template]) await send(`DELETE ${path}`);
  expect([await outcome(`PATCH ${template}`, {}), await outcome(`GET ${event}`)]).toEqual([
    '404 not_found',
    '200',
  ]);
  api.expectAnswered(templateOperations);
});

test('a template that makes no sense is told which keys are wrong', async () => {
  const settings = { name: 'Nonsense', structure_id: api.club.structureId };
  const wrong = (body: object) => wrongKeys('POST /templates', { settings, ...body });
  expect(await wrong({ settings: { ...settings, bounty_cents: 5 } })).toEqual([
    'recurrence',
    'settings.bounty_cents',
  ]);
  expect(await wrong({ settings: { ...settings, starts_at: null } })).toEqual([
    'settings.starts_at',
  ]);
  expect(await wrong({ recurrence: { ...weekly('8pm'), weekdays: [] }, lead_days: 0 })).toEqual([
    'lead_days',
    'recurrence.time',
    'recurrence.weekdays',
  ]);
});

test('the club’s settings change all or nothing, and each form’s share is logged', async () => {
  await send('PATCH /club', { time_zone: 'UTC', scheduled_events: 'keep' });
  const before = await send('GET /club');
  const logged = async () =>
    (
      await api.club.db.sql`select facts ->> 'type' as type from private.admin_acts order by id`
    ).map(({ type }) => type);
  const earlier = (await logged()).length;
  const refill = { name: 'The Nuts', refill_period: 'week', refill_to_cents: 0 };
  expect(await wrongKeys('PATCH /club', refill)).toEqual(['refill_to_cents']);
  const nonsense = { time_zone: 'Mars', public_url: 'https://example.com/poker', colour: 'red' };
  expect(await wrongKeys('PATCH /club', nonsense)).toEqual(['colour', 'public_url', 'time_zone']);

  const startsAt = inHours(100);
  const event = `/tournaments/${await api.club.event({ startsAt })}`;
  const changes = {
    ...{ ...refill, refill_to_cents: 500, time_zone: 'Asia/Tokyo', sign_up: 'approval' },
    ...{ public_url: 'https://poker.example.com', director_cap_cents: 0 },
    ...{ colour: '#12805c', welcome: 'Hello', house_notes: 'No slow rolls.\nNo ratholes.' },
  };
  expect(await outcome('PATCH /club', changes)).toBe('409 schedule_clash');
  expect(await send('GET /club')).toEqual(before);
  expect(await send('PATCH /club', { ...changes, scheduled_events: 'move' })).toEqual({
    ...before,
    ...changes,
  });
  const movedMs = startsAt.getTime() - Date.parse((await send(`GET ${event}`)).starts_at);
  expect(Math.round(movedMs / 3_600_000)).toBe(9);
  expect((await logged()).slice(earlier).filter((type) => type !== 'event')).toEqual([
    ...['identity', 'look', 'address', 'access', 'allowance', 'director-cap'],
  ]);
  api.expectAnswered(clubOperations);
});
