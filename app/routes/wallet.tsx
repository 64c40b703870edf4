import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { askForTopUp, claimRefill, refillDue } from '../../club/credits/allowance';
import { listTickets, type Ticket } from '../../db/credits/tickets';
import { listTopUpRequests, readDeclinedTopUp } from '../../db/credits/top-ups';
import { readStatement, type StatementLine } from '../../db/credits/wallet';
import type { Page } from '../../db/paging';
import type { Cents } from '../../engine/units';
import { Balance } from '../credits/Balance';
import { Statement } from '../credits/Statement';
import { Tickets } from '../credits/Tickets';
import { requireMember } from '../http/access/guards.server';
import { creditsField } from '../http/forms/field-schemas.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { pageCursor, parseQuery } from '../http/params.server';
import { titled } from '../shell/page-meta';
import { useLiveData } from '../shell/reload/use-live-data';
import { PageHeader } from '../ui/layout/PageHeader';

interface Wallet {
  statement: Page<StatementLine>;
  tickets: Ticket[];
  refillCents: Cents;
  askedCents: Cents | null;
  declinedCents: Cents | null;
}

export const meta = titled('Wallet');

export async function loader(args: LoaderFunctionArgs): Promise<Wallet> {
  const { id } = await requireMember(args);
  const { sql } = args.context.db;
  const [statement, tickets, refillCents, [asked], declinedCents] = await Promise.all([
    readStatement(sql, id, parseQuery(args.request, z.object({ cursor: pageCursor }))),
    listTickets(sql, id),
    refillDue(sql, id),
    listTopUpRequests(sql, id),
    readDeclinedTopUp(sql, id),
  ]);
  return { statement, tickets, refillCents, askedCents: asked?.amountCents ?? null, declinedCents };
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | null> {
  const { id } = await requireMember(args);
  const form = await parseForm(
    args.request,
    z.discriminatedUnion('intent', [
      z.object({ intent: z.literal('refill') }),
      z.object({ intent: z.literal('top-up'), amount: creditsField }),
    ]),
  );
  if (!form.ok) return form.refusal;

  const outcome =
    form.value.intent === 'refill'
      ? await claimRefill(args.context, id)
      : await askForTopUp(args.context, id, form.value.amount);
  if (!outcome.ok) {
    const problems = {
      'no-refill-due': 'No refill is due just now.',
      'bad-amount': { amount: 'Ask for more than nothing.' },
      'already-asked': 'You have asked already, and an admin has yet to answer.',
    };
    return form.refuse(problems[outcome.refusal]);
  }
  return null;
}

export default function WalletPage(): ReactElement {
  const { statement, tickets, ...allowance } = useLiveData<typeof loader>();
  return (
    <>
      <PageHeader title="Wallet" />
      <div className="columns" style={{ alignItems: 'stretch', '--column': '300px' }}>
        <Balance {...allowance} />
        <Tickets tickets={tickets} />
      </div>
      <Statement statement={statement} />
    </>
  );
}
