import type { ReactElement } from 'react';
import { AgreedDeal } from '../../deals/AgreedDeal';
import { ordinal, plural } from '../../ui/format/numbers';
import { EmptyState } from '../../ui/layout/EmptyState';
import { isInPlay, qualifyingDay, stillOpen } from '../listing-words';
import type { EventDetails } from '../page/event-page';
import { payOutlook } from './pay-outlook';
import styles from './PayoutStructure.module.css';
import { TierTable } from './TierTable';

export interface PayoutStructureProps {
  event: EventDetails;
  /** Shows only this many of the top tiers. */
  limit?: number;
}

export function PayoutStructure({ event, limit }: PayoutStructureProps): ReactElement {
  const { deal } = event;
  if (!deal) return <Ladder event={event} limit={limit} />;
  return (
    <>
      <AgreedDeal deal={deal} />
      {!limit && event.status !== 'cancelled' && (
        <>
          <p className={styles.note}>
            The deal replaced this ladder from {ordinal(deal.shares.length)} up.
          </p>
          <Ladder event={event} />
        </>
      )}
    </>
  );
}

function Ladder({ event, limit }: PayoutStructureProps): ReactElement {
  const { tiers } = event;
  if (event.status === 'cancelled') {
    return (
      <EmptyState title="No ladder applies">
        The feed says what became of the prize pool.
      </EmptyState>
    );
  }
  if (tiers.length === 0) {
    const stake = event.bounty.cents > 0 ? 'bounties' : 'honour';
    return <EmptyState title="No prizes">This one is played for the {stake}.</EmptyState>;
  }

  const left = isInPlay(event) && !event.deal && !qualifyingDay(event) ? event.playersLeft : null;
  const outlook = left === null ? null : payOutlook(tiers, left);

  return (
    <>
      {outlook && <p className={styles.outlook}>{outlook}</p>}
      <TierTable label="Prizes" tiers={tiers} limit={limit} left={left} />
      <p className={styles.note}>
        {plural(tiers.at(-1)?.to ?? 0, 'place')} paid. {standing(event)}
      </p>
    </>
  );
}

function standing(event: EventDetails): string {
  const { ladderFinal, type, status, entries, minPlayers } = event;
  if (ladderFinal || (type === 'SNG' && !event.rebuyTerms)) return '';
  if (event.days)
    return `Provisional until ${stillOpen(event)}. No more places are paid than there are qualifiers.`;
  const field = Math.max(entries, status === 'registering' ? minPlayers : 0);
  return `Provisional, for ${plural(field, 'entry', 'entries')}, until ${stillOpen(event)}.`;
}
