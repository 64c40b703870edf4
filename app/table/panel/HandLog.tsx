import type { ReactElement } from 'react';
import { RemarkText } from './RemarkText';
import { ScrollingLog } from './ScrollingLog';
import styles from './SidePanel.module.css';
import type { NumberedRemark } from './use-remarks';

interface Props {
  tournamentId: string;
  remarks: readonly NumberedRemark[];
  currentHand: number | undefined;
}

export function HandLog({ tournamentId, remarks, currentHand }: Props): ReactElement {
  return (
    <ScrollingLog label="Hands" live={false}>
      {remarks.length === 0 && <p className={styles.hint}>The action will be written down here.</p>}
      {remarks.map((remark) =>
        remark.hand === undefined ? (
          <p key={remark.id}>
            <RemarkText remark={remark} />
          </p>
        ) : (
          <p key={remark.id} className={styles.handHeading}>
            {remark.text}
            {remark.hand !== currentHand && (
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
      )}
    </ScrollingLog>
  );
}
