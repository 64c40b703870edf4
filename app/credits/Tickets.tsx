import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Ticket } from '../../db/credits/tickets';
import { formatCredits } from '../ui/format/numbers';
import { Panel } from '../ui/layout/Panel';
import { LocalTime } from '../ui/time/LocalTime';
import styles from './wallet.module.css';

export function Tickets({ tickets }: { tickets: Ticket[] }): ReactElement {
  return (
    <Panel title="Tickets">
      {tickets.length > 0 && (
        <ul className={styles.tickets}>
          {tickets.map(({ id, valueCents, wonIn, season, goodFor, issuedAt }) => (
            <li key={id}>
              <b className="figures">{formatCredits(valueCents)}</b>
              <p>
                {season && goodFor ? (
                  <>
                    Only for <Link to={`/tournaments/${goodFor.id}`}>{goodFor.name}</Link>. Won in{' '}
                    <Link to={`/seasons/${season.id}`}>{season.name}</Link>
                  </>
                ) : wonIn ? (
                  <>
                    Won in <Link to={`/tournaments/${wonIn.id}`}>{wonIn.name}</Link>
                  </>
                ) : (
                  'From the club'
                )}
                <br />
                <span className="muted">
                  <LocalTime at={issuedAt} format="date" />
                </span>
              </p>
            </li>
          ))}
        </ul>
      )}
      <p className="muted small">
        {tickets.length === 0 && 'You have none. They are won in satellites. '}A ticket pays for any
        tournament whose buy-in and fee add up to its value
        {tickets.some(({ goodFor }) => goodFor) && ', unless it names one'}.
      </p>
    </Panel>
  );
}
