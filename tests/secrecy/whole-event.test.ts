import { expect, test } from 'vitest';
import { TABS } from '../../app/tournaments/page/event-page';
import { tableTopic } from '../../live/protocol';
import { checkOrCall, shove, type Player } from '../play/player';
import { dataPathOf, listRoutes, pathOf } from './routes';
import { useServedRoom, VISITOR, type Answer, type Person } from './served-room';
import { inAnswer, inText, onSocket, type Sighting } from './sightings';
import { leaks, readTruth, type TrueHand } from './truth';

const PASSWORD = 'pocket rockets';
const HANDS_OF_EACH_GAME = 3;

const served = useServedRoom({ SHUFFLEUP_LOG_LEVEL: 'debug', SHUFFLEUP_METRICS_PORT: '0' });

/** Somebody in the room, and all that they were sent. */
interface Witness extends Person {
  name: string;
  sockets: Player[];
  /** `finished` is the hands that had ended by then. */
  answers: { path: string; answer: Answer; finished: number[] }[];
}

const emailOf = (name: string) => `${name.toLowerCase()}.private@example.com`;

async function signUp(name: string, path = '/sign-up'): Promise<Witness> {
  const answer = await served.post(path, { name, email: emailOf(name), password: PASSWORD });
  const [cookie] = answer.headers.getSetCookie()[0].split(';');
  const [{ id }] = await served.db.sql`select id from profiles where display_name = ${name}`;
  return { id, name, headers: { cookie }, sockets: [], answers: [{ path, answer, finished: [] }] };
}

/** One more socket, which watches the lobby and every table. */
function connect(witness: Witness, event: string): Player {
  const socket = served.arrive(event, witness);
  socket.client.watch('lobby', () => {});
  for (const table of [0, 1, 2]) socket.client.watch(tableTopic(event, table), () => {});
  witness.sockets.push(socket);
  return socket;
}

/** By turns a table's hands are checked down, won by a bet on the flop, and folded round. */
function smallPot({ hand, turn: { legal } }, handsHere: number) {
  const kind = handsHere % 3;
  if (kind === 1 || (kind === 2 && hand.board.length === 0)) return checkOrCall(legal);
  return legal.call > 0 ? { type: 'fold' } : { type: 'raise', to: legal.raise.min };
}

function handsSeenBy(player: Player): number {
  const hands = player.received.map(({ own, state }) => (own ?? state?.own)?.hand);
  return new Set(hands.filter(Boolean)).size;
}

async function playUntil(players: Player[], choose, done: () => boolean): Promise<void> {
  for (;;) {
    await expect.poll(() => done() || players.some((p) => p.isToAct()), { interval: 2 }).toBe(true);
    if (done()) return;
    const due = players.filter((p) => p.isToAct());
    await Promise.all(due.map((p) => p.send(p.command(choose(p.table(), handsSeenBy(p))))));
  }
}

/** Reads every address there is, as a page, as data and as a refresh, and the hands with these numbers. */
async function browse(witnesses: Witness[], event: string, member: string, numbers: number[]) {
  const things = { event, member, structure: served.structureId };
  const patterns = (await listRoutes(served)).filter((r) => r.hasLoader).map((r) => r.pattern);
  const paths = new Set([
    ...patterns.map((pattern) => pathOf(pattern, things)),
    ...TABS.map((tab) => `/tournaments/${event}?tab=${tab}`),
    ...numbers.flatMap((n) => [`/tournaments/${event}/hands/${n}`, `/admin/hands/${n}`]),
    `/admin/member-search?search=private`,
    `/admin/books/ledger.csv?member=${member}`,
  ]);
  const read = witnesses.map(async ({ headers }) => {
    const answers = [];
    for (const path of [...paths].flatMap((each) => [each, dataPathOf(each), `/fresh${each}`])) {
      answers.push({ path, answer: await served.get(path, headers) });
    }
    return answers;
  });
  const answers = await Promise.all(read);
  const finished = (await readTruth(served)).map(({ number }) => number);
  for (const [index, witness] of witnesses.entries()) {
    witness.answers.push(...answers[index].map((each) => ({ ...each, finished })));
  }
}

async function cardsSentTo(witness: Witness, truth: TrueHand[]): Promise<Sighting[]> {
  const numberOf = (id: number) => truth.find((hand) => hand.id === id)?.number ?? null;
  const sightings = witness.sockets.flatMap(({ received }) => onSocket(received));
  for (const { path, answer, finished } of witness.answers) {
    const [, byId, named] = /(\/admin)?\/hands\/(\d+)/.exec(path) ?? [];
    const hand = byId ? numberOf(Number(named)) : Number(named) || null;
    for (const found of await inAnswer(path, answer, hand, numberOf)) {
      // A page has no business with a hand that is still in play.
      sightings.push(finished.includes(found.hand) ? found : { ...found, hand: null });
    }
  }
  return sightings;
}

