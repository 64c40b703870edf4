import { z } from 'zod';
import { refillDue } from '../../../club/credits/allowance';
import { listTickets } from '../../../db/credits/tickets';
import { listTopUpRequests } from '../../../db/credits/top-ups';
import { readBalance, readStatement } from '../../../db/credits/wallet';
import type { PageRequest } from '../../../db/paging';
import type { Sql } from '../../../db/pool';
import { underscored } from '../../http/api/names';
import { cursorOf, nextCursor } from '../../http/api/paging';
import { cents, id, iso, time } from '../../http/api/values';

export const walletShape = z
  .object({
    balance_cents: cents,
    tickets: z.array(
      z.object({
        id,
        value_cents: cents,
        issued_at: time,
        good_for: id
          .nullable()
          .describe('The one tournament that it pays for, if it is a season’s prize.'),
      }),
    ),
    refill_due_cents: cents.describe('What the club’s allowance would add now.'),
    top_up_asked_cents: cents.nullable().describe('A request that awaits an admin’s answer.'),
  })
  .meta({ id: 'Wallet' });

export async function walletJson(sql: Sql, memberId: string): Promise<z.input<typeof walletShape>> {
  const [asked] = await listTopUpRequests(sql, memberId);
  return {
    balance_cents: await readBalance(sql, memberId),
    tickets: (await listTickets(sql, memberId)).map((ticket) => ({
      id: ticket.id,
      value_cents: ticket.valueCents,
      issued_at: iso(ticket.issuedAt),
      good_for: ticket.goodFor?.id ?? null,
    })),
    refill_due_cents: await refillDue(sql, memberId),
    top_up_asked_cents: asked?.amountCents ?? null,
  };
}

const transferShape = z
  .object({
    id: z.int(),
    at: time,
    kind: z.string().describe('Such as `entry`, `refund`, `prize`, `grant` or `ticket_grant`.'),
    amount_cents: cents.describe('The change in credits.'),
    ticket_cents: cents.describe(
      'The value of a ticket that was gained, or if negative, given up.',
    ),
    balance_cents: cents.nullable().describe('Afterwards. Null if only a ticket moved.'),
    tournament_id: id.nullable(),
    note: z.string().nullable(),
  })
  .meta({ id: 'Transfer' });

export const statementShape = z.object({
  transfers: z.array(transferShape),
  next_cursor: nextCursor,
});

export async function statementJson(
  sql: Sql,
  memberId: string,
  page: PageRequest,
): Promise<z.input<typeof statementShape>> {
  const { rows, next } = await readStatement(sql, memberId, page);
  const transfers = rows.map((line) => ({
    id: line.id,
    at: iso(line.at),
    kind: underscored(line.kind),
    amount_cents: line.amountCents,
    ticket_cents: line.ticketCents,
    balance_cents: line.balanceCents,
    tournament_id: line.tournamentId,
    note: line.note,
  }));
  return { transfers, next_cursor: cursorOf(next) };
}
