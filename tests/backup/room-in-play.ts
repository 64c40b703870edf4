import { expect, onTestFinished } from 'vitest';
import { register } from '../../club/entries/register';
import { createTournament } from '../../club/tournaments/save';
import { audit } from '../../db/audit/audit';
import { connect } from '../../db/pool';
import { listStructures } from '../../db/structures/structures';
import type { EventInput } from '../../engine/event/settings';
import { SOCKET_PATH } from '../../live/protocol';
import { createSealer } from '../../runtime/sealing';
import { dataPaths, readDataFolder } from '../../supabase/local/data-folder';
import { inHours, ok, servicesOn } from '../db/club';
import { arrive, checkOrCall, nextTurn, shove, type Player } from '../play/player';
import { startRoom, type RoomOptions } from '../support/room';

const NAMES = ['Ann', 'Bob', 'Cyd'];
const PASSWORD = 'pocket rockets';

type Served = Awaited<ReturnType<typeof serve>>;

/** What the players saw as the room was left, and must see again wherever it is restored. */
export interface Scene {
  finishedId: string;
  runningId: string;
  comingId: string;
  players: { id: string; email: string; password: string; sees: ReturnType<typeof sightOf> }[];
  balances: { userId: string; balance: string }[];
}

export async function serve(options: RoomOptions) {
  const room = await startRoom({ ...options, env: { SHUFFLEUP_PACE: '0', ...options.env } });
  const db = connect(await room.databaseUrl(), { max: 1 });
  const stop = () => db.close().then(() => room.stop());
  onTestFinished(async () => void (await stop()));
  return { room, db, stop, socketUrl: () => room.url.replace('http', 'ws') + SOCKET_PATH };
}

/** Three members with real accounts play one event out, enter a later one, and see a flop in a third. */
export async function playToAFlop(served: Served): Promise<Scene> {
  const { room, db } = served;
  const members = [];
  for (const name of NAMES) {
    const login = { email: `${name.toLowerCase()}@example.com`, password: PASSWORD };
    const door = members.length === 0 ? room.adminLink : `${room.url}/sign-up`;
    const headers = await enter(door, { ...login, name });
    const [{ id }] = await db.sql`select id from profiles where display_name = ${name}`;
    members.push({ id, login, headers });
  }

  const structureId = (await listStructures(db.sql))[0].id;
  const sealer = createSealer(
    (await readDataFolder(dataPaths(room.dataDir))).secrets.sealingSecret,
  );
  async function event(input: Partial<EventInput>) {
    const usual = { structureId, buyInCents: 1000, feeCents: 100, actionSeconds: 600 };
    const extras = { bountyCents: 400, progressiveBounty: true, checkableShuffle: true };
    const { id } = ok(
      await createTournament(servicesOn(db, sealer), { ...usual, ...extras, ...input }),
    );
    for (const member of members)
      ok(await register(servicesOn(db), { tournamentId: id, userId: member.id }));
    return id;
  }
  const sitDown = (id: string) => members.map((m) => arrive(served, id, m.id, m.headers));
  const sitAndGo = { type: 'SNG', startsAt: null, maxPlayers: NAMES.length } as const;

  // Not checkable, so that its cards can be read only with the key.
  const finishedId = await event({ name: 'Last week', ...sitAndGo, checkableShuffle: false });
  await playOut(served, finishedId, sitDown(finishedId));
  const comingId = await event({ name: 'Some day', startsAt: inHours(24 * 300) });
  const runningId = await event({ name: 'Tonight', ...sitAndGo });
  const seats = sitDown(runningId);
  for (let calls = 0; calls < NAMES.length; calls++) {
    const [player] = await nextTurn(seats);
    const { legal, number } = player.table().turn;
    expect(await player.send(player.command(checkOrCall(legal)))).toBeNull();
    await expect.poll(() => player.table().turn?.number ?? 0).toBeGreaterThan(number);
  }
  await nextTurn(seats);

  const players = members.map(({ id, login }, n) => ({ id, ...login, sees: sightOf(seats[n]) }));
  expect(players[0].sees.board).toHaveLength(3);
  expect(players[0].sees.cards).toHaveLength(2);
  return { finishedId, runningId, comingId, players, balances: await balancesOf(served) };
}

/** The members sign in, find the hand as they left it, and play the event to its end. */
export async function finishScene(served: Served, scene: Scene): Promise<void> {
  const { room } = served;
  expect(await balancesOf(served)).toEqual(scene.balances);
  const signedIn = [];
  for (const { id, email, password } of scene.players) {
    const headers = await enter(`${room.url}/sign-in`, { email, password });
    const history = await fetch(`${room.url}/tournaments/${scene.finishedId}/hands.txt`, {
      headers,
    });
    expect(await history.text()).toMatch(/Dealt to \w+ \[\w\w \w\w\]/);
    signedIn.push({ id, headers });
  }
  const seats = signedIn.map(({ id, headers }) => arrive(served, scene.runningId, id, headers));
  await nextTurn(seats);
  expect(seats.map(sightOf)).toEqual(scene.players.map(({ sees }) => sees));

  await playOut(served, scene.runningId, seats);
  const revealed = () => served.db.sql`
    select from private.shuffles where tournament_id = ${scene.runningId} and revealed_secret <> ''`;
  await expect.poll(revealed).toHaveLength(1);
  expect((await fetch(`${room.url}/tournaments/${scene.comingId}`)).status).toBe(200);
  expect(await audit(served.db)).toEqual([]);
  expect(room.process.output.stderr).not.toContain('"level":"error"');
}

async function enter(url: string, fields: Record<string, string>): Promise<{ cookie: string }> {
  const body = new URLSearchParams(fields);
  const { status, headers } = await fetch(url, { method: 'POST', body, redirect: 'manual' });
  expect(status, url).toBe(302);
  return { cookie: headers.get('set-cookie').split(';')[0] };
}

async function playOut({ db }: Served, id: string, seats: Player[]): Promise<void> {
  for (const seat of seats) seat.playBy(shove);
  const completed = () =>
    db.sql`select from tournaments where id = ${id} and settled_at is not null`;
  await expect.poll(completed, { timeout: 100_000 }).toHaveLength(1);
}

function sightOf(player: Player) {
  const { hand, own, turn } = player.table();
  return { hand: hand.number, board: hand.board, cards: own.cards, seatToAct: turn.legal.seat };
}

async function balancesOf({ db }: Served): Promise<Scene['balances']> {
  return [...(await db.sql`select user_id, balance from wallets order by user_id`)];
}
