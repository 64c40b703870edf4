import type { ReactElement } from 'react';
import { Panel } from '../ui/layout/Panel';
import styles from './shuffle.module.css';

export function Limits(): ReactElement {
  return (
    <Panel title="What a check proves">
      <p className="small">
        The deck for each table and hand number was fixed at the start, and the recorded cards are
        that deck’s. None was changed to suit the play. If your contribution is in the list, nobody
        could know any deck before you made it.
      </p>
      <h3>What it cannot</h3>
      <ul className={styles.points}>
        <li>
          Whoever controls the server knows the secret, and can <b>look at every card</b> during
          play.
        </li>
        <li>
          They can <b>steer the decks by registering last</b>, trying contributions until they like
          the cards.
        </li>
        <li>
          The server also draws the seats and decides which table deals next, and with that who gets
          which deck.
        </li>
        <li>
          This page comes from the same server. To depend on it less, note the hashes and use{' '}
          <code>shuffleup verify</code> on your own machine.
        </li>
      </ul>
    </Panel>
  );
}
