import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { Card } from '../../../engine/cards/card';
import { Avatar } from '../../ui/Avatar';
import { formatChips } from '../../ui/format/numbers';
import { handCaption } from '../felt/cards/card-words';
import { PlayingCard } from '../felt/cards/PlayingCard';
import styles from './HandPicture.module.css';
import type { LastHand } from './last-hand';

interface Props {
  tournamentId: string;
  hand: LastHand;
  label: string;
  /** The replay opens in a tab of its own, since leaving this page would leave a seat. */
  apart: boolean;
}

export function HandPicture({ tournamentId, hand, label, apart }: Props): ReactElement {
  const drawn = (cards: readonly Card[], others?: 'idle'): ReactElement[] =>
    cards.map((card) => (
      <PlayingCard key={card} card={card} mark={hand.winning.includes(card) ? 'winning' : others} />
    ));
  return (
    <section className={styles.hand} aria-label={label}>
      <div className={styles.board}>
        {hand.board.length > 0 ? (
          drawn(hand.board, hand.winning.length > 0 ? 'idle' : undefined)
        ) : (
          <p>No flop was dealt.</p>
        )}
        <Link
          to={`/tournaments/${tournamentId}/hands/${hand.number}`}
          target={apart ? '_blank' : undefined}
        >
          Replay<span className="visually-hidden"> the hand</span>
        </Link>
      </div>
      {hand.players.map((player) => (
        <div key={player.playerId} className={styles.player} data-won={player.won > 0}>
          <Avatar player={player} size={30} />
          <p>
            <bdi>{player.own ? 'You' : player.name}</bdi>
            {player.won > 0 && (
              <small>
                <b>Won {formatChips(player.won)}</b>
                {player.wonWith && ` · ${handCaption(player.wonWith)}`}
              </small>
            )}
          </p>
          {drawn(player.cards ?? [])}
        </div>
      ))}
    </section>
  );
}
