import { z } from 'zod';
import { readPair, type Passed, type SharedHand } from '../../../club/integrity/pairs';
import { readSignals, type Signals } from '../../../club/integrity/signals';
import type { StoredLine } from '../../../db/chat/lines';
import { MAX_SHARED_HANDS } from '../../../db/integrity/shared-hands';
import type { SharedTrace } from '../../../db/integrity/traces';
import type { Signal } from '../../../engine/integrity/signals';
import { SIGNAL_KINDS } from '../../../engine/integrity/terms';
import { underscored } from '../../http/api/names';
import { operation } from '../../http/api/operation';
import { cursorOf, nextCursor, pageQuery } from '../../http/api/paging';
import { chips, count, id, iso, time } from '../../http/api/values';
import { PAIR_REFUSALS, signalText } from '../words';

const pairIds = { member_id: id, other_id: id };

const signalsShape = z
  .object({
    play: z.array(
      z.object({
        kind: z.enum(SIGNAL_KINDS.map(underscored)),
        ...pairIds,
        text: z.string(),
        chances: count.describe('Shared hands, or for soft play the chances to bet a strong hand.'),
        seen: count.describe(
          'Large pots that `member_id` gave away, or strong hands that neither bet.',
        ),
        expected: z.number().describe('What their play against others would suggest.'),
        odds: z.number().describe('A likelihood ratio, and no probability of guilt.'),
      }),
    ),
    shared: z.array(
      z.object({
        kind: z.enum(['device', 'address']),
        ...pairIds,
        members: count.describe('How many have used it, these two included.'),
        at: time,
      }),
    ),
  })
  .meta({ id: 'Signals' });

function signalsJson({ play, traces, names }: Signals): z.input<typeof signalsShape> {
  const idsOf = ({ playerId, otherId }: Signal | SharedTrace) => ({
    member_id: playerId,
    other_id: otherId,
  });
  return {
    play: play.map((signal) => ({
      ...signal,
      ...idsOf(signal),
      kind: underscored(signal.kind),
      text: signalText(signal, names),
    })),
    shared: traces.map((trace) => ({ ...trace, ...idsOf(trace), at: iso(trace.at) })),
  };
}

const passedShape = z.object({ hands: count, chips, big_blinds: count });

export const pairOperations = [
  operation({
    id: 'listSignals',
    method: 'GET',
    path: '/signals',
    summary: 'Pairs who stand out, apart from those that include you',
    description: 'The folded cards behind a signal are opened only on its page.',
    access: 'club',
    answer: signalsShape,
    run: async ({ context, caller }) =>
      signalsJson(await readSignals(context.db.sql, caller.member.id)),
  }),
  operation({
    id: 'getPair',
    method: 'GET',
    path: '/members/{id}/pairs/{other_id}',
    summary: 'The hands that two members shared, the chips passed, their chat and their signals',
    access: 'club',
    query: pageQuery,
    answer: z.object({
      shared_hands: count.describe(`Of the latest ${MAX_SHARED_HANDS} at most, as are the totals.`),
      archived_events: count.describe('Those that both entered, and whose hands are left out.'),
      lost_to_other: passedShape,
      won_from_other: passedShape,
      hands: z.array(
        z.object({
          tournament_id: id,
          number: count,
          at: time,
          chips_passed: z.int().describe('To the other, and negative from them.'),
        }),
      ),
      next_cursor: nextCursor,
      chat: z.array(
        z.object({
          tournament_id: id,
          table: count.nullable().describe('Null in the chat of the whole event.'),
          member_id: id,
          text: z.string(),
          at: time,
        }),
      ),
      signals: signalsShape,
    }),
    refusals: PAIR_REFUSALS,
    async run({ context: { db }, caller, params, query }) {
      const pair = await readPair(db.sql, caller.member.id, [params.id, params.other_id], query);
      if (!pair.ok) return pair;
      const [a, b] = pair.players;
      const totalOf = (passed: Passed) => ({ ...passed, big_blinds: passed.bigBlinds });
      const placed = <Row extends SharedHand | StoredLine>(row: Row) => ({
        ...row,
        tournament_id: row.tournamentId,
        at: iso(row.at),
      });
      return {
        shared_hands: pair.shared,
        archived_events: pair.archivedEvents,
        lost_to_other: totalOf(pair.lost[0]),
        won_from_other: totalOf(pair.lost[1]),
        hands: pair.hands.rows.map((hand) => ({ ...placed(hand), chips_passed: hand.passed })),
        next_cursor: cursorOf(pair.hands.next),
        chat: pair.chat.map((line) => ({ ...placed(line), member_id: line.playerId })),
        signals: signalsJson(await readSignals(db.sql, caller.member.id, [a.id, b.id])),
      };
    },
  }),
];
