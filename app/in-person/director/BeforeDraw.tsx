import { useState, type ReactElement } from 'react';
import { ActDialog } from '../../floor/ActDialog';
import { Button } from '../../ui/Button';
import { plural } from '../../ui/format/numbers';
import { PlayerName } from '../../ui/PlayerName';
import type { NightPage } from '../director.server';
import { ActButton, ActForm } from './ActForm';
import styles from './Director.module.css';
import { Door } from './Door';
import { Sheet } from './Sheet';

export function BeforeDraw({ event, entrants }: NightPage): ReactElement {
  const [sheet, setSheet] = useState<'door' | 'draw' | null>(null);
  const close = (): void => setSheet(null);
  const short = event.minPlayers - entrants.length;
  const tables = Math.ceil(entrants.length / event.seatsPerTable);
  return (
    <>
      <section className={styles.prompt}>
        <h2>
          {entrants.length === 0 ? 'Nobody is in yet' : `${plural(entrants.length, 'player')} in`}
        </h2>
        <p>
          Check in members and guests as they arrive, and take out anybody who registered and is not
          coming. Then draw the seats. Nothing starts by itself.
        </p>
      </section>
      <ul className={styles.rows} aria-label="Checked in">
        {entrants.toReversed().map((player) => (
          <li key={player.playerId}>
            <PlayerName player={player} />
            <ActDialog
              tournamentId={event.id}
              intent="unregister"
              variant="quiet"
              label={
                <span>
                  Take out<span className="visually-hidden"> {player.name}</span>
                </span>
              }
              title={`Take ${player.name} out?`}
              confirmLabel="Take them out"
            >
              <input type="hidden" name="memberId" value={player.playerId} />
              {!event.recordedOnly && <p>What was paid for the entry goes back.</p>}
            </ActDialog>
          </li>
        ))}
      </ul>
      <div className={styles.dock}>
        <div className={styles.thumbs}>
          <Button variant={short > 0 ? 'primary' : 'secondary'} onClick={() => setSheet('door')}>
            Check in
          </Button>
          <Button
            variant={short > 0 ? 'secondary' : 'primary'}
            disabled={short > 0}
            onClick={() => setSheet('draw')}
          >
            {short > 0 ? `${short} more to draw` : 'Draw seats'}
          </Button>
        </div>
      </div>
      {sheet === 'door' && (
        <Sheet title={`Check in: ${entrants.length} so far`} closeLabel="Done" onClose={close}>
          <Door staysOpen event={event} inIds={entrants.map(({ playerId }) => playerId)} />
        </Sheet>
      )}
      {sheet === 'draw' && (
        <Sheet title="Draw the seats?" onClose={close}>
          <ActForm onDone={close}>
            <p>
              {plural(entrants.length, 'player')} at {plural(tables, 'table')}. The TV and each
              member’s phone show the seats, and the clock waits for you.
            </p>
            <ActButton variant="primary" act={{ action: 'draw' }}>
              Draw the seats
            </ActButton>
          </ActForm>
        </Sheet>
      )}
    </>
  );
}
