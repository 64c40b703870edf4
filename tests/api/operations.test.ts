import { readFile } from 'node:fs/promises';
import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { OPERATIONS } from '../../app/api';
import { broadcastOperations } from '../../app/broadcast/api';
import { chatOperations } from '../../app/chat/api';
import { chipOperations } from '../../app/entries/api/chips';
import { guestOperations } from '../../app/guests/api';
import { inPersonOperations } from '../../app/in-person/api/operations';
import { integrityOperations } from '../../app/integrity/api/operations';
import { noteOperations } from '../../app/notes/api';
import { pictureOperations } from '../../app/pictures/api';
import { practiceOperations } from '../../app/practice/api';
import { seasonAdminOperations } from '../../app/seasons/api/manage';
import { seasonOperations } from '../../app/seasons/api/operations';
import { clubOperations } from '../../app/settings/api/operations';
import { statsOperations } from '../../app/stats/api/operations';
import { templateOperations } from '../../app/templates/api/operations';
import { updateClub } from '../../db/settings/club';
import { inHours } from '../db/club';
import { SCHEMA_FILE } from '../play/frame-schema';
import { arrive, checkOrCall, nextTurn, shove } from '../play/player';
import { useApi } from './api-room';

const api = useApi();
const { club, ok, outcome } = api;
const asAdmin = (line: string, body?: unknown) => outcome(line, { token: api.admin, body });
/** Each of these has a file of its own, which ends with the same check as this one. */
const TESTED_ELSEWHERE = [
  ...chipOperations,
  ...guestOperations,
  ...inPersonOperations,
  ...seasonOperations,
  ...seasonAdminOperations,
  ...templateOperations,
  ...clubOperations,
  ...integrityOperations,
  ...broadcastOperations,
  ...statsOperations,
  ...practiceOperations,
  ...chatOperations,
  ...noteOperations,
  ...pictureOperations,
];
const LEVELS = [
  { level: 1, small: 10, big: 20, ante: 0, duration: 10 },
  { break: true, duration: 5 },
  { level: 2, small: 20, big: 40, ante: 40, duration: 10 },
];

function create(settings = {}) {
  const usual = {
    name: 'Friday',
    structure_id: club.structureId,
    starts_at: inHours(1).toISOString(),
  };
  return ok('POST /tournaments', { body: { ...usual, ...settings } });
}

