import { z } from 'zod';
import { direct } from '../../../club/in-person/direct';
import { isInPerson } from '../../../engine/event/format';
import { refuse, type Refused } from '../../../engine/outcome';
import type { NightView } from '../../../engine/tournament/views/night-view';
import { askHost } from '../../floor/in-play.server';
import { underscored } from '../../http/api/names';
import { operation } from '../../http/api/operation';
import { cents, chips, count, id } from '../../http/api/values';
import type { RequestContext } from '../../http/context';
import { requireListing } from '../../tournaments/api/shapes';
import { isInPlay } from '../../tournaments/listing-words';
import { DIRECTOR_REFUSALS } from '../refusals';
import { actShape, commandOf, keyShape } from './acts';

const nightShape = z
  .object({
    revision: count.describe('Rises with each act and each undo. Send it back as `seen`.'),
    started: z.boolean().describe('The clock has been started.'),
    entries: z.array(
      z.object({
        entry_id: id,
        player_id: id,
        name: z.string(),
        table: count.nullable(),
        seat: count.nullable(),
        place: count.nullable().describe('Null while it is in.'),
        chips: chips.nullable().describe('The latest count, if there is one.'),
        rebuys: count,
        add_ons: count,
      }),
    ),
    due: z
      .discriminatedUnion('action', [
        z.object({ action: z.literal('balance'), from: count, to: count }),
        z.object({ action: z.literal('break_table'), table: count }),
        z.object({ action: z.literal('final_table') }),
      ])
      .nullable()
      .describe('What the tables need next.'),
    acts: z
      .array(z.object({ number: count, action: z.string(), entry_ids: z.array(id) }))
      .describe('Those that stand, oldest first.'),
    result: z
      .array(z.object({ entry_id: id, place: count, prize_cents: cents, bounties_cents: cents }))
      .nullable()
      .describe('What `confirm` would record, once play is over.'),
  })
  .meta({ id: 'Night' });

const answer = z.object({
  night: nightShape.nullable().describe('Null before the draw, and once the event has ended.'),
});

function nightJson(night: NightView): z.input<typeof nightShape> {
  const { revision, started, due, result } = night;
  return {
    revision,
    started,
    entries: night.entries.map(({ entryId, playerId, addOns, ...entry }) => {
      return { ...entry, entry_id: entryId, player_id: playerId, add_ons: addOns };
    }),
    due: due && ({ ...due, action: underscored(due.type) } as z.input<typeof nightShape>['due']),
    acts: night.acts.map(({ number, type, entryIds }) => {
      return { number, action: underscored(type), entry_ids: entryIds };
    }),
    result:
      result?.map(({ entryId, place, prizeCents, bountiesCents }) => {
        return { entry_id: entryId, place, prize_cents: prizeCents, bounties_cents: bountiesCents };
      }) ?? null,
  };
}

async function readNight(
  { db, bus }: RequestContext,
  tournamentId: string,
): Promise<z.input<typeof answer> | Refused<'not-in-person' | 'no-host'>> {
  const event = await requireListing(db.sql, tournamentId);
  if (!isInPerson(event)) return refuse('not-in-person');
  if (!isInPlay(event)) return { night: null };
  const night = (await askHost(bus, event))?.summary.inPerson;
  return night ? { night: nightJson(night) } : refuse('no-host');
}

export const inPersonOperations = [
  operation({
    id: 'getNight',
    method: 'GET',
    path: '/tournaments/{id}/night',
    summary: 'The seats and the acts of an in-person event in play',
    access: 'room',
    answer,
    refusals: {
      'not-in-person': DIRECTOR_REFUSALS['not-in-person'],
      'no-host': 'The event is not answering just now. Try again in a moment.',
    },
    run: ({ context, params }) => readNight(context, params.id),
  }),

  operation({
    id: 'recordNightAct',
    method: 'POST',
    path: '/tournaments/{id}/night/acts',
    summary: 'Record or undo an act at an in-person event',
    description:
      'Send the same body again until it is answered: it is recorded once. Until the draw is made, a ' +
      'repeat is refused as already done. An act is refused with ' +
      '`changed_meanwhile` if one that it has not seen was about the same player, or if it moves ' +
      'tables or fixes prizes and has missed any.',
    access: 'events',
    body: z.strictObject({
      key: keyShape.describe('Your own name for this act, such as a UUID.'),
      seen: count.optional().describe('The night’s `revision`. Before the draw, leave it out.'),
      act: actShape,
    }),
    answer: z.object({ recorded: z.literal(true) }),
    refusals: DIRECTOR_REFUSALS,
    async run({ context, caller, params, body: { act, ...named } }) {
      const order = { ...named, command: commandOf(act) };
      const done = await direct(context, caller.member.id, params.id, order);
      return done.ok ? { recorded: true as const } : done;
    },
  }),
];
