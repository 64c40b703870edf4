import type { ReactElement } from 'react';
import type { Persona } from '../../engine/bots/persona';
import { PUBLIC_FIGURES, type PublicFigures } from '../../engine/stats/tally';
import type { PlayerRef } from '../../engine/tournament/player';
import { useJson } from '../table/use-json';
import { GAME_WORDS } from '../tournaments/game-words';
import { Dialog, DialogButtons } from '../ui/Dialog';
import { Button, buttonClass } from '../ui/Button';
import type { Game } from '../../engine/event/kinds';
import styles from './stats.module.css';
import { FIGURE_WORDS, percentOf, sampleOf } from './words';

export interface SeatFacts {
  /** Null if the club has switched them off. */
  figures: PublicFigures | null;
  /** Null for a member. */
  persona: Persona | null;
}

interface Props {
  tournamentId: string;
  player: PlayerRef;
  game: Game;
  onClose: () => void;
}

/** What tapping a seat opens. */
export function SeatCard({ tournamentId, player, game, onClose }: Props): ReactElement {
  const path = `/players/${player.playerId}`;
  const facts = useJson<SeatFacts>(`${path}/card?game=${game}&event=${tournamentId}`, '');
  return (
    <Dialog open onClose={onClose} title={player.name}>
      {!facts && <p className="muted">Loading…</p>}
      {facts?.persona && (
        <p>
          A house bot: {facts.persona.level} and {facts.persona.style}.
        </p>
      )}
      {facts?.figures && <SeatFigures figures={facts.figures} game={game} />}
      <DialogButtons>
        {/* In another tab, so that a player stays at the table. */}
        <a href={path} target="_blank" rel="noreferrer" className={buttonClass({})}>
          Profile
        </a>
        <Button
          variant="primary"
          onClick={(event) => event.currentTarget.closest('dialog')?.close()}
        >
          Close
        </Button>
      </DialogButtons>
    </Dialog>
  );
}

function SeatFigures({ figures, game }: { figures: PublicFigures; game: Game }): ReactElement {
  if (figures.hands === 0)
    return <p className="muted">No hands of {GAME_WORDS[game].short} counted yet.</p>;
  return (
    <>
      <dl className={styles.seatFigures}>
        {PUBLIC_FIGURES.map((figure) => (
          <div key={figure}>
            <dt className="small">{FIGURE_WORDS[figure].name}</dt>
            <dd className={styles.share}>
              <span className={styles.percent}>{percentOf(figures[figure])}</span>{' '}
              <small>{sampleOf(figure, figures[figure])}</small>
            </dd>
          </div>
        ))}
      </dl>
      <p className="muted small">
        From what anybody could see in their hands of {GAME_WORDS[game].short}. VPIP is how often
        they play a hand, and PFR how often they raise before the flop.
      </p>
    </>
  );
}
