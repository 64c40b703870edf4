/** The shapes that docs/api.md promises, field by field, so that no change elsewhere alters them. */
import type { TournamentDetails } from '../../db/tournaments/details';
import type { Listing } from '../../db/tournaments/listing';
import { tiersOf } from '../../engine/prizes/tiers';
import { isBreak } from '../../engine/tournament/structure';

const iso = (at: number | null): string | null => (at === null ? null : new Date(at).toISOString());

export function listingJson(event: Listing): Record<string, unknown> {
  return {
    id: event.id,
    name: event.name,
    type: event.type,
    status: event.status,
    hands_played: event.handsPlayed,
    players_left: event.playersLeft,
    entries: event.entries,
    buy_in_cents: event.buyInCents,
    entry_fee_cents: event.feeCents,
    guaranteed_cents: event.guaranteeCents,
    prize_pool_cents: event.poolCents,
    registration_open: event.registrationOpen,
    starts_at: iso(event.startsAt),
  };
}

export function detailsJson(event: TournamentDetails): Record<string, unknown> {
  return {
    ...listingJson(event),
    started_at: iso(event.startedAt),
    ended_at: iso(event.endedAt),
    late_reg_until: iso(event.lateRegUntil),
    min_players: event.minPlayers,
    max_players: event.maxPlayers,
    max_re_entries: event.maxReEntries,
    seats_per_table: event.seatsPerTable,
    starting_stack: event.startingStack,
    target_id: event.targetId,
    level: event.level,
    big_blind_ante: event.anteKind === 'big-blind',
    levels: event.levels.map((stage) =>
      isBreak(stage)
        ? { break: true, duration: stage.duration }
        : {
            level: stage.level,
            small: stage.small,
            big: stage.big,
            ante: stage.ante,
            duration: stage.duration,
          },
    ),
    prizes_final: event.ladderFinal,
    prizes: tiersOf(event.ladder).map((tier) => ({
      from_place: tier.from,
      to_place: tier.to,
      prize_cents: tier.prizeCents,
      seat: tier.seat,
    })),
  };
}
