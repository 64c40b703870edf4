import type { Sql } from '../../db/pool';
import type { Listing } from '../../db/tournaments/listing';
import { readLine } from '../../db/waiting/places';

interface Applicant {
  userId: string;
  vouchedFor?: boolean;
  ticketId?: string;
}

/**
 * How many free places are spoken for by those ahead of this member on the waiting list. Whoever
 * staff enter, or has won their seat, does not wait in line.
 */
export async function countAhead(sql: Sql, event: Listing, applicant: Applicant): Promise<number> {
  if (event.maxPlayers === null || applicant.vouchedFor || applicant.ticketId) return 0;
  const { length, place } = await readLine(sql, event.id, applicant.userId);
  return place === null ? length : place - 1;
}
