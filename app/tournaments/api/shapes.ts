import { z } from 'zod';
import type { Sql } from '../../../db/pool';
import { findTournament } from '../../../db/tournaments/details';
import { findListing, type Listing } from '../../../db/tournaments/listing';
import { readTerms } from '../../../db/tournaments/terms';
import { nameOfDay } from '../../../engine/event/flights';
import { FORMATS, TOURNAMENT_STATUSES, TOURNAMENT_TYPES } from '../../../engine/event/kinds';
import { GAME_CHOICES } from '../../../engine/event/rotation';
import { SETTINGS } from '../../../engine/event/settings';
import { tiersOf } from '../../../engine/prizes/tiers';
import { dealJson, dealShape } from '../../deals/api-shape';
import { noSuch } from '../../http/api/errors';
import { cents, count, id, iso, time } from '../../http/api/values';
import { shuffleJson, shuffleShape } from '../../shuffle/api-shape';
import { bigBlindAnte, levelsShape } from '../../structures/api/shapes';
import { publicSettingsShape, settingsJson } from './settings';

const listingFields = {
  id,
  name: z.string(),
  edition: z.int().nullable().describe('Its number among the events of its template.'),
  featured: z.boolean().describe(SETTINGS.featured.about),
  type: z.enum(TOURNAMENT_TYPES),
  game: z.enum(GAME_CHOICES).describe(SETTINGS.game.about),
  format: z.enum(FORMATS).describe(SETTINGS.format.about),
  recorded_only: z.boolean().describe(SETTINGS.recordedOnly.about),
  status: z.enum(TOURNAMENT_STATUSES),
  hands_played: count,
  players_left: count.describe('Before the start, the same as `entries`.'),
  entries: count.describe('Re-entries included.'),
  buy_in_cents: cents,
  entry_fee_cents: cents,
  guaranteed_cents: cents.describe('Guaranteed seats count at their cost.'),
  prize_pool_cents: cents,
  registration_open: z.boolean(),
  token_play: z.boolean().describe('Members may enter and play with an API token.'),
  starts_at: time.nullable().describe('Null for a sit-and-go that is not yet full.'),
};

export const listingShape = z.object(listingFields).meta({ id: 'TournamentListing' });

export const tournamentShape = z
  .object({
    ...publicSettingsShape.shape,
    ...listingFields,
    min_players: z.int().describe('A sit-and-go’s is its size.'),
    guests_only: z.boolean(),
    started_at: time.nullable(),
    ended_at: time.nullable(),
    hands_archived: z.boolean().describe('Its hands are in a file, and asking for them gives 410.'),
    late_reg_until: time.nullable().describe('An estimate, since breaks and pauses move it.'),
    level: z.int().nullable().describe('Null before the start.'),
    round: z.int().nullable().describe('A shootout’s, from its start on.'),
    days: z
      .array(
        z.object({
          flight: z.int().describe('From 1. The final day is 0, and comes last.'),
          starts_at: time,
          state: z.enum(['coming', 'late_entry', 'running', 'over', 'cancelled']),
        }),
      )
      .describe('Empty without flights.'),
    envelopes: z
      .array(z.object({ cents, count, unopened: count }))
      .nullable()
      .describe('A mystery bounty’s, largest first, once they are out.'),
    big_blind_ante: bigBlindAnte,
    levels: levelsShape,
    shuffle: shuffleShape.nullable().describe('Null for the ordinary shuffle.'),
    deal: dealShape.nullable().describe('What the final table agreed, in place of its `prizes`.'),
    prizes_final: z.boolean().describe('Until then, `prizes` is for the entries so far.'),
    prizes: z.array(
      z.object({
        from_place: z.int(),
        to_place: z.int(),
        prize_cents: cents.describe('For each place in the range. A seat counts at its cost.'),
        seat: z.boolean(),
      }),
    ),
  })
  .meta({ id: 'Tournament' });

export async function requireListing(sql: Sql, tournamentId: string): Promise<Listing> {
  const event = await findListing(sql, tournamentId);
  if (!event) throw noSuch('tournament');
  return event;
}

export function listingJson(event: Listing): z.input<typeof listingShape> {
  return {
    id: event.id,
    name: event.name,
    edition: event.edition,
    featured: event.featured,
    type: event.type,
    game: event.game,
    format: event.format,
    recorded_only: event.recordedOnly,
    status: event.status,
    hands_played: event.handsPlayed,
    players_left: event.playersLeft,
    entries: event.entries,
    buy_in_cents: event.buyInCents,
    entry_fee_cents: event.feeCents,
    guaranteed_cents: event.guaranteeCents,
    prize_pool_cents: event.poolCents,
    registration_open: event.registrationOpen,
    token_play: event.tokenPlay,
    starts_at: iso(event.startsAt),
  };
}

/** The event as it now stands, which is also the answer to every change of one. */
export async function tournamentJson(
  sql: Sql,
  tournamentId: string,
): Promise<z.input<typeof tournamentShape>> {
  const event = await findTournament(sql, tournamentId);
  if (!event) throw noSuch('tournament');
  const { guest_ids: _private, ...settings } = settingsJson(
    (await readTerms(sql, event.id)).settings,
  );
  return {
    ...settings,
    ...listingJson(event),
    min_players: event.minPlayers,
    guests_only: event.guestsOnly,
    started_at: iso(event.startedAt),
    ended_at: iso(event.endedAt),
    hands_archived: event.handsArchived,
    late_reg_until: iso(event.lateRegUntil),
    level: event.level,
    round: event.round?.number ?? null,
    days: (event.days ?? []).map(({ startsAt, state }, index, days) => ({
      flight: nameOfDay(days, index).number,
      starts_at: new Date(startsAt).toISOString(),
      state: state === 'late-entry' ? 'late_entry' : state,
    })),
    envelopes: event.envelopes,
    big_blind_ante: event.anteKind === 'big-blind',
    levels: [...event.levels],
    shuffle: event.shuffle && shuffleJson(event.shuffle),
    deal: event.deal && dealJson(event.deal),
    prizes_final: event.ladderFinal,
    prizes: tiersOf(event.ladder).map((tier) => ({
      from_place: tier.from,
      to_place: tier.to,
      prize_cents: tier.prizeCents,
      seat: tier.seat,
    })),
  };
}
