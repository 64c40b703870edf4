import type { ReactElement } from 'react';
import type { TableView } from '../../../engine/tournament/views/table-view';
import { BlindClock, type ChipRank } from '../../clock/BlindClock';
import { Button, ButtonLink } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import type { Toast } from '../alerts/use-toast';
import { tableName } from '../felt/look';
import type { TableTournament } from '../finish/own-result';
import { Unread } from '../panel/SidePanel';
import type { Panel } from '../panel/use-panel';
import styles from './TableHeader.module.css';

interface Props {
  tournament: Pick<TableTournament, 'id' | 'name'>;
  table: TableView | null;
  entries: number;
  rank: ChipRank | null;
  unread: boolean;
  panel: Panel;
  toast: Toast | null;
  /** Given while the viewer is seated and playing. */
  onSitOut: (() => void) | undefined;
  onDismissToast: () => void;
}

export function TableHeader(props: Props): ReactElement {
  const { tournament, table, toast, panel } = props;
  return (
    <div className={styles.header} data-header>
      <ButtonLink
        variant="quiet"
        className={styles.icon}
        to={`/tournaments/${tournament.id}`}
        aria-label="Tournament page"
      >
        <Icon name="left" size={22} />
      </ButtonLink>
      <h1 className={styles.title}>
        <span>{(table && tableName(table, props.entries)) ?? 'Tournament'}</span> {tournament.name}
      </h1>
      <div className={styles.clock}>
        <BlindClock tournamentId={tournament.id} size="bar" rank={props.rank} />
      </div>
      {props.onSitOut && (
        <Button variant="quiet" className={styles.sitOut} onClick={props.onSitOut}>
          Sit out
        </Button>
      )}
      <Button
        variant="quiet"
        className={styles.opener}
        aria-label="Open the chat"
        aria-expanded={panel.open && panel.page === 'Chat'}
        onClick={() => panel.toggle('Chat')}
      >
        <Icon name="chat" size={22} />
        {props.unread && <Unread />}
      </Button>
      <Button
        variant="quiet"
        className={styles.opener}
        aria-label="Menu"
        aria-expanded={panel.open && panel.page !== 'Chat'}
        onClick={() => panel.toggle('Event')}
      >
        <Icon name="list" size={22} />
      </Button>
      <div role="status">
        {toast && (
          <div key={toast.text} className={styles.toast} data-kind={toast.kind}>
            <p>{toast.text}</p>
            {toast.action && (
              <button
                type="button"
                className={styles.toastAction}
                onClick={() => {
                  toast.action?.run();
                  props.onDismissToast();
                }}
              >
                {toast.action.label}
              </button>
            )}
            <button type="button" aria-label="Dismiss" onClick={props.onDismissToast}>
              <Icon name="close" />
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
