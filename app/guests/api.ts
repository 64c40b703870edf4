import { z } from 'zod';
import { giveGuestResults } from '../../club/guests/give';
import { listGuests } from '../../db/guests/guests';
import { refuse } from '../../engine/outcome';
import { operation } from '../http/api/operation';
import { cursorOf, nextCursor, pageQuery } from '../http/api/paging';
import { count, id, search } from '../http/api/values';
import { giftProblems } from './refusals';

const guestShape = z.object({ id, name: z.string(), events: count }).meta({ id: 'Guest' });

export const guestOperations = [
  operation({
    id: 'listGuests',
    method: 'GET',
    path: '/guests',
    summary: 'The people who have played without an account, by name',
    access: 'events',
    query: pageQuery.extend({ search }),
    answer: z.object({ guests: z.array(guestShape), next_cursor: nextCursor }),
    async run({ context, query }) {
      const { rows, next } = await listGuests(context.db.sql, query);
      return { guests: rows, next_cursor: cursorOf(next) };
    },
  }),

  operation({
    id: 'giveGuestResults',
    method: 'POST',
    path: '/guests/{id}/member',
    summary: 'Give a guest’s results to a member',
    description: 'Open seasons are scored again, and no credits move. The guest is then no more.',
    access: 'club',
    body: z.strictObject({ member_id: id }),
    answer: z.object({ events: count }),
    refusals: giftProblems(),
    async run({ context, caller, params, body }) {
      const gift = { guestId: params.id, memberId: body.member_id };
      const given = await giveGuestResults(context, caller.member.id, gift);
      return given.ok ? { events: given.events } : refuse(given.refusal);
    },
  }),
];
