import type { ReactElement } from 'react';
import type { ChopView } from '../../../engine/tournament/chop/view';
import { termsInWords } from '../../format/chop';
import styles from './Chop.module.css';
import { ChopShares } from './ChopShares';

export function AgreedChop({ chop }: { chop: ChopView }): ReactElement {
  return (
    <>
      <p className={styles.agreed}>
        The last {chop.shares.length} players made a deal {termsInWords(chop)}.
      </p>
      <ChopShares label="Shares of the deal" header="Share" shares={chop.shares} />
    </>
  );
}