/** Account settings shows a member their own address. */
const isAccountPage = ({ path }: { path: string }) => /^\/account(\.data)?$/.test(path);

/** Apart from Account settings. */
function bytesSentTo({ sockets, answers }: Witness): string {
  const pages = answers
    .filter((each) => !isAccountPage(each))
    .map(({ answer }) => [...answer.headers, answer.text]);
  return JSON.stringify([sockets.map(({ received }) => received), pages]);
}

const addressesIn = (text: string) => [...new Set(text.match(/\w+\.private(?=@|%40)/g))];

test('in a whole event of two games, nobody is sent a card that they may not see, or another’s address', async () => {
  const admin = await signUp('Owner', new URL(served.room.adminLink).pathname);
  const players: Witness[] = [];
  for (const name of ['Ann', 'Bob', 'Cyd', 'Dee', 'Eve']) players.push(await signUp(name));
  const [ann, bob] = players;
  const spectator: Witness = { ...VISITOR, name: 'A spectator', sockets: [], answers: [] };
  const everybody = [...players, spectator, admin];
  await served.post('/sign-in', { email: emailOf('Bob'), password: 'a wrong guess' });

  const event = await served.start(players, {
    seatsPerTable: 3,
    game: 'mixed',
    rotation: ['holdem', 'omaha_hi_lo'],
  });
  const seats = everybody.map((witness) => connect(witness, event)).slice(0, players.length);
  const onAFlop = (seat: Player) => seat.isToAct() && seat.table().hand.phase === 'flop';
  await playUntil(seats, smallPot, () =>
    seats.every((seat) => handsSeenBy(seat) > HANDS_OF_EACH_GAME),
  );
  const holdem = new Map(seats.map((seat) => [seat, handsSeenBy(seat)]));
  await served.post(
    `/admin/tournaments/${event}/act`,
    { intent: 'set-level', level: '2' },
    admin.headers,
  );
  await expect.poll(() => seats[0].summary().game).toBe('omaha_hi_lo');
  const wellUnderWay = () =>
    seats.every((seat) => handsSeenBy(seat) > holdem.get(seat) + HANDS_OF_EACH_GAME);
  await playUntil(seats, smallPot, () => wellUnderWay() && seats.some(onAFlop));
  await expect.poll(() => seats.filter((seat) => seat.isToAct())).toHaveLength(2);

  const live = seats.find(onAFlop).table().hand.number;
  const late = everybody.map((witness) => connect(witness, event));
  await expect
    .poll(() => late.every((socket) => socket.summary()) && late[0].table()?.own != null)
    .toBe(true);
  await browse([ann, spectator, admin], event, bob.id, [2, 3, live]);
  const handLog = `/tournaments/${event}/hand-log?table=${seats.find(onAFlop).table().number}`;
  const handLogs = new Map<Witness, Answer>();
  for (const each of everybody) handLogs.set(each, await served.get(handLog, each.headers));
  const tooSoon = await served.post('/admin/hands/1.data', { intent: 'open' }, admin.headers);
  admin.answers.push({ path: '/admin/hands/1.data', answer: tooSoon, finished: [] });
  expect(tooSoon.text).toContain('stay closed until the event has ended');

  const allIn = ({ turn }) => shove(turn.legal);
  await playUntil(seats, allIn, () => late[0].summary().state === 'finished');
  const settled = () => served.db.sql`select from tournaments where settled_at is not null`;
  await expect.poll(settled).toHaveLength(1);
  const truth = await readTruth(served);
  expect([2, live].map((number) => truth[number - 1].players[0].cards.length)).toEqual([2, 4]);
  await browse([ann, spectator, admin], event, bob.id, [2, 3, live, truth.length]);

  for (const witness of everybody) {
    const sightings = await cardsSentTo(witness, truth);
    expect(sightings.length, witness.name).toBeGreaterThan(0);
    expect(leaks(truth, witness.id, sightings), witness.name).toEqual([]);
    expect(addressesIn(bytesSentTo(witness)), witness.name).toEqual([]);

    // The dealer's log is the one address that tells of the hand in play, which was on its flop.
    const logged = (await inAnswer(handLog, handLogs.get(witness), null, () => null)).map((seen) =>
      seen.hand === live ? { ...seen, boardThen: 3 } : seen,
    );
    expect(
      logged.filter(({ hand }) => hand === live),
      witness.name,
    ).toHaveLength(3);
    expect(leaks(truth, witness.id, logged), witness.name).toEqual([]);
  }
  const onAccountPage = ({ answers }: Witness) =>
    addressesIn(
      answers
        .filter(isAccountPage)
        .map(({ answer }) => answer.text)
        .join(),
    );
  expect([ann, spectator, admin].map(onAccountPage)).toEqual([
    ['ann.private'],
    [],
    ['owner.private'],
  ]);
  const tokens = [...players, admin].map(({ headers }) => headers.cookie.split('=')[1]);
  const log = served.log();
  expect([...inText(log, 'the log'), ...addressesIn(log)]).toEqual([]);
  expect([PASSWORD, ...tokens].filter((secret) => log.includes(secret))).toEqual([]);
  expect(served.loggedErrors()).toEqual([]);

  // Metrics hold numbers only, under labels from fixed lists, and are not on the public port.
  const metrics = await (await fetch(/Metrics are at (\S+)/.exec(log)[1])).text();
  expect(metrics).toMatch(/^shuffleup_actions_total\{outcome="accepted"\} [1-9]/m);
  expect([...inText(metrics, 'the metrics'), ...addressesIn(metrics)]).toEqual([]);
  const personal = [
    PASSWORD,
    ...tokens,
    event,
    ...players.flatMap(({ id, name }) => [id, `"${name}"`]),
  ];
  expect(personal.filter((secret) => metrics.includes(secret))).toEqual([]);
  expect((await served.get('/metrics', admin.headers)).status).toBe(404);

  // The check can fail. What Ann was sent would be a leak to a spectator, by each way that it came.
  const ifOverheard = leaks(truth, undefined, await cardsSentTo(ann, truth));
  const hands = `/tournaments/${event}/hands`;
  expect([...new Set(ifOverheard.map(({ where }) => where.split(' on ')[0]))]).toEqual(
    expect.arrayContaining([
      ...['snapshot', 'table', hands, `${hands}.data`, `${hands}.phhs`, `${hands}.txt`],
    ]),
  );

  // So would the one sanctioned look at folded cards, and the address that a refused form keeps.
  const { id, number } = truth.find((hand) => hand.players.every(({ shown }) => !shown));
  const path = `/admin/hands/${id}.data`;
  const opened = await served.post(path, { intent: 'open' }, admin.headers);
  const kept = await served.post('/sign-in', { email: emailOf('Ann') });
  admin.answers.push(...[opened, kept].map((answer) => ({ path, answer, finished: [number] })));
  expect(leaks(truth, admin.id, await cardsSentTo(admin, truth)).map(({ card }) => card)).toEqual(
    truth.find((hand) => hand.id === id).players.flatMap(({ cards }) => cards),
  );
  expect(addressesIn(bytesSentTo(admin))).toEqual(['ann.private']);
}, 300_000);

