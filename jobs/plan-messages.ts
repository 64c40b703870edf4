import { pruneMessages } from '../db/messages/history';
import { enqueueLateEntryWarnings, enqueueStartReminders } from '../db/messages/reminders';
import { pruneLines } from '../db/waiting/places';
import { WAKE } from '../live/subjects';
import type { Room } from './room';

/** Writes the reminders whose time has come, and clears out what is old. */
export async function planMessages({ db, bus }: Pick<Room, 'db' | 'bus'>): Promise<void> {
  const written = (await enqueueStartReminders(db.sql)) + (await enqueueLateEntryWarnings(db.sql));
  if (written > 0) bus.publish(WAKE, { job: 'send-messages' });
  await pruneMessages(db.sql);
  await pruneLines(db.sql);
}
