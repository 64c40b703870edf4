// Enters a tournament that allows play by token, and plays it to the end. See docs/protocol.md.
//   SHUFFLEUP_TOKEN=... node examples/bot.js http://localhost:3000 TOURNAMENT_ID
import { randomUUID } from 'node:crypto';
import WebSocket from 'ws';

const [room, tournamentId] = process.argv.slice(2);
const token = process.env.SHUFFLEUP_TOKEN;
if (!tournamentId || !token) quit('Usage: SHUFFLEUP_TOKEN=... node bot.js ROOM_URL EVENT_ID', 2);
const headers = { Authorization: `Bearer ${token}` };

/** Put your poker here. This one moves all-in with a pair or two high cards, or gives up. */
function decide([a, b], { call, raise }) {
  const strong = a[0] === b[0] || [a, b].every((card) => 'TJQKA'.includes(card[0]));
  if (strong && raise) return { type: 'raise', to: raise.max };
  return { type: call === 0 ? 'check' : strong ? 'call' : 'fold' };
}

function quit(message, status) {
  (status === 0 ? console.log : console.error)(message);
  process.exit(status);
}

async function ask(method, path) {
  const url = new URL(`/api/v1/tournaments/${tournamentId}${path}`, room);
  const sent = { method, headers: { ...headers, 'Idempotency-Key': randomUUID() } };
  return (await fetch(url, sent)).json();
}

async function quitIfOver() {
  const [{ status }, { entries }] = [await ask('GET', ''), await ask('GET', '/registration')];
  const [best] = entries;
  if (!best || status === 'cancelled') quit('The entry was withdrawn or the event cancelled.', 0);
  if (best.place !== null) quit(`Finished in place ${best.place}.`, 0);
}

function connect() {
  const socket = new WebSocket(new URL('/api/v1/socket', room), { headers });
  const send = (message) => socket.send(JSON.stringify(message));
  const watch = (topic) => send({ type: 'watch', topic });
  const command = (command) => send({ type: 'command', id: 1, tournamentId, command });
  const seqs = new Map();
  let table, own;

  function onSeat(seat) {
    if (seat.status !== 'playing') return quitIfOver().catch(() => {});
    const topic = `table:${tournamentId}:${seat.table}`;
    if (seat.table === null || topic === table) return;
    if (table) send({ type: 'unwatch', topic: table });
    watch((table = topic));
    command({ type: 'sit-in' });
  }

  function onTurn(turn) {
    if (!turn || turn.legal.seat !== own?.seat) return;
    const action = decide(own.cards, turn.legal);
    command({ type: 'act', hand: own.hand, turn: turn.number, action });
  }

  socket.on('open', () => watch(`seat:${tournamentId}`));
  socket.on('message', (data) => {
    const { type, topic, seq, state, ...message } = JSON.parse(data);
    if (type === 'heartbeat') quitIfOver().catch(() => {});
    if (type === 'stale') watch(topic);
    // A fresh snapshot shows the turn again, if it is still ours.
    if (['paused', 'unavailable'].includes(message.code)) setTimeout(watch, 1000, table);
    if (seq === undefined) return;
    if (type !== 'snapshot' && seq !== seqs.get(topic) + 1) return watch(topic);
    seqs.set(topic, seq);

    if (topic !== table) return (state?.entryId || message.seat) && onSeat(state ?? message.seat);
    own = type === 'snapshot' ? state?.own : (message.own ?? own);
    onTurn(state?.turn ?? message.events?.findLast((event) => event.type === 'turn')?.turn);
  });
  socket.on('error', ({ message }) => message.includes('401') && quit('The token is revoked.', 1));
  socket.on('close', () => setTimeout(connect, 1000));
}

const { entries, error } = await ask('GET', '/registration');
if (error) quit(error.message, 1);
if (entries[0]?.place !== null) {
  const entered = await ask('POST', '/registration');
  if (entered.error) quit(entered.error.message, 1);
} else if (!entries[0].by_token) quit('That entry was not made with a token.', 1);
connect();
