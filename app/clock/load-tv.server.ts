import type { Sql } from '../../db/pool';
import type { Listing } from '../../db/tournaments/listing';
import { readStandings, type Standing } from '../../db/tournaments/standings';
import { isInPerson } from '../../engine/event/format';
import { isInPlay } from '../tournaments/listing-words';

/** What the TV of an in-person event shows while no host has it: who is in, and at last who won. */
export interface StoredNight {
  event: Listing;
  standings: Standing[];
}

const NAMES_SHOWN = 60;

export async function loadStoredNight(sql: Sql, event: Listing): Promise<StoredNight | null> {
  if (!isInPerson(event)) return null;
  const page = isInPlay(event) ? null : await readStandings(sql, event.id, { limit: NAMES_SHOWN });
  return { event, standings: page?.rows ?? [] };
}
