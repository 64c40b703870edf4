import type { ActionFunctionArgs, LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { Link, useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { starHand } from '../../club/stats/star';
import { findNeighbours } from '../../db/hands/read';
import { isStarred } from '../../db/stats/stars';
import { HandFacts } from '../hands/HandFacts';
import { requireHand, requireHandNumber, type LoadedHand } from '../hands/load-hand.server';
import { Replayer } from '../hands/Replayer';
import { isStaff } from '../http/access/access';
import { requireMember, requireViewer } from '../http/access/guards.server';
import { parseForm, type RefusedForm } from '../http/forms/parse-form.server';
import { requireId } from '../http/params.server';
import { ReachNotice } from '../settings/ReachNotice';
import { pageMeta } from '../shell/page-meta';
import { useFrame } from '../shell/use-frame';
import { STAR_PROBLEMS } from '../stats/words';
import { ButtonLink } from '../ui/Button';
import { CopyText } from '../ui/CopyText';
import { formatCount } from '../ui/format/numbers';
import { OneTap } from '../ui/forms/OneTap';
import { PageHeader } from '../ui/layout/PageHeader';
import { Panel } from '../ui/layout/Panel';
import { Notice } from '../ui/Notice';

interface Data extends LoadedHand {
  /** Among the viewer's own hands. */
  previous: number | null;
  next: number | null;
  starred: boolean;
}

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageMeta(
    matches,
    data && `Hand ${formatCount(data.hand.record.number)} of ${data.event.name}`,
    'Replay the hand, step by step.',
  );

export async function loader(args: LoaderFunctionArgs): Promise<Data> {
  const viewer = await requireViewer(args);
  const tournamentId = requireId(args.params.id, 'hand');
  const number = requireHandNumber(args.params.number);
  const playerId =
    viewer && !new URL(args.request.url).searchParams.has('public') ? viewer.id : null;
  const loaded = await requireHand(args.context, { tournamentId, number }, playerId);
  if (playerId === null || loaded.hand.viewer === null)
    return { ...loaded, previous: null, next: null, starred: false };
  return {
    ...loaded,
    ...(loaded.event.handsArchived
      ? { previous: null, next: null }
      : await findNeighbours(args.context.db.sql, { tournamentId, playerId }, number)),
    starred: await isStarred(args.context.db.sql, playerId, loaded.hand.id),
  };
}

export async function action(args: ActionFunctionArgs): Promise<RefusedForm | null> {
  const member = await requireMember(args);
  const key = {
    tournamentId: requireId(args.params.id, 'hand'),
    number: requireHandNumber(args.params.number),
  };
  const intent = z.enum(['star', 'unstar'], 'Say whether to star the hand or not.');
  const form = await parseForm(args.request, z.object({ intent }));
  if (!form.ok) return form.refusal;
  const done = await starHand(args.context, member.id, key, form.value.intent === 'star');
  return done.ok ? null : form.refuse(STAR_PROBLEMS[done.refusal]);
}

export default function Hand(): ReactElement {
  const { hand, readings, event, previous, next, starred } = useLoaderData<typeof loader>();
  const { viewer, origin } = useFrame();
  const eventPath = `/tournaments/${event.id}`;
  const publicPath = `${eventPath}/hands/${hand.record.number}?public`;
  const isMine = hand.viewer !== null;

  return (
    <>
      <PageHeader
        title={`Hand ${formatCount(hand.record.number)}`}
        back={
          isMine
            ? { to: `${eventPath}/hands`, label: 'My hands' }
            : { to: eventPath, label: event.name }
        }
      >
        <HandFacts entries={event.entries} hand={hand} />
      </PageHeader>
      {event.handsArchived && (
        <Notice>This hand was kept when the hands of its event were archived.</Notice>
      )}
      {hand.cardsLost && (
        <Notice>
          Your cards cannot be shown: they were sealed under a secret that the room has lost.
        </Notice>
      )}
      <Replayer
        entries={event.entries}
        key={hand.id}
        hand={hand}
        readings={readings}
        allFaceUp={hand.allOpen}
      />
      <nav aria-label="Hands" className="row">
        {previous !== null && (
          <ButtonLink to={`${eventPath}/hands/${previous}`}>My previous hand</ButtonLink>
        )}
        {next !== null && <ButtonLink to={`${eventPath}/hands/${next}`}>My next hand</ButtonLink>}
        {isMine && (
          <OneTap intent={starred ? 'unstar' : 'star'}>
            {starred ? 'Remove the star' : 'Star this hand'}
          </OneTap>
        )}
        {viewer && (
          <ButtonLink to={`/reports/new?event=${event.id}&number=${hand.record.number}`}>
            Report this hand
          </ButtonLink>
        )}
        {isStaff(viewer) && (
          <ButtonLink to={`/admin/hands/${hand.id}`}>Open in Disputes</ButtonLink>
        )}
      </nav>
      <Panel>
        <CopyText label="Link to share" text={origin + publicPath} />
        <p className="muted small">
          {hand.allOpen ? (
            <>
              It shows every card, since the event had a{' '}
              <Link to={`${eventPath}/shuffle`}>checkable shuffle</Link>.
            </>
          ) : (
            'It shows only what everybody saw, and no card that stayed face down.'
          )}{' '}
          {isMine && <Link to={publicPath}>See it as others will</Link>}
        </p>
        {viewer?.role === 'admin' && <ReachNotice />}
      </Panel>
    </>
  );
}
