import type { ReactElement } from 'react';
import type { PublishedShuffle } from '../../db/shuffle/published';
import { plural } from '../ui/format/numbers';
import { Panel } from '../ui/layout/Panel';
import { LocalTime } from '../ui/time/LocalTime';
import { LabelledHex } from './Hex';
import styles from './shuffle.module.css';

/** What the room publishes, in the order in which it must. */
export function Published({ shuffle }: { shuffle: PublishedShuffle }): ReactElement {
  const { commitment, committedAt, contributionsHash, reveal, lost } = shuffle;
  const contributions = plural(shuffle.contributions, 'contribution');
  return (
    <Panel title="What is published">
      <ol className={styles.steps}>
        <li data-done>
          <h3>Before registration</h3>
          <p className="small">
            The room drew a secret and published its hash: <LocalTime at={committedAt} />.
          </p>
          <LabelledHex label="Commitment" value={commitment} />
        </li>
        <li data-done={contributionsHash !== null}>
          <h3>At the start</h3>
          {contributionsHash === null ? (
            <p className="small">
              The players’ randomness will be fixed and published. So far there{' '}
              {shuffle.contributions === 1 ? 'is' : 'are'} {contributions}.
            </p>
          ) : (
            <>
              <p className="small">The secret and {contributions} fixed every deck.</p>
              <LabelledHex label="Hash of the contributions" value={contributionsHash} />
            </>
          )}
        </li>
        <li data-done={reveal !== null}>
          <h3>At the end</h3>
          {reveal ? (
            <>
              <p className="small">
                The room revealed the secret, after {plural(reveal.hands, 'hand')}.
              </p>
              <LabelledHex label="Secret" value={reveal.secret} />
              <LabelledHex label="Hash of the hands" value={reveal.handsHash} />
            </>
          ) : (
            <p className="small">
              {lost
                ? 'The secret can no longer be revealed.'
                : 'The secret will be revealed, and with it every card, folded or not.'}
            </p>
          )}
        </li>
      </ol>
    </Panel>
  );
}
