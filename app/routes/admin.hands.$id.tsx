import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useFetcher, useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { openFoldedCards, type OpeningRefusal } from '../../club/hands/open-cards';
import type { SeenHand } from '../../engine/history/seen';
import { HandFacts } from '../hands/HandFacts';
import { requireHand, requireHandNumber, type LoadedHand } from '../hands/load-hand.server';
import { Replayer } from '../hands/Replayer';
import { requireAdmin, requireStaff } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { titled } from '../shell/page-meta';
import { useFrame } from '../shell/use-frame';
import { formatCount } from '../ui/format/numbers';
import { ActionForm, SubmitButton } from '../ui/forms/ActionForm';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';

const REFUSALS: Record<OpeningRefusal, string> = {
  'no-such-hand': 'There is no such hand.',
  'event-not-over': 'Folded cards stay closed until the event has ended.',
  'cards-lost': 'These cards were sealed under a secret that the room has lost.',
};

export const meta = titled('Disputes');

export async function loader(args: LoaderFunctionArgs): Promise<LoadedHand> {
  await requireStaff(args);
  return requireHand(args.context, { id: requireHandNumber(args.params.id) }, null);
}

/** The cards come only as this answer, so that no address shows them without a line in the log. */
export async function action(
  args: ActionFunctionArgs,
): Promise<RefusedForm | Pick<SeenHand, 'cards'>> {
  const admin = await requireAdmin(args);
  const form = await parseForm(args.request, z.object({ intent: z.literal('open') }));
  if (!form.ok) return form.refusal;
  const opened = await openFoldedCards(args.context, admin.id, requireHandNumber(args.params.id));
  return opened.ok ? { cards: opened.cards } : form.refuse(REFUSALS[opened.refusal]);
}

export default function DisputedHand(): ReactElement {
  const loaded = useLoaderData<typeof loader>();
  return <Dispute key={loaded.hand.id} {...loaded} />;
}

function Dispute({ hand, event }: LoadedHand): ReactElement {
  const { viewer } = useFrame();
  const fetcher = useFetcher<typeof action>();
  const opened = fetcher.data && 'cards' in fetcher.data ? fetcher.data : null;

  return (
    <>
      <PageHeader
        title={`Hand ${formatCount(hand.record.number)} of ${event.name}`}
        back={{ to: '/admin/hands', label: 'Find another' }}
      >
        <HandFacts entries={event.entries} hand={hand} />
      </PageHeader>
      <Replayer
        entries={event.entries}
        hand={{ ...hand, ...opened }}
        readings={[]}
        allFaceUp={hand.allOpen || opened !== null}
      />
      <Panel title="Folded cards">
        {hand.allOpen ? (
          <p>They are public, since the event had a checkable shuffle.</p>
        ) : opened ? (
          <Notice>
            Every hand is face up until you leave this page. Your look has been logged.
          </Notice>
        ) : !event.ended ? (
          <p>{REFUSALS['event-not-over']}</p>
        ) : viewer?.role !== 'admin' ? (
          <p>Only an admin may open folded cards.</p>
        ) : (
          <ActionForm fetcher={fetcher} intent="open">
            <p>Each look goes into the log and the event’s public feed, under your name.</p>
            <div className="row">
              <SubmitButton>Open the folded cards</SubmitButton>
            </div>
          </ActionForm>
        )}
      </Panel>
    </>
  );
}
