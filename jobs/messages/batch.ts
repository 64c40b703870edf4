/** From a lane's claimed deliveries to what should be recorded of each. */

import { sealTarget } from '../../club/messages/targets';
import { readMessages, type Delivery, type Settled } from '../../db/messages/deliveries';
import { setGone, setSealedTarget } from '../../db/messages/destinations';
import { deleteDevice } from '../../db/messages/devices';
import { readMailboxes, readOwnParts, type OwnPart } from '../../db/messages/subjects';
import type { Sql } from '../../db/pool';
import { readClub } from '../../db/settings/club';
import { must } from '../../engine/invariant';
import { messageOf } from '../../runtime/user-error';
import { isFresh, staleAtOf } from './freshness';
import type { Letterhead } from './note';
import { backOffMs, type Result } from './result';
import { loadSubject, type Subject } from './subject';
import type { SendingParts, Transport } from './transport';
import { noteOf } from './wording';

interface Item {
  delivery: Delivery;
  subject: Subject;
  own: OwnPart | undefined;
  mailbox: string | undefined;
}

/** The deliveries are all of one channel. No connection is held while a service is awaited. */
export async function sendBatch(
  parts: SendingParts,
  transport: Transport,
  deliveries: Delivery[],
): Promise<Settled[]> {
  const { db, log, settings } = parts;
  await transport.prepare(must(deliveries[0]));
  const { name: clubName, timeZone, publicUrl } = await readClub(db.sql);
  const head = { clubName, timeZone, origin: settings.publicUrl ?? publicUrl };
  const items = await loadItems(db.sql, deliveries);

  return Promise.all(
    items.map(async (item) => {
      const result = await attempt(transport, item, head).catch((error: unknown): Result => {
        // Only its message: an error may carry the address among its properties.
        const about = { deliveryId: item.delivery.id, cause: messageOf(error) };
        log.error(about, 'A message could not be written');
        return { type: 'failed', problem: { type: 'fault' } };
      });
      await updateTarget(parts, item, result);
      return settledOf(item, result);
    }),
  );
}

async function loadItems(sql: Sql, deliveries: Delivery[]): Promise<Item[]> {
  const userIds = deliveries.flatMap(({ userId }) => userId ?? []);
  const mailboxes = deliveries[0]?.channel === 'email' ? await readMailboxes(sql, userIds) : null;
  const items: Item[] = [];
  const messageIds = deliveries.map(({ messageId }) => messageId);
  for (const message of await readMessages(sql, messageIds)) {
    const subject = await loadSubject(sql, message);
    const { event } = subject;
    const owns = event && userIds.length > 0 ? await readOwnParts(sql, event.id, userIds) : null;
    for (const delivery of deliveries.filter(({ messageId }) => messageId === message.id)) {
      const userId = delivery.userId ?? '';
      items.push({ delivery, subject, own: owns?.get(userId), mailbox: mailboxes?.get(userId) });
    }
  }
  return items.sort((a, b) => a.delivery.id - b.delivery.id);
}

async function attempt(transport: Transport, item: Item, head: Letterhead): Promise<Result> {
  const { delivery, subject, own, mailbox } = item;
  if (!delivery.sealed && !mailbox) return { type: 'dropped', problem: { type: 'no-target' } };
  if (!delivery.wanted) return { type: 'dropped', problem: { type: 'unwanted' } };
  if (!isFresh(subject, delivery.channel, own))
    return { type: 'dropped', problem: { type: 'stale' } };
  await transport.turn();
  const note = noteOf(subject, head.clubName, own);
  return transport.attempt(delivery, { subject, note, head }, mailbox);
}

async function updateTarget(
  { db: { sql }, sealer }: SendingParts,
  { delivery: { channel, targetId, userId }, subject }: Item,
  result: Result,
): Promise<void> {
  if (result.type === 'moved') {
    await setSealedTarget(sql, targetId, sealTarget(sealer, targetId, result.target));
  } else if (result.type === 'gone') {
    await (channel === 'push' ? deleteDevice(sql, targetId) : setGone(sql, targetId, true));
  } else if (result.type === 'sent' && subject.kind === 'test' && userId === null) {
    await setGone(sql, targetId, false);
  }
}

function settledOf(
  { delivery: { id, attempts, channel }, subject }: Item,
  result: Result,
): Settled {
  if (result.type === 'sent') return { id, attempts, status: 'sent' };
  const tried = { id, attempts, problem: result.problem };
  switch (result.type) {
    case 'dropped':
      return { ...tried, status: 'dropped' };
    case 'failed':
    case 'gone':
      return { ...tried, status: 'failed' };
    case 'moved':
      return { ...tried, status: 'waiting' };
    case 'retry': {
      const pauseMs = result.afterMs;
      const waitMs = Math.max(backOffMs(attempts), pauseMs ?? 0);
      // Somebody is watching a test, and wants to hear at once that it failed.
      const isOver = subject.kind === 'test' || Date.now() + waitMs >= staleAtOf(subject, channel);
      return { ...tried, status: isOver ? 'failed' : 'waiting', waitMs, pauseMs };
    }
  }
}
