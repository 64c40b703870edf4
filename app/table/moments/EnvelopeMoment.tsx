import { useEffect, useRef, useState, type ReactElement } from 'react';
import { listInWords } from '../../../engine/list-in-words';
import type { TableView } from '../../../engine/tournament/views/table-view';
import type { Cents, Seat } from '../../../engine/units';
import { useTableEvents } from '../../shell/live/messages';
import { formatCredits } from '../../ui/format/numbers';
import styles from './EnvelopeMoment.module.css';

const SHOWN_MS = 5000;

interface Opening {
  id: number;
  cents: Cents;
  winners: string[];
  victim: string;
}

/** Opens each envelope of a mystery bounty over the felt, for all who are at the table or watching. */
export function EnvelopeMoment(props: {
  tournamentId: string;
  view: TableView | null;
  /** It is large, so it gives way while the viewer is to act. */
  ownTurn: boolean;
}): ReactElement {
  const { tournamentId, view } = props;
  const [queue, setQueue] = useState<Opening[]>([]);
  const lastId = useRef(0);
  useTableEvents(tournamentId, view?.number ?? null, (events) => {
    // The view is still the one from before these events.
    const nameOf = (at: Seat): string =>
      view?.occupants.find(({ seat }) => seat === at)?.name ?? `Seat ${at}`;
    const byVictim = new Map<Seat, Opening>();
    for (const event of events) {
      if (event.type !== 'bounty-won' || event.envelopeCents === undefined) continue;
      const opening = byVictim.get(event.from) ?? {
        id: ++lastId.current,
        cents: event.envelopeCents,
        winners: [],
        victim: nameOf(event.from),
      };
      opening.winners.push(nameOf(event.seat));
      byVictim.set(event.from, opening);
    }
    if (byVictim.size > 0) setQueue((earlier) => [...earlier, ...byVictim.values()]);
  });
  const shown = props.ownTurn ? undefined : queue[0];
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setQueue((all) => all.slice(1)), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  return (
    <div className={styles.stage} role="status">
      {shown && (
        <div key={shown.id} className={styles.moment}>
          <div className={styles.envelope}>
            <b>{formatCredits(shown.cents)}</b>
          </div>
          <p>
            <bdi>{listInWords(shown.winners)}</bdi> {shown.winners.length > 1 ? 'share' : 'opens'}{' '}
            an envelope for knocking out <bdi>{shown.victim}</bdi>
          </p>
        </div>
      )}
    </div>
  );
}
