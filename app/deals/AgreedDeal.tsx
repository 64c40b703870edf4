import type { ReactElement } from 'react';
import type { DealView } from '../../engine/tournament/views/deal-view';
import styles from './Deal.module.css';
import { DealShares } from './DealShares';
import { termsInWords } from './words';

export function AgreedDeal({ chop }: { chop: DealView }): ReactElement {
  return (
    <>
      <p className={styles.agreed}>
        The last {chop.shares.length} players made a deal {termsInWords(chop)}.
      </p>
      <DealShares label="Shares of the deal" header="Share" shares={chop.shares} />
    </>
  );
}
