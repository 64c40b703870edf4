import { useCallback, useEffect, useState, type ComponentProps, type ReactElement } from 'react';
import { useEvent } from '../../shell/live/state';
import { useFrame, type OwnSeat } from '../../shell/use-frame';
import { useSeatEnd } from '../../shell/use-seat-end';
import { Button, ButtonLink } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { useSpeaker } from '../alerts/use-speaker';
import { useTurnAlert } from '../alerts/use-turn-alert';
import { usePreferences } from '../preferences';
import { TournamentTable, type Need } from '../TournamentTable';
import styles from './TableScreen.module.css';
import { useOwnSeats } from './use-own-seats';

type Props = Pick<ComponentProps<typeof TournamentTable>, 'tournament' | 'watching'>;
type Call = OwnSeat & { yourTurn: boolean };

/** One table filling the window, under a bar for any seat of the viewer's that it does not show. */
export function TableScreen({ tournament, watching }: Props): ReactElement {
  const [{ sound }] = usePreferences();
  const playSound = useSpeaker(sound);
  const [awaited, setAwaited] = useState(false);
  const onAwaited = useCallback((_: string, need: Need) => setAwaited(need !== null), []);

  const isElsewhere = (seat: OwnSeat): boolean =>
    watching !== undefined || seat.tournamentId !== tournament.id;
  const { seats } = useFrame();
  const other = seats.find(isElsewhere);
  const [call, setCall] = useState<Call | null>(other ? { ...other, yourTurn: false } : null);
  const entries = useEvent(tournament.id).state?.summary.entries ?? 0;
  useOwnSeats(entries, (seat, yourTurn) => {
    if (!isElsewhere(seat)) return;
    setCall({ ...seat, yourTurn });
    playSound(yourTurn ? 'turn' : 'moved');
  });
  useSeatEnd(call?.tournamentId ?? null);
  useEffect(() => {
    setCall((now) => (seats.some((seat) => seat.tournamentId === now?.tournamentId) ? now : null));
  }, [seats]);
  useTurnAlert(awaited ? tournament.name : call?.yourTurn ? call.tournamentName : null);

  return (
    <main className={styles.screen}>
      <div aria-live="assertive">
        {call && (
          <div className={styles.call}>
            <p>
              <b>{call.yourTurn ? 'Your turn' : 'You have a seat'}</b> in {call.tournamentName}
            </p>
            <ButtonLink variant="primary" to="/play">
              {watching ? 'Play' : 'Play both'}
            </ButtonLink>
            <Button variant="quiet" aria-label="Not now" onClick={() => setCall(null)}>
              <Icon name="close" />
            </Button>
          </div>
        )}
      </div>
      <TournamentTable
        tournament={tournament}
        watching={watching}
        playSound={playSound}
        onAwaited={onAwaited}
      />
    </main>
  );
}
