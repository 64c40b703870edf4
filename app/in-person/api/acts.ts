/** A director's acts as they are sent, by the API and by the director's page alike. */
import { z } from 'zod';
import type { DirectorCommand } from '../../../club/in-person/orders';
import { MAX_CENTS } from '../../../engine/credits';
import { MAX_CHIPS_IN_PLAY } from '../../../engine/event/values';
import { MAX_SEATS } from '../../../engine/hand/hand';
import { DEAL_METHODS } from '../../../engine/prizes/deal';
import type { ChipCount } from '../../../engine/tournament/in-person/night';
import { hyphenated } from '../../http/api/names';
import { count, id } from '../../http/api/values';

const MOST_COUNTS = 1000;

const counts = z
  .array(
    z.strictObject({
      entry_id: id,
      chips: z
        .int()
        .min(0)
        .max(MAX_CHIPS_IN_PLAY / MAX_SEATS),
    }),
  )
  .min(1)
  .max(MOST_COUNTS)
  .refine(
    (all) => new Set(all.map(({ entry_id }) => entry_id)).size === all.length,
    'Count each entry once.',
  );

export const actShape = z.discriminatedUnion('action', [
  z.strictObject({ action: z.enum(['draw', 'undo_draw', 'start', 'final_table', 'confirm']) }),
  z.strictObject({
    action: z.literal('enter'),
    player_id: id.describe('A member, or a guest who has played before. One who is out re-enters.'),
  }),
  z.strictObject({ action: z.literal('enter_guest'), name: z.string().max(100) }),
  z.strictObject({ action: z.enum(['rebuy', 'add_on', 'withdraw']), entry_id: id }),
  z.strictObject({
    action: z.literal('bust_out'),
    entry_id: id,
    by: z
      .array(id)
      .max(MAX_SEATS)
      .describe('The entries that won the pot. None, if the player left.'),
  }),
  z.strictObject({
    action: z.literal('correct'),
    entry_id: id.describe('One that is out.'),
    by: z.array(id).max(MAX_SEATS).optional().describe('In place of those that were recorded.'),
    went: z
      .strictObject({ when: z.enum(['before', 'after', 'with']), entry_id: id })
      .optional()
      .describe('It went out just before this entry, just after it, or with it in a tie.'),
  }),
  z.strictObject({
    action: z.literal('balance'),
    entry_id: id.describe('Next in the big blind at the longer table, and so the one who moves.'),
    next_entry_id: id.describe('Next in the big blind at the shorter table.'),
  }),
  z.strictObject({
    action: z.literal('move'),
    entry_id: id,
    table: count,
    seat: z.int().min(1).max(MAX_SEATS),
  }),
  z.strictObject({ action: z.literal('break_table'), table: count }),
  z.strictObject({ action: z.literal('count'), counts }),
  z.strictObject({
    action: z.literal('deal'),
    counts,
    method: z.enum(DEAL_METHODS),
    play_for_cents: z.int().min(0).max(MAX_CENTS).default(0),
  }),
  z.strictObject({ action: z.literal('undo'), number: count.describe('Of one of the `acts`.') }),
]);

export type SentAct = z.input<typeof actShape>;

export const keyShape = z.string().min(1).max(200);

export function commandOf(act: z.output<typeof actShape>): DirectorCommand {
  switch (act.action) {
    case 'enter':
      return { type: 'enter', playerId: act.player_id };
    case 'enter_guest':
      return { type: 'enter', guestName: act.name };
    case 'rebuy':
    case 'add_on':
    case 'withdraw':
      return { type: hyphenated(act.action), entryId: act.entry_id };
    case 'bust_out':
      return { type: 'bust-out', entryId: act.entry_id, by: act.by };
    case 'correct': {
      const went = act.went && { when: act.went.when, entryId: act.went.entry_id };
      return { type: 'correct', entryId: act.entry_id, by: act.by, went };
    }
    case 'balance':
      return { type: 'balance', entryId: act.entry_id, nextEntryId: act.next_entry_id };
    case 'move':
      return { type: 'move', entryId: act.entry_id, table: act.table, seat: act.seat };
    case 'break_table':
      return { type: 'break-table', table: act.table };
    case 'count':
      return { type: 'count', counts: countsOf(act.counts) };
    case 'deal': {
      const { method, play_for_cents: playForCents } = act;
      return { type: 'deal', counts: countsOf(act.counts), method, playForCents };
    }
    case 'undo':
      return { type: 'undo', act: act.number };
    default:
      return { type: hyphenated(act.action) };
  }
}

function countsOf(sent: z.output<typeof counts>): ChipCount[] {
  return sent.map(({ entry_id: entryId, chips }) => ({ entryId, chips }));
}
