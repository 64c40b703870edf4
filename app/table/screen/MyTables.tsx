import { useCallback, useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { useLiveReload } from '../../shell/reload/use-live-reload';
import { useFrame } from '../../shell/use-frame';
import { Button, ButtonLink } from '../../ui/Button';
import { EmptyState } from '../../ui/layout/EmptyState';
import { useSpeaker } from '../alerts/use-speaker';
import { useTurnAlert } from '../alerts/use-turn-alert';
import { isTyping } from '../panel/use-panel';
import { usePreferences } from '../preferences';
import { TournamentTable, type Need } from '../TournamentTable';
import styles from './TableScreen.module.css';
import { useOwnSeats } from './use-own-seats';

/** More than this many are shown as tabs, so that no seat is ever out of reach. */
const MOST_TILES = 4;
const RELOAD_GAP_MS = 1000;
const ROOM_FOR_TILES = '(min-width: 1140px) and (min-height: 680px)';

/** Every table at which the viewer has a seat. A table stays, once they are out, until closed. */
export function MyTables(): ReactElement {
  const stored = useFrame().seats;
  const [seats, setSeats] = useState(stored);
  const [preferences, change] = usePreferences();
  const playSound = useSpeaker(preferences.sound);
  const mayTile = useRoomForTiles() && seats.length <= MOST_TILES;
  const tiled = mayTile && preferences.tiled;
  const [picked, pick] = useState<string | null>(null);
  /** The tournaments that wait for the viewer, the one that has waited longest first. */
  const [needs, setNeeds] = useState<{ id: string; need: Need }[]>([]);
  const waiting = needs.map(({ id }) => id);

  useOwnSeats(0, (seat) => {
    setSeats((open) =>
      open.some((other) => other.tournamentId === seat.tournamentId) ? open : [...open, seat],
    );
  });
  // A seat that was given while this page was on its way is in neither the frame nor a notice.
  // And a notice does not say whether its seat is at a practice game.
  const reload = useLiveReload(RELOAD_GAP_MS);
  useEffect(reload, [reload, seats.length]);

  const onAwaited = useCallback((id: string, need: Need) => {
    setNeeds((all) => [...all.filter((other) => other.id !== id), ...(need ? [{ id, need }] : [])]);
  }, []);
  useEffect(() => {
    if (isTyping()) return;
    // An add-on that is left unanswered must not keep a turn out of sight.
    const pressing = needs.filter(({ need }) => need === 'now');
    const due = (pressing.length > 0 ? pressing : needs).map(({ id }) => id);
    pick((current) => (current !== null && due.includes(current) ? current : (due[0] ?? current)));
  }, [needs]);
  useTurnAlert(seats.find((seat) => seat.tournamentId === waiting[0])?.tournamentName ?? null);

  const front = seats.find((seat) => seat.tournamentId === picked) ?? seats[0];
  if (!front) return <NoSeats />;

  return (
    <main className={styles.screen}>
      <div
        className={styles.tabs}
        role="group"
        aria-label="Your tables"
        hidden={seats.length === 1}
      >
        {seats.map(({ tournamentId: id, tournamentName }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === front.tournamentId}
            data-waiting={waiting.includes(id)}
            onClick={() => pick(id)}
          >
            {tournamentName}
            {waiting.includes(id) && <span className="visually-hidden">: your turn</span>}
          </button>
        ))}
        {mayTile && (
          <Button variant="quiet" onClick={() => change({ tiled: !tiled })}>
            {tiled ? 'Show one at a time' : 'Tile the tables'}
          </Button>
        )}
      </div>
      <div className={styles.tiles} data-tiled={tiled && seats.length > 1}>
        {seats.map((seat) => {
          const id = seat.tournamentId;
          const inFront = seat === front;
          const hidden = !tiled && !inFront;
          const practice = stored.some((each) => each.tournamentId === id && each.practice);
          const onClose = (): void => setSeats(seats.filter((other) => other !== seat));
          return (
            <div
              key={id}
              hidden={hidden}
              data-in-front={inFront}
              onPointerDown={() => pick(id)}
              onFocus={() => pick(id)}
            >
              <TournamentTable
                tournament={{
                  id,
                  name: seat.tournamentName,
                  started: true,
                  ended: false,
                  practice,
                }}
                tile={{ inFront, hidden, onClose }}
                playSound={playSound}
                onAwaited={onAwaited}
              />
            </div>
          );
        })}
      </div>
    </main>
  );
}

function NoSeats(): ReactElement {
  return (
    <main className={styles.empty}>
      <h1 className="visually-hidden">Your tables</h1>
      <EmptyState
        title="You have no seat just now"
        action={
          <ButtonLink variant="primary" to="/">
            Find a tournament
          </ButtonLink>
        }
      >
        When a tournament that you have entered starts, its table opens here.
      </EmptyState>
    </main>
  );
}

function subscribeToRoom(onChange: () => void): () => void {
  const query = matchMedia(ROOM_FOR_TILES);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

function useRoomForTiles(): boolean {
  return useSyncExternalStore(
    subscribeToRoom,
    () => matchMedia(ROOM_FOR_TILES).matches,
    () => false,
  );
}
