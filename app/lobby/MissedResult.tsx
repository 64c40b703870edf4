import { useState, type ReactElement } from 'react';
import type { Result } from '../../db/members/results';
import { Button, ButtonLink } from '../ui/Button';
import { creditsInWords, formatCount, ordinal } from '../ui/format/numbers';
import { Notice } from '../ui/Notice';
import { useHydrated } from '../ui/use-hydrated';
import { isResultSeen, markResultSeen } from './seen-results';

/** Tells a player who was not at the table how their tournament ended. */
export function MissedResult({ result }: { result: Result }): ReactElement | null {
  const { entryId, tournamentId, name, place, entries, prizeCents, seatWon } = result;
  const [dismissed, setDismissed] = useState(false);
  if (!useHydrated() || dismissed || isResultSeen(entryId)) return null;

  function dismiss(): void {
    markResultSeen(entryId);
    setDismissed(true);
  }

  const reward = [
    seatWon ? 'a seat' : prizeCents > 0 && creditsInWords(prizeCents),
    result.bountiesCents > 0 && `${creditsInWords(result.bountiesCents)} in bounties`,
  ]
    .filter(Boolean)
    .join(' and ');
  return (
    <Notice
      tone={reward ? 'accent' : 'info'}
      action={
        <div className="row">
          <ButtonLink
            to={`/tournaments/${tournamentId}/play`}
            onClick={() => markResultSeen(entryId)}
          >
            See how it ended
          </ButtonLink>
          <Button variant="quiet" onClick={dismiss}>
            Dismiss
          </Button>
        </div>
      }
    >
      You {result.disqualified ? 'were disqualified, and placed' : 'finished'} {ordinal(place)} of{' '}
      {formatCount(entries)} in {name}
      {reward && `, and won ${reward}`}.
    </Notice>
  );
}
