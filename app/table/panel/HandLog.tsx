import { useState, type ReactElement } from 'react';
import type { TableView } from '../../../engine/tournament/views/table-view';
import { useJson } from '../use-json';
import { withEarlierHands, type EarlierHand, type HeardRemark } from './earlier-hands';
import { RemarkText } from './RemarkText';
import { ScrollingLog } from './ScrollingLog';
import styles from './SidePanel.module.css';

interface Props {
  tournamentId: string;
  remarks: readonly HeardRemark[];
  view: TableView | null;
}

export function HandLog({ tournamentId, remarks, view }: Props): ReactElement {
  const loaded = useJson<EarlierHand[]>(
    `/tournaments/${tournamentId}/hand-log?table=${view?.number ?? ''}`,
    '',
    { canWait: true },
  );
  // Kept while those of the next table load.
  const [earlier, setEarlier] = useState<EarlierHand[]>([]);
  if (loaded && loaded !== earlier) setEarlier(loaded);
  const hands = withEarlierHands(earlier, remarks);

  return (
    <ScrollingLog label="Hands" live={false}>
      {hands.length === 0 && <p className={styles.hint}>The action will be written down here.</p>}
      {hands.flatMap(({ number, remarks }) =>
        remarks.map((remark, nth) =>
          remark.hand === undefined ? (
            <p key={`${number} ${nth}`}>
              <RemarkText remark={remark} />
            </p>
          ) : (
            <p key={`${number} ${nth}`} className={styles.handHeading}>
              {remark.text}
              {remark.hand !== view?.hand?.number && (
                // In a tab of its own, since leaving this page would leave the seat.
                <a
                  href={`/tournaments/${tournamentId}/hands/${remark.hand}`}
                  target="_blank"
                  rel="noreferrer"
                >
                  Replay<span className="visually-hidden"> {remark.text}</span>
                </a>
              )}
            </p>
          ),
        ),
      )}
    </ScrollingLog>
  );
}
