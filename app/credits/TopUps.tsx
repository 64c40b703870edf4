import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { TopUpRequest } from '../../db/credits/top-ups';
import { creditsInWords, formatCredits } from '../ui/format/numbers';
import { OneTap } from '../ui/forms/OneTap';
import layout from '../ui/layout/admin.module.css';
import { EmptyState } from '../ui/layout/EmptyState';
import { Panel } from '../ui/layout/Panel';
import { PlayerName } from '../ui/PlayerName';
import { LocalTime } from '../ui/time/LocalTime';

export function TopUps({ requests }: { requests: TopUpRequest[] }): ReactElement {
  return (
    <Panel flush title="Top-up requests">
      {requests.length === 0 ? (
        <EmptyState title="Nobody is asking">
          A member who is short can ask from their wallet.
        </EmptyState>
      ) : (
        <ul className={layout.items}>
          {requests.map(({ id, userId, name, amountCents, balanceCents, askedAt }) => (
            <li key={id}>
              <div>
                <Link to={`/admin/members/${userId}`} className={layout.name}>
                  <PlayerName player={{ playerId: userId, name, bot: false }} />
                </Link>{' '}
                asks for {creditsInWords(amountCents)}
                <p className="muted small">
                  Has {formatCredits(balanceCents)} · <LocalTime at={askedAt} />
                </p>
              </div>
              <div className="row">
                <OneTap intent="decline" id={id} variant="quiet">
                  Decline
                </OneTap>
                <OneTap intent="approve" id={id} variant="primary">
                  Approve
                </OneTap>
              </div>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
