import { Link } from '@remix-run/react';
import { clsx } from 'clsx';
import { useState, type ReactElement } from 'react';
import type { FloorTable } from '../../engine/tournament/views/summary-view';
import { Badge } from '../ui/Badge';
import { Button } from '../ui/Button';
import { Dialog, DialogButtons } from '../ui/Dialog';
import { formatChips, formatCount, tableTitle } from '../ui/format/numbers';
import { formatDuration } from '../ui/format/time';
import { Notice } from '../ui/Notice';
import { PlayerName } from '../ui/PlayerName';
import { ActButton, ActDialog } from './ActDialog';
import styles from './Floor.module.css';

type Player = FloorTable['players'][number];

export interface FloorTablesProps {
  tournamentId: string;
  tables: FloorTable[];
  mutedIds: string[];
}

export function FloorTables({ tournamentId, tables, mutedIds }: FloorTablesProps): ReactElement {
  const [chosenId, choose] = useState<string | null>(null);
  const chosen = tables
    .flatMap(({ players }) => players)
    .find(({ playerId }) => playerId === chosenId);
  return (
    <>
      <div className={styles.tables}>
        {tables.map(({ number, players, hand, idleMs, stuck }) => (
          <section
            key={number}
            aria-label={tableTitle(number)}
            className={clsx(styles.table, stuck && styles.stuck)}
          >
            <div className={styles.tableHead}>
              <h3>
                <Link to={`/tournaments/${tournamentId}/tables/${number}`}>
                  {tableTitle(number)}
                </Link>
              </h3>
              {stuck && <Badge tone="danger">Stuck</Badge>}
              <p className="muted small figures">
                {hand === null ? 'Between hands' : `Hand ${formatCount(hand)}`} · acted{' '}
                {formatDuration(idleMs)} ago
              </p>
            </div>
            {players.map((player) => (
              <button
                key={player.playerId}
                type="button"
                className={styles.player}
                onClick={() => choose(player.playerId)}
              >
                <span className="muted">{player.seat}</span> <PlayerName player={player} />
                {mutedIds.includes(player.playerId) && <Badge>Muted</Badge>}
                {player.leaving && <Badge tone="danger">Leaving</Badge>}{' '}
                <span className={styles.stack}>{formatChips(player.stack)}</span>
              </button>
            ))}
          </section>
        ))}
      </div>
      <Dialog open={chosen !== undefined} onClose={() => choose(null)} title={chosen?.name ?? ''}>
        {chosen && (
          <PlayerActs
            tournamentId={tournamentId}
            player={chosen}
            muted={mutedIds.includes(chosen.playerId)}
            onClose={() => choose(null)}
          />
        )}
      </Dialog>
    </>
  );
}

function PlayerActs(props: {
  tournamentId: string;
  player: Player;
  muted: boolean;
  onClose: () => void;
}): ReactElement {
  const { tournamentId, player, muted, onClose } = props;
  const memberId = player.playerId;
  return (
    <>
      <p className="muted">
        Seat {player.seat}, with {formatChips(player.stack)} chips.
      </p>
      {!player.bot && (
        <ActButton
          tournamentId={tournamentId}
          intent={muted ? 'unmute' : 'mute'}
          memberId={memberId}
        >
          {muted ? 'Let them chat again' : 'Mute their chat'}
        </ActButton>
      )}
      {player.leaving ? (
        <Notice>
          {player.leaving === 'no-show' ? 'They never appeared' : 'They are disqualified'}, and
          leave when this hand is over.
        </Notice>
      ) : (
        <ActDialog
          tournamentId={tournamentId}
          intent="disqualify"
          variant="danger"
          label="Disqualify"
          title={`Disqualify ${player.name}?`}
          confirmLabel="Disqualify them"
        >
          <input type="hidden" name="memberId" value={memberId} />
          <p>
            Once their hand is over, their chips leave play and they take the next place. This
            cannot be undone.
          </p>
        </ActDialog>
      )}
      <DialogButtons>
        <Button variant="quiet" onClick={onClose}>
          Close
        </Button>
      </DialogButtons>
    </>
  );
}
