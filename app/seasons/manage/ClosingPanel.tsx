import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Closing } from '../../../club/seasons/close';
import type { Season } from '../../../db/seasons/season';
import { costOf } from '../../../engine/event/cost';
import { isInPerson } from '../../../engine/event/format';
import { listInWords } from '../../../engine/list-in-words';
import { creditsInWords, plural } from '../../ui/format/numbers';
import { ConfirmDialog } from '../../ui/forms/ConfirmDialog';
import { Shown } from '../../ui/forms/Revision';
import { Panel } from '../../ui/layout/Panel';
import { Fact, Facts } from '../../ui/layout/Stats';
import { Notice } from '../../ui/Notice';
import { formatPoints, formatSeasonPlace } from '../words';

const WINNERS_SHOWN = 12;

interface Props {
  season: Season;
  /** `problem` is its obstacle in words. */
  closing: Closing & { problem: string | null };
}

export function ClosingPanel({ season, closing }: Props): ReactElement {
  const { winners, final, unplayed, problem } = closing;
  const guests = winners.filter(({ guest }) => guest).map(({ name }) => name);
  const tickets = final && (
    <p>
      {plural(winners.length, 'player')} will get a ticket to{' '}
      <Link to={`/admin/tournaments/${final.id}`}>{final.name}</Link>, and each active member among
      them is entered in it. That costs the club {creditsInWords(winners.length * costOf(final))}.
      {winners.length > season.ticketPlaces && ' All who tie for the last ticket get one.'}
      {guests.length > 0 &&
        ` ${listInWords(guests)} ${guests.length > 1 ? 'have' : 'has'} no account, and ${
          isInPerson(final)
            ? 'must be checked in at the door'
            : 'can play once their results are given to one'
        }.`}
    </p>
  );
  return (
    <Panel title="Closing the season">
      <div className="stack">
        <p className="muted small">
          Closing archives the standings. Nothing can change them afterwards.
        </p>
        {winners.length > 0 && (
          <Facts>
            {winners.slice(0, WINNERS_SHOWN).map((winner) => (
              <Fact key={winner.playerId} label={`${formatSeasonPlace(winner)} ${winner.name}`}>
                {formatPoints(winner.points)}
              </Fact>
            ))}
          </Facts>
        )}
        {winners.length > WINNERS_SHOWN && (
          <p className="muted small">And {winners.length - WINNERS_SHOWN} more.</p>
        )}
        {tickets}
        {closing.guests > 0 && (
          <p className="muted small">
            The standings have {plural(closing.guests, 'guest')}. If one is also in them as a
            member, <Link to="/admin/members/guests">give the results to the member</Link> first:
            the two cannot be joined afterwards.
          </p>
        )}
        {problem ? (
          <Notice>It cannot be closed yet. {problem}</Notice>
        ) : (
          <ConfirmDialog
            intent="close"
            variant={season.status === 'ended' ? 'primary' : 'secondary'}
            label="Close the season"
            title={`Close ${season.name}?`}
            confirmLabel="Close it for good"
          >
            <Shown digest={closing.shown} />
            <p>The standings are archived as they are now. This cannot be undone.</p>
            {tickets}
            {(season.status !== 'ended' || unplayed > 0) && (
              <Notice tone="accent">
                {season.status !== 'ended' && 'The season’s last day has not passed. '}
                {unplayed > 0 && `${plural(unplayed, 'event')} still to be played will not count.`}
              </Notice>
            )}
          </ConfirmDialog>
        )}
      </div>
    </Panel>
  );
}
