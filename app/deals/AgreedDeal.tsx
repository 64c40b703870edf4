import type { ReactElement } from 'react';
import type { DealView } from '../../engine/tournament/views/deal-view';
import styles from './Deal.module.css';
import { DealShares } from './DealShares';
import { termsInWords } from './words';

export function AgreedDeal({ deal }: { deal: DealView }): ReactElement {
  return (
    <>
      <p className={styles.agreed}>
        The last {deal.shares.length} players made a deal {termsInWords(deal)}.
      </p>
      <DealShares label="Shares of the deal" header="Share" shares={deal.shares} />
    </>
  );
}
