/** The record of an event, read from the same rows as its hand histories. */
import type { HandRecord } from '../../engine/history/record';
import { must } from '../../engine/invariant';
import type { EnvelopeTier } from '../../engine/prizes/envelopes';
import { envelopeLines } from '../../engine/shuffle/envelopes';
import {
  handLine,
  RECORD_FORMAT,
  type EnvelopeLine,
  type HandLine,
  type RecordLine,
} from '../../engine/shuffle/lines';
import type { Cents } from '../../engine/units';
import { requireNotArchived } from '../archives/archived';
import { openedCards, selectHands, type HandRow } from '../hands/stored-hand';
import type { Sql } from '../pool';
import { readContributions } from './contributions';
import type { PublishedShuffle } from './published';

const BATCH_SIZE = 200;

export type DealtHand = Pick<HandRow, 'tournamentId' | 'sealedCards' | 'opened'> & {
  record: HandRecord;
  isVoid: boolean;
};

/** Finished and void hands, in the order of dealing. No connection is held between batches. */
export async function* readDealtHands(
  sql: Sql,
  id: string,
  batchSize = BATCH_SIZE,
): AsyncGenerator<DealtHand[], void> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const finished: HandRow[] = await selectHands(
      sql,
      sql`where h.tournament_id = ${id} and h.number > ${after} order by h.number limit ${batchSize}`,
    );
    const upTo: number | undefined = finished[batchSize - 1]?.record.number;
    const voided = await sql<DealtHand[]>`
      select tournament_id, v.record, v.sealed_cards, o.cards as opened, true as is_void
      from private.void_hands v left join private.opened_cards o using (tournament_id, number)
      where tournament_id = ${id} and number > ${after} ${upTo ? sql`and number < ${upTo}` : sql``}`;
    yield [...finished.map((hand) => ({ ...hand, isVoid: false })), ...voided].sort(
      (a, b) => a.record.number - b.record.number,
    );
    after = upTo;
  }
}

async function* readHandLines(sql: Sql, id: string): AsyncGenerator<HandLine[], void> {
  for await (const hands of readDealtHands(sql, id)) {
    yield hands.map((hand) => handLine(hand.record, openedCards(hand), hand.isVoid));
  }
}

/** From what the feed told as they were opened. Empty unless the event had envelopes. */
export async function readEnvelopeLines(sql: Sql, id: string): Promise<EnvelopeLine[]> {
  const [found] = await sql<{ opened: Cents[]; tiers: EnvelopeTier[] | null }[]>`
    select state -> 'envelopes' -> 'tiers' as tiers, (
        select coalesce(json_agg(data -> 'cents' order by number), '[]') from tournament_events
        where tournament_id = ${id} and type = 'envelope-opened'
      ) as opened
    from tournament_progress where tournament_id = ${id} and state ? 'envelopes'`;
  return found?.tiers ? envelopeLines(found.opened, found.tiers) : [];
}

/** Only for a shuffle that has been revealed. */
export async function* readShuffleRecord(
  sql: Sql,
  event: { id: string; name: string },
  shuffle: PublishedShuffle,
): AsyncGenerator<RecordLine[], void> {
  const { secret, hands, handsHash } = must(shuffle.reveal, 'the secret is not yet revealed');
  const envelopes = await readEnvelopeLines(sql, event.id);
  const holdem = await sql`select from tournaments where id = ${event.id} and game = 'holdem'`;
  yield [
    {
      type: 'shuffle',
      format: holdem.length > 0 && envelopes.length === 0 ? 1 : RECORD_FORMAT,
      event: event.id,
      name: event.name,
      commitment: shuffle.commitment,
      secret,
      contributions: shuffle.contributions,
      contributions_hash: shuffle.contributionsHash ?? '',
      hands,
      hands_hash: handsHash,
    },
  ];
  yield* readContributions(sql, event.id);
  yield* readHandLines(sql, event.id);
  await requireNotArchived(sql, event.id);
  yield envelopes;
}
