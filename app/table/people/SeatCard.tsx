import { useEffect, useRef, type ReactElement } from 'react';
import type { Game } from '../../../engine/event/kinds';
import type { PlayerRef } from '../../../engine/tournament/player';
import { NoteEditor } from '../../notes/NoteEditor';
import { useFrame } from '../../shell/use-frame';
import { SeatFigures } from '../../stats/SeatFigures';
import { Avatar } from '../../ui/Avatar';
import { Button, buttonClass } from '../../ui/Button';
import { Dialog, DialogButtons } from '../../ui/Dialog';
import { usePreferences } from '../preferences';
import { useJson } from '../use-json';
import type { CardFacts } from './load-card.server';
import { PlayerRecord } from './PlayerRecord';
import styles from './SeatCard.module.css';

export interface SeatCardProps {
  tournamentId: string;
  player: PlayerRef;
  game: Game;
  /** Names the viewer's turn, while the table waits for them. */
  turn: string | null;
  onClose: () => void;
}

/** What tapping a seat opens. */
export function SeatCard({
  tournamentId,
  player,
  game,
  turn,
  onClose,
}: SeatCardProps): ReactElement {
  const { viewer } = useFrame();
  const { playerId } = player;
  const path = `/players/${playerId}`;
  const facts = useJson<CardFacts>(`${path}/card?game=${game}&event=${tournamentId}`, '');
  const [{ mutedPlayers }, change] = usePreferences();
  const muted = mutedPlayers.includes(playerId);
  const own = viewer?.id === playerId;
  const card = useRef<HTMLDivElement>(null);
  const close = (): void => card.current?.closest('dialog')?.close();

  // The browser would begin in the note, as if the viewer had chosen to write.
  useEffect(() => card.current?.focus({ preventScroll: true }), []);

  // It gives way to the turn, but not in mid-sentence: the next letters would reach the shortcuts.
  const turnAtOpening = useRef(turn);
  useEffect(() => {
    const writing = document.activeElement instanceof HTMLTextAreaElement;
    if (turn !== null && turn !== turnAtOpening.current && !writing) close();
  }, [turn]);

  return (
    <Dialog
      open
      onClose={onClose}
      title={player.name}
      picture={<Avatar player={player} size={56} />}
    >
      <div ref={card} className={styles.card} tabIndex={-1}>
        <div>
          {' '}
          {facts?.persona && (
            <p>
              A house bot: {facts.persona.level} and {facts.persona.style}.
            </p>
          )}
          {facts ? <PlayerRecord {...facts} /> : <p className="muted">Loading…</p>}
        </div>
        <div>
          {' '}
          {viewer && !own && (
            <NoteEditor authorId={viewer.id} playerId={playerId} stored={facts?.note ?? null} />
          )}
          {facts?.figures && <SeatFigures figures={facts.figures} game={game} />}
        </div>{' '}
      </div>
      <div className={styles.foot}>
        {turn !== null && (
          <p role="alert" className={styles.turn}>
            It is your turn.
          </p>
        )}
        <DialogButtons>
          {!own && !player.bot && (
            <Button
              onClick={() =>
                change({
                  mutedPlayers: muted
                    ? mutedPlayers.filter((id) => id !== playerId)
                    : [...mutedPlayers, playerId],
                })
              }
            >
              {muted ? 'Unmute' : 'Mute'}
            </Button>
          )}
          {/* In another tab, so that a player stays at the table. */}
          <a href={path} target="_blank" rel="noreferrer" className={buttonClass({})}>
            Profile
          </a>
          <Button variant="primary" onClick={close}>
            {turn === null ? 'Close' : 'Play'}
          </Button>
        </DialogButtons>
      </div>
    </Dialog>
  );
}
