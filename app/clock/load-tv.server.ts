import type { Sql } from '../../db/pool';
import type { Listing } from '../../db/tournaments/listing';
import { readStandings, type Standing } from '../../db/tournaments/standings';
import { readTerms } from '../../db/tournaments/terms';
import { isInPerson } from '../../engine/event/format';
import type { Stage } from '../../engine/structures/structure';
import { isInPlay } from '../tournaments/listing-words';

/** What the TV of an in-person event shows while no host has it: who is in, and at last who won. */
export interface StoredNight {
  event: Listing;
  standings: Standing[];
  /** For their colour-ups. */
  levels: Stage[];
}

const NAMES_SHOWN = 60;

export async function loadStoredNight(sql: Sql, event: Listing): Promise<StoredNight | null> {
  if (!isInPerson(event)) return null;
  const page = isInPlay(event) ? null : await readStandings(sql, event.id, { limit: NAMES_SHOWN });
  const { levels } = (await readTerms(sql, event.id)).structure;
  return { event, standings: page?.rows ?? [], levels };
}
