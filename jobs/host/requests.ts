import { recordInPlay } from '../../club/in-person/record';
import { findEntrants } from '../../db/play/entrants';
import { takeDealCommand } from '../../engine/tournament/deals/commands';
import { applyFloorCommand } from '../../engine/tournament/floor/apply';
import { previewCancelInPlay } from '../../engine/tournament/floor/cancellation';
import { playAction, showCards } from '../../engine/tournament/hands/play';
import { setConnected, sitIn, sitOut } from '../../engine/tournament/hands/presence';
import { declineRebuy } from '../../engine/tournament/rebuys/buying';
import { stillUnseated } from '../../engine/tournament/tables/late-entries';
import type { Tournament } from '../../engine/tournament/tournament';
import { viewFloor } from '../../engine/tournament/views/snapshots';
import { seatTopic, type CommandRefusal, type TableTalk } from '../../live/protocol';
import {
  cancelPreviews,
  departures,
  directorOrders,
  floorCommands,
  floorOverview,
  GATEWAY_HEARTBEATS,
  GATEWAY_ROLLS,
  handsSoFar,
  NAME_CHANGES,
  playerCommands,
  snapshots,
  takeovers,
  type HostCommand,
  type Speaker,
} from '../../live/subjects';
import { createChatWriter } from '../chat/chat-writer';
import type { Room } from '../room';
import { Attendance } from './attendance';
import type { Host } from './host';
import { talk } from './table-talk';
import { isTokenEntry } from './token-play';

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
    bus.respond(handsSoFar(id), ({ table }) => host.handSoFar(table)),
    bus.subscribe(departures(id), ({ playerId, gateway }) => attendance.leave(playerId, gateway)),
    bus.subscribe(GATEWAY_HEARTBEATS, ({ gateway }) => attendance.heardFrom(gateway)),
    bus.respond(playerCommands(id), async ({ from, command }) => {
      if (command.type === 'chat' || command.type === 'react') {
        return { refusal: tokenRefusal(host.t, from) ?? talk(host, from, command, keepLine) };
      }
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
    bus.respond(directorOrders(id), (order) =>
      host.runCommand(async (work, unseated) => {
        const done = await recordInPlay(work, id, host.t, unseated, order);
        return { refusal: done.ok ? null : done.refusal };
      }),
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
  command: Exclude<HostCommand, TableTalk>,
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
