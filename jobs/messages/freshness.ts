/** Whether a message is still worth sending. */

import type { OwnPart } from '../../db/messages/subjects';
import type { Channel, MessageKind } from '../../engine/messages/kinds';
import { HOUR_MS } from '../../engine/units';
import type { Subject } from './subject';

/** Standard Webhooks asks for retries over several days. */
const RECORD_FRESH_FOR_MS = 72 * HOUR_MS;
const NO_RECORD: MessageKind[] = ['starts-soon', 'late-entry-closing', 'test'];

/** A program wants to know what has happened however late it hears. A person does not. */
function isRecord({ kind }: Subject, channel: Channel): boolean {
  return channel === 'webhook' && !NO_RECORD.includes(kind);
}

export function staleAtOf(subject: Subject, channel: Channel): number {
  return isRecord(subject, channel)
    ? subject.dueAt.getTime() + RECORD_FRESH_FOR_MS
    : subject.staleAt.getTime();
}

/** `own` is how the member stands in the event, if the delivery is to one who is in it. */
export function isFresh(subject: Subject, channel: Channel, own: OwnPart | undefined): boolean {
  const { kind, event, facts, season } = subject;
  if (Date.now() >= staleAtOf(subject, channel)) return false;
  if (kind === 'standings') return season !== null;
  if (!event || isRecord(subject, channel)) return true;

  const goesOn = event.endedAt === null;
  const isIn = (channel !== 'push' && channel !== 'email') || own?.stillIn === true;
  switch (kind) {
    case 'starts-soon':
    case 'reminder':
      return isIn && event.status === 'registering' && event.startsAt === facts.at;
    case 'registration-open':
    case 'late-entry-closing':
      return event.registrationOpen;
    case 'started':
    case 'final-table':
    case 'next-stage':
      return isIn && goesOn;
    case 'blinding-out':
      return goesOn && own?.sittingOut === true;
    case 'seat-opened':
      return goesOn && (isIn || facts.refusal !== undefined);
    case 'won':
    case 'results':
    case 'cancelled':
    case 'report-answered':
    case 'test':
      return true;
  }
}