test('the document is valid OpenAPI, writes its values with underscores, and names each operation once', async () => {
  const document = await ok('GET /openapi.json');
  const validator = new Validator();
  expect(await validator.validate(document)).toEqual({ valid: true });
  expect(() => validator.resolveRefs()).not.toThrow();
  const values = JSON.stringify(document).match(/"(enum":\[[^\]]*|const":"[^"]*)/g);
  expect(values.filter((listed) => listed.includes('-'))).toEqual([]);
  const ids = new Set(api.contract.operations.map(({ operationId }) => operationId));
  expect(ids.size).toBe(OPERATIONS.length);
});

test('the socket’s schema is served as it is shipped', async () => {
  const shipped = JSON.parse(await readFile(SCHEMA_FILE, 'utf8'));
  expect(await ok('GET /socket.schema.json', { token: undefined })).toEqual(shipped);
});

test('a structure is made, changed in part and archived', async () => {
  const made = await ok('POST /structures', { body: { name: 'Deep', levels: LEVELS } });
  expect(made).toMatchObject({ levels: LEVELS, big_blind_ante: false, archived: false });
  const changes = { big_blind_ante: true, archived: true };
  await ok(`PATCH /structures/${made.id}`, { body: changes });
  expect(await ok(`GET /structures/${made.id}`)).toEqual({ ...made, ...changes });
  expect((await ok('GET /structures?archived=true')).structures).toEqual([{ ...made, ...changes }]);

  const body = { levels: [{ ...LEVELS[0], small: 30 }], archived: false };
  const { json } = await api.ask(`PATCH /structures/${made.id}`, { token: api.admin, body });
  expect(json.error.fields).toEqual({ levels: 'Row 1: The small blind is above the big blind.' });
  expect((await ok(`GET /structures/${made.id}`)).archived).toBe(true);
});

test('the club’s chips give stacks, and levels whose colour-ups are saved with them', async () => {
  const green = { value: 25, colour: 'green', count: 200 };
  const chips = [
    green,
    { value: 100, colour: 'black', count: 200 },
    { value: 500, colour: 'red', count: 100 },
  ];
  await ok('PUT /chip-set', { body: { chips: chips.toReversed() } });
  const twice = await api.ask('PUT /chip-set', {
    token: api.admin,
    body: { chips: [green, green] },
  });
  expect(twice.json.error.fields.chips).toMatch(/same value/);
  expect(await ok('GET /chip-set')).toEqual({ chips });

  const body = { players: 10, starting_stack: 5000, minutes: 180, use_chip_set: true };
  const { levels, stack } = await ok('POST /structures/generate', { body });
  expect(stack.map(({ count }) => count)).toEqual([8, 8, 8]);
  expect(levels).toContainEqual({ break: true, duration: 10, retires: [25] });
  expect((await ok('POST /structures', { body: { name: 'Live', levels } })).levels).toEqual(levels);
  const crowd = { token: api.admin, body: { ...body, players: 500 } };
  expect(await api.outcome('POST /structures/generate', crowd)).toBe('409 too_few_chips');
});

test('two changes of one structure at once both hold', async () => {
  const made = await ok('POST /structures', { body: { name: 'Slow', levels: LEVELS } });
  const changes = [{ name: 'Slower' }, { levels: LEVELS.slice(0, 1) }];
  const lock = (tx) => tx`select from blind_structures where id = ${made.id} for update`;
  await api.together(lock, `PATCH /structures/${made.id}`, changes);
  expect(await ok(`GET /structures/${made.id}`)).toEqual(Object.assign(made, ...changes));
});

test('settings read back as they were given, and a change leaves the rest alone', async () => {
  const open = {
    ...{ name: '<b>Late</b>', type: 'MTT', buy_in_cents: 500, entry_fee_cents: 50 },
    ...{ guaranteed_cents: 9000, starting_stack: 3000, seats_per_table: 6, min_players: 3 },
    ...{ max_players: 40, late_reg_seconds: 600, max_re_entries: 2, action_seconds: 15 },
    ...{ time_bank_seconds: 5, disconnect_seconds: 7, hourly_breaks: true, token_play: true },
    ...{ bounty_cents: 200, progressive_bounty: true, allow_deals: false, rebuy_seconds: 300 },
    ...{ max_rebuys: 2, rebuy_cents: 400, rebuy_chips: 2000, rebuy_threshold: 1000 },
    ...{ add_on_cents: 300, add_on_chips: 4000, add_on_seconds: 60 },
    prize_plan: { kind: 'percentages', basis_points: [7000, 3000] },
  };
  const guests = { guest_ids: [club.adminId] };
  const { id } = await create({ ...open, ...guests, password: 'open sesame' });
  const before = await ok(`GET /tournaments/${id}/settings`);
  expect(before).toMatchObject({ ...open, ...guests, has_password: true });

  const seen = await ok(`GET /tournaments/${id}`, { token: undefined });
  expect(seen).toMatchObject({ ...open, has_password: true, guests_only: true });
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${club.adminId}|sesame|"password`));

  await Promise.all([
    ok(`PATCH /tournaments/${id}`, { body: { name: 'Later' } }),
    ok(`PATCH /tournaments/${id}`, { body: { password: null } }),
  ]);
  const after = await ok(`GET /tournaments/${id}/settings`);
  expect(after).toEqual({ ...before, name: 'Later', has_password: false });

  const body = { starts_at: '2001-01-01T00:00:00+02:00', late_reg_seconds: 0 };
  const { json } = await api.ask(`PATCH /tournaments/${id}`, { token: api.admin, body });
  expect(Object.keys(json.error.fields).sort()).toEqual(['max_re_entries', 'starts_at']);
});

test('the floor enters and withdraws players, and a cancelled event refunds them', async () => {
  const [ann, bob] = await club.members(2);
  const event = `/tournaments/${(await create({ buy_in_cents: 1000 })).id}`;
  for (const id of [ann, bob]) await ok(`POST ${event}/registrations/${id}`);
  await ok(`DELETE ${event}/registrations/${bob}`);
  expect((await ok(`POST ${event}/bots`, { body: { count: 2 } })).entries).toBe(3);
  const raise = { action: 'raise_guarantee', guaranteed_cents: 5000 };
  expect((await ok(`POST ${event}/actions`, { body: raise })).prize_pool_cents).toBe(5000);
  expect(await asAdmin(`POST ${event}/actions`, { action: 'pause' })).toBe('409 not_started');
  expect([await club.balance(ann), await club.balance(bob)]).toEqual([99_000, 100_000]);

  const refund = { how: 'refund' };
  expect((await ok(`POST ${event}/cancellation`, { body: refund })).status).toBe('cancelled');
  expect(await asAdmin(`POST ${event}/cancellation`, refund)).toBe('409 event_over');
  await expect.poll(() => club.balance(ann)).toBe(100_000);
});

test('a cancelled target’s satellites go where they are sent, and else are cancelled', async () => {
  const target = (hours: number) => club.event({ buyInCents: 4321, startsAt: inHours(hours) });
  const [first, second] = [await target(5), await target(9)];
  const feeder = await club.event({ type: 'SATELLITE', targetId: first });
  const cancel = (id: string, satellites?: string) =>
    asAdmin(`POST /tournaments/${id}/cancellation`, { how: 'refund', satellites });
  expect(await cancel(first, 'next')).toBe('409 no_such_target');
  expect(await cancel(first, second)).toBe('200');
  expect(await ok(`GET /tournaments/${feeder}`)).toMatchObject({
    target_id: second,
    status: 'registering',
  });
  expect(await cancel(second)).toBe('200');
  expect((await ok(`GET /tournaments/${feeder}`)).status).toBe('cancelled');
});

test('an event is played, and its hands show each reader only the cards that they saw', async () => {
  const people = [await api.player(), await api.player()];
  const terms = {
    buy_in_cents: 1000,
    token_play: true,
    action_seconds: 600,
    late_reg_seconds: 600,
  };
  const { id } = await create(terms);
  const event = `/tournaments/${id}`;
  for (const { token } of people) await ok(`POST ${event}/registration`, { token });
  const act = (body: unknown) => ok(`POST ${event}/actions`, { body });
  await act({ action: 'start_now' });

  const seats = people.map((one) =>
    arrive(api, id, one.id, { Authorization: `Bearer ${one.token}` }),
  );
  const [first] = await nextTurn(seats);
  const dealt = seats.map((seat) => seat.table().own);
  expect((await ok('GET /me', people[0])).playing_in).toEqual([id]);
  expect(await outcome(`GET ${event}/hands/1`, people[0])).toBe('404 not_found');
  expect(await first.send(first.command({ type: 'fold' }))).toBeNull();
  await expect.poll(() => outcome(`GET ${event}/hands/1`)).toBe('200');

  const cardsSeenBy = async (token?: string) => {
    const { players } = await ok(`GET ${event}/hands/1`, { token });
    return people.map((one) => players.find((player) => player.player_id === one.id).cards);
  };
  expect(await cardsSeenBy(people[0].token)).toEqual([dealt[0].cards, null]);
  expect(await cardsSeenBy(people[1].token)).toEqual([null, dealt[1].cards]);
  expect(await cardsSeenBy(api.admin)).toEqual([null, null]);
  expect(await cardsSeenBy()).toEqual([null, null]);
  const hand = await ok(`GET ${event}/hands/1`, people[0]);
  expect(hand.actions.map(({ type, chips }) => `${type} ${chips}`)).toEqual([
    ...['small_blind 25', 'big_blind 50', 'fold 0', 'returned 25'],
  ]);
  expect(hand.players.map((player) => player.finishing_stack).sort()).toEqual([10_025, 9975]);
  expect((await ok(`GET ${event}/hands`, people[0])).hands).toEqual([hand]);
  expect((await ok(`GET ${event}/hands`)).hands).toEqual([]);

  // A keyed request tells the host of a late entry only after its own commit.
  const late = await club.member();
  await ok(`POST ${event}/registrations/${late}`);
  await expect
    .poll(() => asAdmin(`POST ${event}/actions`, { action: 'disqualify', member_id: late }))
    .toBe('200');
  await act({ action: 'set_level', level: 2, minutes: 5 });
  await act({ action: 'extend_registration', minutes: 1 });
  await act({ action: 'set_level', level: 9 });
  for (const seat of seats) seat.playBy(shove);
  await expect.poll(async () => (await ok(`GET ${event}`)).status).toBe('completed');

  const { standings } = await ok(`GET ${event}/standings`);
  expect(standings).toMatchObject([
    { place: 1, final: true, by_token: true },
    { place: 2, by_token: true },
    { player_id: late, status: 'disqualified', by_token: false },
  ]);
  const [winner] = standings;
  const { token } = people.find((one) => one.id === winner.player_id);
  expect(await ok(`GET ${event}/registration`, { token })).toEqual({ entries: [winner] });
  const prize = winner.prize_cents;
  expect((await ok(`GET /players/${winner.player_id}/results`)).results).toMatchObject([
    { tournament_id: id, place: 1, entries: 3, cost_cents: 1000, prize_cents: prize },
  ]);
  expect(await ok(`GET /players/${winner.player_id}`)).toMatchObject({ wins: 1, won_cents: prize });
});

test('a mixed event gives its games, and a hi-lo hand its four cards and both halves', async () => {
  const games = { game: 'mixed', rotation: ['omaha_hi_lo', 'holdem'] };
  const { id } = await create({ ...games, token_play: true, action_seconds: 600 });
  const event = `/tournaments/${id}`;
  expect(await ok(`GET ${event}`)).toMatchObject(games);
  const { json } = await api.ask(`PATCH ${event}`, { token: api.admin, body: { game: 'omaha' } });
  expect(json.error.fields).toEqual({ rotation: 'Only a mixed event changes its game by level.' });

  const people = [await api.player(), await api.player()];
  for (const { token } of people) await ok(`POST ${event}/registration`, { token });
  await ok(`POST ${event}/actions`, { body: { action: 'start_now' } });
  for (const one of people) {
    arrive(api, id, one.id, { Authorization: `Bearer ${one.token}` }).playBy(checkOrCall);
  }
  const halved = async () =>
    (await ok(`GET ${event}/hands`, people[0])).hands.find(({ pots }) => pots[0].low_winners[0]);
  await expect.poll(halved).toBeDefined();
  const { game, players, pots } = await halved();
  await ok(`POST ${event}/actions`, { body: { action: 'pause' } });

  expect(game).toBe('omaha_hi_lo');
  expect(players.find((player) => player.player_id === people[0].id).cards).toHaveLength(4);
  expect(pots[0].low_winners[0].hand).toMatch(/^[5-8](-[2-7A]){4} low$/);
  const total = (winners) => winners.reduce((sum, { chips }) => sum + chips, 0);
  expect([pots[0].winners, pots[0].low_winners].map(total)).toEqual([50, 50]);
});

test('a flight is entered by number, and a bracket gives its rounds', async () => {
  const later_starts = [1, 2].map((day) => ({ day, time: '20:00' }));
  const flights = await create({ format: 'flights', flight_levels: 3, later_starts });
  expect(flights.days.map(({ flight }) => flight)).toEqual([1, 2, 0]);
  const event = `/tournaments/${flights.id}`;
  await ok(`POST ${event}/registrations/${await club.member()}`, { body: { flight: 2 } });
  expect(await asAdmin(`POST ${event}/bots`, { count: 1, flight: 3 })).toMatch(/no_such_flight/);
  expect((await ok(`GET ${event}/standings`)).standings).toMatchObject([{ flight: 2 }]);

  const bracket = `/tournaments/${(await create({ format: 'shootout', seats_per_table: 2 })).id}`;
  for (const id of await club.members(3)) await ok(`POST ${bracket}/registrations/${id}`);
  await ok(`POST ${bracket}/actions`, { body: { action: 'start_now' } });
  const sizes = async () =>
    (await ok(`GET ${bracket}/rounds`)).tables.map(({ players }) => players.length);
  await expect.poll(sizes).toEqual([1, 2]);
  await expect.poll(() => asAdmin(`POST ${bracket}/actions`, { action: 'pause' })).toMatch(/^200/);
});

test('an admin approves, renames and suspends a member, and each act is logged', async () => {
  await updateClub(club.db.sql, { signUp: 'approval' });
  const id = await club.member('Newcomer');
  await updateClub(club.db.sql, { signUp: 'open' });
  expect((await ok('GET /members?group=pending')).members).toMatchObject([
    { id, balance_cents: 0 },
  ]);
  expect(await outcome(`GET /players/${id}`)).toBe('404 not_found');

  expect((await ok(`POST /members/${id}/approval`)).balance_cents).toBe(100_000);
  const act = (body: unknown) => asAdmin(`POST /members/${id}/actions`, body);
  expect(await act({ action: 'rename', name: 'Owner' })).toBe('409 name_taken');
  expect(await act({ action: 'rename', name: 'Regular' })).toBe('200');
  expect(await act({ action: 'suspend' })).toBe('200');
  expect(await ok(`GET /members/${id}`)).toMatchObject({ name: 'Regular', status: 'suspended' });
  expect(await club.db.sql`select from private.admin_acts where member_id = ${id}`).toHaveLength(3);
  const abdicate = { action: 'set_role', role: 'member' };
  expect(await asAdmin(`POST /members/${club.adminId}/actions`, abdicate)).toBe('409 last_admin');
});

test('credits and tickets are given, spent, asked for and refilled', async () => {
  const { id, token } = await api.player();
  const adjust = (body: object) =>
    ok(`POST /members/${id}/transfers`, { body: { reason: 'A test', ...body } });
  await adjust({ type: 'removal', amount_cents: 99_000 });
  await adjust({ type: 'ticket_grant', amount_cents: 1100 });
  const door = `/tournaments/${await club.event({ tokenPlay: true })}/registration`;
  expect((await ok(`POST ${door}`, { token })).paid_with).toBe('ticket');
  await ok(`DELETE ${door}`, { token });
  const [ticket] = (await ok('GET /me/wallet', { token })).tickets;
  expect((await adjust({ type: 'ticket_removal', ticket_id: ticket.id })).tickets).toEqual([]);

  await ok('POST /me/top-up-request', { token, body: { amount_cents: 250 } });
  const [asked] = (await ok('GET /top-up-requests')).top_up_requests;
  await ok(`POST /top-up-requests/${asked.id}/answer`, { body: { approve: true } });
  await updateClub(club.db.sql, { refillPeriod: 'day', refillToCents: 2000 });
  expect(await ok(`GET /members/${id}/wallet`)).toMatchObject({
    balance_cents: 1250,
    refill_due_cents: 750,
  });
  expect((await ok('POST /me/refill', { token })).balance_cents).toBe(2000);
  expect(await outcome('POST /me/refill', { token })).toBe('409 no_refill_due');

  const statement = await ok('GET /me/transfers', { token });
  expect(statement.transfers.map(({ kind }) => kind).join(' ')).toBe(
    'refill top_up ticket_removal refund entry ticket_grant removal starting_credits',
  );
  expect(await ok(`GET /members/${id}/transfers`)).toEqual(statement);
  await ok('DELETE /me/token', { token });
  expect(await outcome('GET /me', { token })).toBe('401 bad_token');
});

test('many members’ credits change as previewed, or not at all', async () => {
  const { id } = await api.player();
  const body = { mode: 'top_up', amount_cents: 100_500, reason: 'A new season', member_ids: [id] };
  const plan = await ok('POST /bulk-transfers/preview', { body });
  expect(plan).toMatchObject({ changes: [{ member_id: id, change_cents: 500 }], given_cents: 500 });
  const other = { ...body, amount_cents: 100_600, shown: plan.shown };
  expect(await outcome('POST /bulk-transfers', { token: api.admin, body: other })).toBe(
    '409 figures_changed',
  );
  expect(await ok('POST /bulk-transfers', { body: { ...body, shown: plan.shown } })).toEqual(plan);
  expect((await ok(`GET /members/${id}/wallet`)).balance_cents).toBe(100_500);
});

test('a walk through a list meets each row once, whatever is added on the way', async () => {
  async function walk(list: string, add: () => Promise<unknown>) {
    const ids = [];
    for (let cursor = ''; cursor !== null; await add()) {
      const page = await ok(`GET /${list}?limit=2${cursor && `&cursor=${cursor}`}`);
      ids.push(...page[list].map(({ id }) => id));
      cursor = page.next_cursor;
    }
    return ids;
  }
  for (const [list, add] of Object.entries({ tournaments: club.event, members: club.member })) {
    for (let made = 0; made < 3; made++) await add();
    const before = (await ok(`GET /${list}`))[list].map(({ id }) => id);
    const met = await walk(list, () => add());
    expect(met.slice(0, before.length)).toEqual(before);
    expect(new Set(met).size).toBe(met.length);
  }
  const { structures } = await ok('GET /structures');
  expect(await walk('structures', async () => {})).toEqual(structures.map(({ id }) => id));
});

test('the tests above have had a real answer from every operation', () => {
  api.expectAnswered(OPERATIONS.filter((one) => !TESTED_ELSEWHERE.includes(one)));
});