test('when Auth cannot store an account, the log does not quote the row', async () => {
  await served.db.sql`alter table auth.users add constraint closed check (false) not valid`;
  await served.post('/sign-up', { name: 'Fay', email: emailOf('Fay'), password: PASSWORD });
  await expect.poll(served.log).toContain('check constraint');
  expect(addressesIn(served.log())).toEqual([]);
});

test('a picture is not read as text, by itself or as data', async () => {
  const event = await served.event();
  const path = `/tournaments/${event}/picture.png`;
  for (const each of [path, dataPathOf(path)]) {
    const answer = await served.get(each);
    const spelling = answer.text.replace('IEND', ' 3s3c IEND');
    const cardsIn = async (text: string) =>
      (await inAnswer(each, { ...answer, text }, null, () => null)).map(({ card }) => card);

    expect(await cardsIn(spelling)).toEqual([]);
    expect(await cardsIn(spelling.replace('PNG', 'TXT'))).toContain('3s');
  }
});

test('a card counts as leaked if it came early, or as part of another hand', () => {
  const players = [{ playerId: 'bob', cards: ['As', 'Kd'], shown: true }];
  const truth = [{ id: 1, number: 1, board: ['2c', '7d', '9h', 'Jc', '3d'], players }];
  const leaked = (hand: number, ...events: object[]) => {
    const message = { type: 'table', events: [{ type: 'hand-started', hand }, ...events] };
    return leaks(truth, 'ann', onSocket([message])).map(({ card }) => card);
  };
  const flop = { type: 'board', street: 'flop', cards: ['2c', '7d', '9h'] };
  const [acted, shown] = [{ type: 'acted' }, { type: 'shown', cards: ['As', 'Kd'] }];

  expect(leaked(1, flop, acted, shown)).toEqual([]);
  expect(leaked(1, flop, shown, acted)).toEqual(['As', 'Kd']);
  expect(leaked(1, { ...flop, next: 'Jc' }, acted)).toEqual(['Jc']);
  expect(leaked(2, shown)).toEqual(['As', 'Kd']);
});
