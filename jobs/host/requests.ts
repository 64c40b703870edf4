import type { SaidLine } from '../../db/chat/lines';
import { findEntrants } from '../../db/play/entrants';
import { takeDealCommand } from '../../engine/tournament/deals/commands';
import { applyFloorCommand } from '../../engine/tournament/floor/apply';
import { previewCancelInPlay } from '../../engine/tournament/floor/cancellation';
import { playAction, showCards } from '../../engine/tournament/hands/play';
import { setConnected, sitIn, sitOut } from '../../engine/tournament/hands/presence';
import { declineRebuy } from '../../engine/tournament/rebuys/buying';
import { stillUnseated } from '../../engine/tournament/tables/late-entries';
import { playersAt } from '../../engine/tournament/tables/table';
import type { Tournament } from '../../engine/tournament/tournament';
import { viewFloor } from '../../engine/tournament/views/snapshots';
import {
  seatTopic,
  tableTopic,
  type CommandRefusal,
  type PlayerCommand,
} from '../../live/protocol';
import {
  cancelPreviews,
  departures,
  floorCommands,
  floorOverview,
  GATEWAY_HEARTBEATS,
  GATEWAY_ROLLS,
  NAME_CHANGES,
  playerCommands,
  snapshots,
  takeovers,
  type HostReply,
  type Speaker,
} from '../../live/subjects';
import { createChatWriter } from '../chat/chat-writer';
import type { Room } from '../room';
import { Attendance } from './attendance';
import type { Host } from './host';
import { isTokenEntry } from './token-play';

type Chat = Extract<PlayerCommand, { type: 'chat' }>;

/** Answers the gateways and the admin's pages for this host. Returns the function that stops. */
export function serveRequests(host: Host, { db, bus, log, meters }: Room): () => void {
  const { tournamentId: id, epoch } = host.lease;
  const keepLine = createChatWriter({ db, log }, id);
  const attendance = new Attendance((playerId, connected) => {
    host.step((t) => setConnected(t, playerId, connected));
  });

  // Before any subscription, so that an earlier host hears it ahead of every request that both get.
  bus.publish(takeovers(id), { epoch });

  const stops = [
    bus.subscribe(takeovers(id), (next) => {
      if (next.epoch > epoch) host.stop({ reason: 'lease-lost' });
    }),
    bus.onLoss(() => {
      bus.publish(takeovers(id), { epoch });
      host.beat();
    }),
    bus.subscribe(GATEWAY_ROLLS, ({ seats, gateway }) =>
      attendance.takeRoll(seats[id] ?? [], gateway),
    ),
    bus.respond(snapshots(id), ({ topic, playerId, byToken, gateway }) => {
      if (playerId && topic === seatTopic(id)) attendance.arrive(playerId, gateway);
      return host.snapshot(topic, playerId, byToken);
    }),
    bus.subscribe(departures(id), ({ playerId, gateway }) => attendance.leave(playerId, gateway)),
    bus.subscribe(GATEWAY_HEARTBEATS, ({ gateway }) => attendance.heardFrom(gateway)),
    bus.respond(playerCommands(id), async ({ from, command }) => {
      if (command.type === 'chat') return chat(host, from, command, keepLine);
      const askedAt = performance.now();
      const outcome = await host.request((t) => ({
        refusal: tokenRefusal(t, from) ?? play(t, from.playerId, command),
      }));
      if (command.type === 'act') {
        const answer = outcome?.refusal ? 'refused' : 'accepted';
        meters?.action(outcome ? answer : 'unanswered', performance.now() - askedAt);
      }
      return outcome;
    }),
    bus.respond(floorCommands(id), ({ by, command }) =>
      // Each of these must not cross with a registration.
      command.type === 'cancel' || command.type === 'raise-guarantee'
        ? host.requestUnderLock((t, unseated) => ({
            refusal: applyFloorCommand(t, by, command, unseated),
          }))
        : host.request((t) => ({ refusal: applyFloorCommand(t, by, command) })),
    ),
    bus.respond(cancelPreviews(id), async () => {
      const entrants = await findEntrants(db.sql, [id]);
      return host.request((t) => previewCancelInPlay(t, stillUnseated(t, entrants)));
    }),
    bus.subscribe(NAME_CHANGES, ({ playerId, name }) => host.rename(playerId, name)),
    bus.respond(floorOverview(id), () => host.request(viewFloor)),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

function tokenRefusal(t: Tournament, { playerId, byToken }: Speaker): 'not-for-token' | null {
  return byToken && !isTokenEntry(t, playerId) ? 'not-for-token' : null;
}

function play(
  t: Tournament,
  playerId: string,
  command: Exclude<PlayerCommand, Chat>,
): CommandRefusal | null {
  switch (command.type) {
    case 'act':
      return playAction(t, playerId, command);
    case 'show':
      return showCards(t, playerId, command.hand);
    case 'decline-rebuy':
      return declineRebuy(t, playerId, command.hand);
    case 'sit-out':
      return sitOut(t, playerId);
    case 'sit-in':
      return sitIn(t, playerId);
    case 'chop-ask':
    case 'chop-propose':
    case 'chop-accept':
    case 'chop-refuse':
      return takeDealCommand(t, playerId, command);
  }
}

/** Players are heard by all. Spectators are not heard at the table, where they could coach. */
function chat(
  host: Host,
  from: Speaker,
  { table: number, text }: Chat,
  keep: (line: SaidLine) => void,
): HostReply<CommandRefusal> {
  const refusal = tokenRefusal(host.t, from);
  if (refusal) return { refusal };
  const table = host.t.tables.open.get(number);
  if (!table) return { refusal: 'no-such-table' };
  const seated = playersAt(table).map((entry) => entry.playerId);
  const fromRail = !seated.includes(from.playerId);
  const topic = tableTopic(host.lease.tournamentId, number);
  const line = { playerId: from.playerId, name: from.name, text, fromRail };
  host.say({ message: { type: 'chat', topic, line }, except: fromRail ? seated : [] });
  keep({
    table: number,
    hand: table.openHand?.number ?? null,
    playerId: from.playerId,
    text,
    fromRail,
  });
  return { refusal: null };
}
