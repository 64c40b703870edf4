import { must } from '../../engine/invariant';
import { MAX_ICM_PLAYERS } from '../../engine/prizes/icm';
import type { Deal, DealProgress } from '../../engine/tournament/deals/progress';
import type { Seat } from '../../engine/units';
import type { Sealer } from '../../runtime/sealing';
import { fromCents } from '../cents';
import type { Sql } from '../pool';
import type { Changes, Write } from './rows';

const SEATS: Seat[] = Array.from({ length: MAX_ICM_PLAYERS }, (_, index) => index + 1);

/** Consent opens only for the offer to which it was given. */
function consentContext(tournamentId: string, { round, talks }: DealProgress): string {
  return `chop:${tournamentId}:${round}:${talks?.offer ?? 0}`;
}

export function writeDeal({ tournamentId, t, journal, sealer }: Changes): Write[] {
  const { chop: deal } = t.progress;
  const agreed = journal.dealAgreed ? [writeAgreed(tournamentId, must(deal.agreed))] : [];
  if (!journal.willing) return agreed;
  const flags = Uint8Array.from(SEATS, (seat) => Number(t.willing.has(seat)));
  const sealed = sealer.seal(flags, consentContext(tournamentId, deal));
  return [
    (tx) => tx`
      insert into private.chop_consents (tournament_id, sealed_seats)
      values (${tournamentId}, ${sealed})
      on conflict (tournament_id) do update set sealed_seats = excluded.sealed_seats`,
    ...agreed,
  ];
}

function writeAgreed(tournamentId: string, { method, playForCents, shares }: Deal): Write {
  const json = JSON.stringify(
    shares.map(({ entryId, stack, cents }) => ({ id: entryId, stack, amount: fromCents(cents) })),
  );
  return (tx) => tx`
    with deal as (
      insert into public.tournament_chops (tournament_id, method, play_for)
      values (${tournamentId}, ${method}, ${fromCents(playForCents)})
    )
    insert into public.tournament_chop_shares (entry_id, tournament_id, stack, amount)
    select id, ${tournamentId}, stack, amount
    from json_to_recordset(${json}::text::json) as share (id uuid, stack bigint, amount numeric)`;
}

/** Consent that was sealed under a secret since lost counts as not given. */
export async function loadWilling(
  sql: Sql,
  sealer: Sealer,
  tournamentId: string,
  deal: DealProgress,
): Promise<Seat[]> {
  if (deal.askedAmong === null) return [];
  const [row] = await sql<{ sealedSeats: Buffer }[]>`
    select sealed_seats from private.chop_consents where tournament_id = ${tournamentId}`;
  if (!row) return [];
  try {
    const flags = sealer.open(row.sealedSeats, consentContext(tournamentId, deal));
    return SEATS.filter((seat) => flags[seat - 1] === 1);
  } catch {
    return [];
  }
}
