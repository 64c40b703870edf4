import type { Listing } from '../../../db/tournaments/listing';
import type { RoundTable } from '../../../db/tournaments/rounds';

/** A table of the round in play has its winner. A bye is none while a late entry may take the seat. */
export function hasWinner(event: Listing, { open, players }: RoundTable): boolean {
  const left = players.filter(({ stack }) => stack !== null);
  return open && left.length === 1 && (players.length > 1 || !event.registrationOpen);
}
