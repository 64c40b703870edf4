import type { LoaderFunctionArgs, MetaFunction } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { readHeadToHead, type HeadToHead } from '../../db/stats/rivals';
import { requireMember } from '../http/access/guards.server';
import { notFound } from '../http/refuse-page';
import { pageMeta } from '../shell/page-meta';
import { isOpponentOf } from '../stats/opponent';
import { signed, signedBlinds } from '../stats/words';
import { ButtonLink } from '../ui/Button';
import { formatCount, plural } from '../ui/format/numbers';
import { PageHeader } from '../ui/layout/PageHeader';
import { Stat, Stats } from '../ui/layout/Stats';
import { findMember } from '../../db/members/member';
import { PlayerName } from '../ui/PlayerName';

interface Data {
  opponent: { id: string; name: string };
  record: HeadToHead;
}

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  pageMeta(matches, data && `Against ${data.opponent.name}`);

export async function loader(args: LoaderFunctionArgs): Promise<Data> {
  const viewer = await requireMember(args);
  const { sql } = args.context.db;
  const member = await findMember(sql, args.params.player ?? '');
  if (!isOpponentOf(viewer.id, member)) throw notFound('opponent');
  const { id, name } = member;
  return { opponent: { id, name }, record: await readHeadToHead(sql, viewer.id, id) };
}

export default function Against(): ReactElement {
  const { opponent, record } = useLoaderData<typeof loader>();
  const score = (mine: number, theirs: number): string =>
    `${formatCount(mine)} – ${formatCount(theirs)}`;
  return (
    <>
      <PageHeader
        title={
          <>
            Against{' '}
            <PlayerName player={{ playerId: opponent.id, name: opponent.name, bot: false }} />
          </>
        }
        back={{ to: '/my-game/opponents', label: 'Opponents' }}
        actions={<ButtonLink to={`/players/${opponent.id}`}>Their results</ButtonLink>}
      />
      <Stats>
        <Stat label="Chips won" accent note={signedBlinds(record.bigBlindsWon)}>
          {signed(record.chipsWon)}
        </Stat>
        <Stat label="Hands together" note={`You were both in ${plural(record.pots, 'pot')}`}>
          {formatCount(record.hands)}
        </Stat>
        <Stat label="Finished ahead" note={`You, then they, in ${plural(record.events, 'event')}`}>
          {score(record.finishedAhead, record.finishedBehind)}
        </Stat>
        <Stat label="Knockouts" note="Yours of them, then theirs of you">
          {score(record.knockouts, record.knockedOut)}
        </Stat>
      </Stats>
      <p className="muted small">
        Where a hand has several winners, each loser’s chips count towards them in proportion to
        what they won.
      </p>
      {record.pots > 0 && (
        <div className="row">
          <ButtonLink to={`/my-game/hands?opponent=${opponent.id}`}>Our pots</ButtonLink>
          <ButtonLink to={`/my-game/hands?opponent=${opponent.id}&order=pot`}>
            Our biggest pots
          </ButtonLink>
        </div>
      )}
    </>
  );
}
